import SearchIdioms

/// When the scopes appear.
///
///     .searchScopes($course, activation: .onSearchPresentation) { Courses() }
public struct SearchScopeActivation: Sendable {
    fileprivate let timing: SearchRules.ScopeTiming?

    /// On text entry on iPhone, iPad and the watch; on presentation on Mac and TV.
    ///
    ///     .searchScopes($course, activation: .automatic) { Courses() }
    public static let automatic = Self(timing: nil)
    /// From the first typing or token until search is dismissed.
    ///
    ///     .searchScopes($course, activation: .onTextEntry) { Courses() }
    public static let onTextEntry = Self(timing: .onText)
    /// For as long as search is presented.
    ///
    ///     .searchScopes($course, activation: .onSearchPresentation) { Courses() }
    public static let onSearchPresentation = Self(timing: .onPresentation)
}

/// One segment of a scope bar.
@MainActor package struct SearchScopeItem {
    package let label: Element
    package let isSelected: Bool
    /// `nil` when the scope has no tag that the binding can take.
    package let select: (() -> Void)?
}

@MainActor struct SearchScopes {
    fileprivate let views: CapturedView
    fileprivate let selection: ListSelection
    fileprivate let valueType: Any.Type
    fileprivate let activation: SearchScopeActivation

    /// The segments, or none while they are hidden.
    func items(for session: SearchSession, in context: ViewContext) -> [SearchScopeItem] {
        let items = context.elements(of: views).flattened().map { label in
            let isSelected = selection.contains(label.traits)
            return SearchScopeItem(
                label: label, isSelected: isSelected == true,
                select: isSelected == nil ? nil : { selection.select(label.traits) })
        }
        if items.contains(where: { $0.select == nil }) {
            context.diagnose(
                .scopeTagMismatch,
                "A scope has no tag of type \(valueType), so it cannot be selected. "
                    + "Give each scope a tag(_:) of exactly the binding's type.")
        }
        let rules = context.environment.idiom.search
        let timing = rules.scopes == .alwaysOnPresentation ? .onPresentation : activation.timing ?? rules.scopes
        let isDue = timing == .onText ? session.hasHadContent : session.isPresented
        return isDue && items.count >= rules.minimumScopeCount ? items : []
    }
}

private struct ScopesEffect<Value: Hashable, Content: View>: ViewEffect {
    let scope: Binding<Value>
    let activation: SearchScopeActivation
    let content: Content

    func apply(to context: inout ViewContext) {
        let selection = ListSelection(Binding<Value?>(scope))
        let scopes = SearchScopes(
            views: context.capture(content), selection: selection, valueType: Value.self, activation: activation)
        SearchAccessory(.scopes(scopes)).offer(in: context, otherwise: .scopesWithoutSearchable, name: "searchScopes")
    }
}

extension View {
    /// Gives the `searchable` inside this view a bar of scopes.
    ///
    ///     DishList()
    ///         .searchable(text: $text)
    ///         .searchScopes($course) {
    ///             Text("Mains").tag(Course.main)
    ///             Text("Desserts").tag(Course.dessert)
    ///         }
    ///
    /// Each scope needs a tag of exactly the binding's type, or `TestApp` reports `scopeTagMismatch`. A choice only
    /// writes the binding, and dismissing search does not reset it.
    nonisolated public func searchScopes<V: Hashable, S: View>(_ scope: Binding<V>, @ViewBuilder scopes: () -> S)
        -> some View
    {
        searchScopes(scope, activation: .automatic, scopes)
    }

    /// Gives the `searchable` inside this view a bar of scopes, and says when it appears.
    ///
    ///     .searchScopes($course, activation: .onSearchPresentation) {
    ///         ForEach(Course.allCases, id: \.self) { Text($0.name) }
    ///     }
    nonisolated public func searchScopes<V: Hashable, S: View>(
        _ scope: Binding<V>, activation: SearchScopeActivation, @ViewBuilder _ scopes: () -> S
    ) -> some View {
        effect(ScopesEffect(scope: scope, activation: activation, content: scopes()))
    }
}
