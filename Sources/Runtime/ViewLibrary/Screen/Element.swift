/// One piece of a screen: what there is to show, never how a host shows it. Lengths are in points.
///
/// Every pass makes its elements anew, so a host may cache measurements by their identity.
@MainActor package final class Element: ViewOutput {
    /// The large cases are boxed. Each modifier copies its content's kind, and so does asking which case it is.
    package enum Kind {
        case text(TextBlock)
        /// A symbol or a picture. It adds nothing to the text that tests see.
        indirect case image(Image, TextStyle)
        /// Fills whatever room it is offered.
        indirect case shape(ShapeDrawing)
        case spacer(minLength: CGFloat?)
        case divider

        case stack(StackLayout, [Element])
        /// Children on top of each other, the last in front.
        case layers(Alignment, [Element])
        /// `layer` gets the size of `base`, and lies in front of it or behind.
        case decorated(base: Element, layer: Element, Alignment, isInFront: Bool)
        case padding(EdgeInsets, Element)
        indirect case frame(FrameLayout, Element)
        case fixedSize(horizontal: Bool, vertical: Bool, Element)
        case offset(CGSize, Element)
        /// Takes its room and shows nothing.
        case invisible(Element)
        /// Marked out as a button or a field, in the host's way.
        indirect case bordered(Border, Element)
        indirect case effect(Effect, Element)
        indirect case part(Part, [Element])
        indirect case custom(CustomLayout, [Element])
        /// Tells the closure where it was placed: first in the window, then in the nearest scroll view's viewport.
        case measured((_ global: CGRect, _ inViewport: CGRect) -> Void, Element)

        indirect case control(Control, Element)
        indirect case field(TextInput)

        /// The elements of a `ForEach`, made only as a container asks for them.
        case run(ElementRun)
        indirect case list(ListContent)
        indirect case scroll(ScrollContent)
        indirect case lazyStack(LazyStackContent)

        case page(Page)
        case columns([Element])
        case tabs(TabBar)
    }

    /// The view that it stands for. An element that a modifier wrapped around another has the inner one's node.
    package let node: Node
    package let kind: Kind
    package let traits: Traits

    package init(_ kind: Kind, node: Node, traits: Traits = Traits()) {
        self.kind = kind
        self.node = node
        self.traits = traits
    }

    /// The same view, now shown as `kind`.
    package func wrapped(_ kind: Kind) -> Element { Element(kind, node: node, traits: traits) }

    package func styled(_ style: PartStyle) -> Element { wrapped(.part(.styled(style), [self])) }

    package func withTraits(_ change: (inout Traits) -> Void) -> Element {
        var traits = traits
        change(&traits)
        return Element(kind, node: node, traits: traits)
    }
}

extension Element {
    /// The elements directly inside, leaving out those that are made lazily and those in bars.
    package var children: [Element] {
        switch kind {
        case .text, .image, .shape, .spacer, .divider, .field, .run, .list, .lazyStack: []
        case .stack(_, let children), .layers(_, let children), .custom(_, let children), .part(_, let children),
            .columns(let children):
            children
        case .decorated(let base, let layer, _, _): [base, layer]
        case .padding(_, let child), .frame(_, let child), .fixedSize(_, _, let child), .offset(_, let child),
            .invisible(let child), .bordered(_, let child), .effect(_, let child), .measured(_, let child),
            .control(_, let child):
            [child]
        case .scroll(let scroll): [scroll.content]
        case .page(let page): page.content.map { [$0] } ?? []
        case .tabs(let tabs): tabs.content.map { [$0] } ?? []
        }
    }

    /// The same view with a change to each element directly inside, short of those in a list, a scroll view or a page.
    package func mappingChildren(_ change: (Element) -> Element) -> Element {
        let changed: Kind? =
            switch kind {
            case .stack(let layout, let children): .stack(layout, children.map(change))
            case .layers(let alignment, let children): .layers(alignment, children.map(change))
            case .custom(let layout, let children): .custom(layout, children.map(change))
            case .part(let part, let children): .part(part, children.map(change))
            case .decorated(let base, let layer, let alignment, let isInFront):
                .decorated(base: change(base), layer: change(layer), alignment, isInFront: isInFront)
            case .padding(let insets, let child): .padding(insets, change(child))
            case .frame(let layout, let child): .frame(layout, change(child))
            case .fixedSize(let horizontal, let vertical, let child):
                .fixedSize(horizontal: horizontal, vertical: vertical, change(child))
            case .offset(let offset, let child): .offset(offset, change(child))
            case .invisible(let child): .invisible(change(child))
            case .bordered(let border, let child): .bordered(border, change(child))
            case .effect(let effect, let child): .effect(effect, change(child))
            case .measured(let report, let child): .measured(report, change(child))
            case .control(let control, let child): .control(control, change(child))
            default: nil
            }
        return changed.map(wrapped) ?? self
    }

    /// What a person would read here, in order.
    package var texts: [String] {
        switch kind {
        case .text(let block): block.string.isEmpty ? [] : [block.string]
        case .field(let input): input.text.isEmpty ? [] : [input.shownText]
        case .invisible: []
        default: children.flatMap(\.texts)
        }
    }

    /// The texts as one line, which is how tests name a row or a button.
    package var label: String { texts.joined(separator: " ") }

    /// The name of the first symbol here.
    package var symbolName: String? {
        first { if case .image(let image, _) = $0.kind { image.symbolName } else { nil } }
    }

    /// The controls here, each before any inside it. Invisible ones count: apps hide a row's link that way.
    package var controls: [Control] {
        let inner = children.flatMap(\.controls)
        guard case .control(let control, _) = kind else { return inner }
        return [control] + inner
    }

    /// Whether there is a field, a list or a whole screen here.
    package var holdsInput: Bool {
        switch kind {
        case .field, .list, .scroll, .page, .columns, .tabs: true
        default: children.contains(where: \.holdsInput)
        }
    }

    /// The first result of `find` for this element or one inside it.
    package func first<Found>(_ find: (Element) -> Found?) -> Found? {
        if let found = find(self) { return found }
        for child in children {
            if let found = child.first(find) { return found }
        }
        return nil
    }
}
