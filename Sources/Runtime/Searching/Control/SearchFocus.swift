import SearchIdioms

extension ViewContext {
    /// Whether this modifier is around a navigation container, where a screen with a `searchable` may yet be pushed.
    /// It is known once the window stands.
    var mayServeLaterScreen: Bool {
        environment.search == nil && environment.window?.containers.contains { $0.isWithin(node) } == true
    }

    /// Hands the nearest `searchable`, on either side, to `bind` once the window stands.
    func withNearestSearch(for name: String, _ bind: @escaping @MainActor (SearchController) -> Void) {
        guard let window = environment.window else { return }
        window.onFinish {
            if let controller = SearchRegistry.of(pass).nearest(to: node, in: window) { return bind(controller) }
            if mayServeLaterScreen { return }
            diagnose(
                .modifierWithoutSearchable,
                "\(name) has no searchable above or below it, so it does nothing. Write it next to searchable.")
        }
    }
}

private struct SearchFocusEffect<Value: Hashable>: ViewEffect {
    let binding: FocusState<Value>.Binding
    let value: Value

    func apply(to context: inout ViewContext) {
        context.withNearestSearch(for: "searchFocused") { controller in
            guard let field = controller.field else { return }
            binding.link(value, scope: field) { controller.canTakeFocus ? field : nil }
        }
    }
}

extension View {
    /// Ties a focus state to the search field. Setting it to false drops focus, and does not dismiss search.
    ///
    ///     @FocusState private var isTyping: Bool
    ///
    ///     DishList()
    ///         .searchable(text: $text)
    ///         .searchFocused($isTyping)
    ///         .onAppear { isTyping = true }
    nonisolated public func searchFocused(_ binding: FocusState<Bool>.Binding) -> some View {
        searchFocused(binding, equals: true)
    }

    /// Makes the search field one of the places that a focus state can name. Gaining focus presents search.
    ///
    ///     @FocusState private var focus: Place?
    ///
    ///     TextField("Note", text: $note).focused($focus, equals: .note)
    ///         .searchable(text: $text)
    ///         .searchFocused($focus, equals: .search)
    nonisolated public func searchFocused<V: Hashable>(_ binding: FocusState<V>.Binding, equals value: V) -> some View {
        effect(SearchFocusEffect(binding: binding, value: value))
    }
}
