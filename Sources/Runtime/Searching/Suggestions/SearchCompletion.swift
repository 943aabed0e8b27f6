import SearchIdioms

/// Marks the node of a `searchCompletion`.
final class CompletionMark {}

private struct Completion: ElementModifier {
    enum Value {
        case text(String)
        case token(any Identifiable)
    }

    let value: Value

    func elements(in context: ViewContext, content: (ViewContext) -> [Element]) -> [Element] {
        context.node.marks.append(CompletionMark())
        let control = Control(in: context) { choose(in: context) }
        if case .text(let text) = value, context.environment.suggestionStyle == .row {
            return [context.element(.control(control, context.element(.text(TextBlock(runs: [TextRun(text)])))))]
        }
        return content(context).mapViews { $0.wrapped(.control(control, $0)) }
    }

    @MainActor private func choose(in context: ViewContext) {
        let diagnostics = context.environment.diagnostics
        guard let controller = context.environment.search?.controller else {
            diagnostics?.raise(
                .modifierWithoutSearchable, at: context.node,
                "searchCompletion has no searchable around it, so choosing it does nothing. "
                    + "Put the view in searchSuggestions, or in the content that searchable wraps.")
            return
        }
        switch value {
        case .text(let text):
            controller.send(.chooseText(text))
        case .token(let token):
            let tokens = controller.current?.modifier.tokens
            if let isHeld = tokens?.contains(token) {
                return controller.send(.chooseToken(isNew: !isHeld), chosenToken: token)
            }
            let field = tokens.map { "the field's tokens are of type \($0.tokenType)" } ?? "the field has no tokens"
            diagnostics?.raise(
                .tokenTypeMismatch, at: context.node,
                "A completion is a token of type \(type(of: token)), but \(field), so choosing it does nothing. "
                    + "Use searchable(text:tokens:) with the same type, or complete with a String.")
        }
    }
}

extension View {
    /// Makes this view a suggestion that replaces the field's text with `completion` and submits it.
    ///
    ///     .searchSuggestions {
    ///         Label("Ramen", systemImage: "clock").searchCompletion("ramen")
    ///     }
    ///
    /// A suggestion with neither a completion nor an action ignores taps.
    nonisolated public func searchCompletion(_ completion: String) -> _ModifiedView {
        modified(by: Completion(value: .text(completion))).asModified
    }

    /// Makes this view a suggestion that replaces the field's text with a token. It submits nothing.
    ///
    ///     .searchable(text: $text, tokens: $tags) { Text($0.name) }
    ///     .searchSuggestions { Text("Vegan").searchCompletion(Tag.vegan) }
    ///
    /// The token must be of the field's own type, or `TestApp` reports `tokenTypeMismatch`.
    nonisolated public func searchCompletion<T: Identifiable>(_ token: T) -> _ModifiedView {
        modified(by: Completion(value: .token(token))).asModified
    }
}
