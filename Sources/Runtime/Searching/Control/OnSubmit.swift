import SearchIdioms

private struct SubmitAction: ViewEffect {
    let triggers: SubmitTriggers
    let action: () -> Void

    func apply(to context: inout ViewContext) {
        SubmitEffect(.action(triggers, action)).apply(to: &context)
        guard triggers == .search, let window = context.environment.window else { return }
        window.onFinish { [context] in
            let isServing = SearchRegistry.of(context.pass).controllers.contains { $0.node.isWithin(context.node) }
            if isServing || context.mayServeLaterScreen { return }
            context.diagnose(
                .modifierWithoutSearchable,
                "onSubmit(of: .search) is not outside a searchable, so it never runs. Write it after searchable.")
        }
    }
}

extension View {
    /// Runs `action` when a field inside this view is submitted. `.text` hears text fields, `.search` search fields.
    ///
    ///     DishList()
    ///         .searchable(text: $text)
    ///         .onSubmit(of: .search) { results = find(text) }
    ///
    /// Write it after `searchable`. Return submits, and so does choosing a string completion. Phones and pads ignore
    /// Return in an empty field.
    nonisolated public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        effect(SubmitAction(triggers: triggers, action: action))
    }
}
