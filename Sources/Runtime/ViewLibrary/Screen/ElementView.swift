/// A built-in view that resolves to elements. The rule on `PrimitiveView` about made-up views holds here too.
package protocol ElementView: PrimitiveView {
    @MainActor func elements(in context: ViewContext) -> [Element]
}

extension ElementView {
    package func output(in context: ViewContext) -> [any ViewOutput] { elements(in: context) }
}

/// A built-in modifier that may change both the context and the elements of its content.
package protocol ElementModifier {
    /// Runs in every pass. `content` resolves the modified view in slot 0; other slots are free.
    @MainActor func elements(in context: ViewContext, content: (ViewContext) -> [Element]) -> [Element]
}

/// Not private, for the reason that `AffectedView` gives.
package struct ModifiedElements<Content: View, Modifier: ElementModifier> {
    let content: Content
    let modifier: Modifier
}

extension ModifiedElements: ElementView {
    package func elements(in context: ViewContext) -> [Element] {
        modifier.elements(in: context) { $0.elements(of: content) }
    }
}

private struct Wrapping: ElementModifier {
    let wrap: (Element) -> Element.Kind

    func elements(in context: ViewContext, content: (ViewContext) -> [Element]) -> [Element] {
        content(context).mapViews { $0.wrapped(wrap($0)) }
    }
}

package struct TraitWriter: ElementModifier {
    let change: (inout Traits) -> Void

    package func elements(in context: ViewContext, content: (ViewContext) -> [Element]) -> [Element] {
        content(context).mapViews { $0.withTraits(change) }
    }
}

extension View {
    nonisolated package func modified(by modifier: some ElementModifier) -> some View {
        ModifiedElements(content: self, modifier: modifier)
    }

    /// Wraps each of the view's elements in another.
    nonisolated package func wrapping(_ wrap: @escaping (Element) -> Element.Kind) -> some View {
        modified(by: Wrapping(wrap: wrap))
    }

    nonisolated package func traits(_ change: @escaping (inout Traits) -> Void) -> some View {
        modified(by: TraitWriter(change: change))
    }
}

extension ViewContext {
    /// A child view's elements, with any `ForEach` among them still lazy.
    package func elements(of view: some View, slot: Int = 0) -> [Element] {
        output(of: view, slot: slot).map { unsafeDowncast($0, to: Element.self) }
    }

    package func elements(of view: some View, key: AnyHashable) -> [Element] {
        output(of: view, key: key).map { unsafeDowncast($0, to: Element.self) }
    }

    /// A child view as one element. Several are stacked along `axis`.
    package func element(of view: some View, slot: Int = 0, axis: Axis = .vertical) -> Element {
        stacked(elements(of: view, slot: slot).flattened(), axis: axis)
    }

    package func stacked(_ elements: [Element], axis: Axis = .vertical) -> Element {
        elements.count == 1 ? elements[0] : element(.stack(StackLayout(axis: axis, alignment: 0.5), elements))
    }

    /// An element that stands for this context's view.
    package func element(_ kind: Element.Kind) -> Element { Element(kind, node: node) }

    package func symbol(_ name: String, _ style: TextStyle = TextStyle()) -> Element {
        element(.image(Image(systemName: name), style.inheriting(environment.resolvedTextStyle)))
    }
}

extension [Element] {
    /// Every view, with each `ForEach` made in full.
    @MainActor package func flattened() -> [Element] {
        flatMap { element -> [Element] in
            guard case .run(let run) = element.kind else {
                return element.traits.role == .sectionBreak ? [] : [element]
            }
            var all: [Element] = []
            _ = visitRows(count: run.count) { offset in
                let elements = run[offset]
                if !elements.isEmpty { all += elements.flattened() }
                return false
            }
            return all
        }
    }

    /// Changes every view, and leaves each `ForEach` lazy.
    @MainActor package func mapViews(_ transform: @escaping @MainActor (Element) -> Element) -> [Element] {
        map { element in
            guard case .run(let run) = element.kind else {
                return element.traits.role == .sectionBreak ? element : transform(element)
            }
            return element.wrapped(.run(run.map { _, elements in elements.mapViews(transform) }))
        }
    }
}
