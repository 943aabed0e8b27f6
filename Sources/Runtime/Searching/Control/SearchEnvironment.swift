/// The search that wraps a view.
struct EnclosingSearch {
    let controller: SearchController
    /// A presentation does not see its presenter's search.
    let window: Window
    let text: Binding<String>
    let isSearching: Bool
}

/// Ends the search that wraps a view. Get it from the environment.
///
///     @Environment(\.dismissSearch) private var dismissSearch
@MainActor @preconcurrency
public struct DismissSearchAction {
    fileprivate let controller: SearchController?
    /// The view that holds an action with no search, to tell it so.
    fileprivate let stray: Node?
    fileprivate let diagnostics: DiagnosticLog?

    /// Empties the field's text and tokens and drops its focus, as Cancel does. It does nothing while search is idle.
    ///
    ///     Button("Done") { dismissSearch() }
    public func callAsFunction() {
        if let controller { return controller.send(.dismiss) }
        guard let stray,
            SearchRegistry.of(stray.graph.pass).controllers.contains(where: { $0.node.lineageInWindow.contains(stray) })
        else { return }
        diagnostics?.raise(
            .isSearchingReadOutside, at: stray,
            "dismissSearch is taken from above the searchable that supplies it, so it does nothing. Call it in a "
                + "child view that searchable wraps, or use searchable(text:isPresented:).")
    }
}

extension EnvironmentValues {
    private struct SearchKey: EnvironmentKey {
        static var defaultValue: EnclosingSearch? { nil }
    }

    var search: EnclosingSearch? {
        get { self[SearchKey.self].flatMap { $0.window === window ? $0 : nil } }
        set { self[SearchKey.self] = newValue }
    }

    /// Whether the search that wraps this view is presented.
    ///
    ///     struct Content: View {
    ///         @Environment(\.isSearching) private var isSearching
    ///
    ///         var body: some View { if isSearching { Results() } else { Home() } }
    ///     }
    ///
    ///     Content().searchable(text: $text)
    ///
    /// It is always false in the view that applies `searchable`, so read it in a view inside. `TestApp` reports that
    /// mistake as `isSearchingReadOutside`.
    public var isSearching: Bool { search?.isSearching ?? false }

    /// Ends the search that wraps this view. Like `isSearching`, it works only inside `searchable`.
    ///
    ///     @Environment(\.dismissSearch) private var dismissSearch
    ///
    ///     Button(city.name) {
    ///         chosen = city
    ///         dismissSearch()
    ///     }
    public var dismissSearch: DismissSearchAction {
        DismissSearchAction(
            controller: search?.controller, stray: search == nil ? reader : nil, diagnostics: diagnostics)
    }

    /// The text of the search that wraps this view.
    var searchText: String { search?.text.wrappedValue ?? "" }
}
