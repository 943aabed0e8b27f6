import SearchEngine
import SwiftUI

extension View {
    /// Adds a search field that drives `model`, with its completions, recent searches, tokens and scopes.
    ///
    ///     SearchResultsList(model) { Text($0, field: "name") }
    ///         .searchable(model)
    ///
    /// `#` lists the facets, and choosing one lists its values with their counts. Ending the search also leaves the
    /// scope, so that a scope bar that is out of sight never narrows the results. Modifiers such as `searchFocused`
    /// and `onSubmit(of: .search)` go after it, as they do after SwiftUI's own.
    public func searchable<Item>(
        _ model: SearchModel<Item>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
    ) -> some View {
        modifier(ModelSearch(model: model, placement: placement, prompt: prompt))
    }

    /// Adds a search field that drives `model`, with a localised prompt.
    public func searchable<Item>(
        _ model: SearchModel<Item>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
    ) -> some View {
        searchable(model, placement: placement, prompt: Text(prompt))
    }

    /// Adds a search field that drives `model`, with a prompt that is shown as it is.
    @_disfavoredOverload
    public func searchable<Item>(
        _ model: SearchModel<Item>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
    ) -> some View {
        searchable(model, placement: placement, prompt: Text(prompt))
    }
}

private struct ModelSearch<Item: Sendable>: ViewModifier {
    @Bindable var model: SearchModel<Item>
    let placement: SearchFieldPlacement
    let prompt: Text?

    func body(content: Content) -> some View {
        let search = field(around: content.modifier(LeaveScopeAfterSearch(model: model)))
        scopes(around: search.searchSuggestions { Suggestions(model: model) })
            .onSubmit(of: .search) { model.submit() }
            .expectingChange { [model] in model.isAnswerImminent }
    }

    private func scopes(around content: some View) -> some View {
        #if os(watchOS)
        content
        #else
        content.searchScopes($model.scope) {
            if !model.scopes.isEmpty {
                Text("All").tag(String?.none)
                ForEach(model.scopes, id: \.self) { Text($0).tag(String?.some($0)) }
            }
        }
        #endif
    }

    private func field(around content: some View) -> some View {
        #if os(tvOS) || os(watchOS)
        // These platforms' fields cannot show tokens.
        content.searchable(text: $model.text, placement: placement, prompt: prompt)
        #else
        content.searchable(text: $model.text, tokens: $model.tokens, placement: placement, prompt: prompt) {
            Text($0.description)
        }
        #endif
    }
}

/// A modifier of its own, because `isSearching` can only be read inside `searchable`.
private struct LeaveScopeAfterSearch<Item: Sendable>: ViewModifier {
    let model: SearchModel<Item>
    @Environment(\.isSearching) private var isSearching

    func body(content: Content) -> some View {
        content.onChange(of: isSearching) { if !isSearching { model.scope = nil } }
    }
}

/// A view of its own, so that a key which changes the suggestions does not make the field anew.
private struct Suggestions<Item: Sendable>: View {
    let model: SearchModel<Item>

    var body: some View { ForEach(model.suggestions) { SuggestionRow(suggestion: $0, model: model) } }
}

/// A button, because `searchCompletion` would submit a field's name, and wipe the words typed before a token.
private struct SuggestionRow<Item: Sendable>: View {
    let suggestion: SearchSuggestion
    let model: SearchModel<Item>

    var body: some View {
        Button {
            model.accept(suggestion)
            if case .token = suggestion.kind { model.dismissSuggestions() }
        } label: {
            HStack {
                Text(suggestion.title).lineLimit(1)
                Spacer()
                note.foregroundStyle(.secondary)
            }
        }
        // A field leads on to its values, so it is for the model to say when there is nothing more to suggest.
        #if !os(macOS) && !os(watchOS)
        .menuActionDismissBehavior(.disabled)
        #endif
    }

    @ViewBuilder private var note: some View {
        switch suggestion.kind {
        case .completion: EmptyView()
        case .recent: Text("recent")
        case .field(let field): field.roles.contains(.facet) ? Text("filter") : Text("compare")
        case .token: if let count = suggestion.count { Text(count, format: .number) }
        }
    }
}

#if !os(Linux)
extension View {
    /// Apple's SwiftUI decides for itself when to draw.
    fileprivate func expectingChange(while _: @escaping @MainActor () -> Bool) -> Self { self }
}
#endif
