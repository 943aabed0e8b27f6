// Each shape takes each kind of prompt. A string literal must land on `LocalizedStringKey`.

extension View {
    /// Adds a search field to the nearest navigation bar. Every edit writes `text`; filtering is the app's job.
    ///
    ///     NavigationStack {
    ///         List(dishes.filter { text.isEmpty || $0.contains(text) }, id: \.self) { Text($0) }
    ///             .searchable(text: $text)
    ///     }
    ///
    /// With no navigation container, a phone or a pad shows no field, and `TestApp` reports `noNavigationContainer`.
    /// The other search modifiers go after this one.
    nonisolated public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
    ) -> _ModifiedView {
        modified(by: Searchable(text: text, placement: placement, prompt: prompt)).asModified
    }

    /// Adds a search field with a prompt that is looked up in the app's strings.
    ///
    ///     .searchable(text: $text, prompt: "Dishes")
    nonisolated public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
    ) -> _ModifiedView {
        searchable(text: text, placement: placement, prompt: Text(prompt))
    }

    /// Adds a search field with a prompt that is shown as it is.
    ///
    ///     .searchable(text: $text, prompt: category.name)
    @_disfavoredOverload
    nonisolated public func searchable<S: StringProtocol>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: S
    ) -> _ModifiedView {
        searchable(text: text, placement: placement, prompt: Text(prompt))
    }

    /// Adds a search field with a localized resource as its prompt.
    ///
    ///     .searchable(text: $text, prompt: LocalizedStringResource("Dishes"))
    @_disfavoredOverload
    nonisolated public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource
    ) -> _ModifiedView {
        searchable(text: text, placement: placement, prompt: Text(prompt))
    }
}

extension View {
    /// Adds a search field that the app can present and dismiss through `isPresented`.
    ///
    ///     DishList()
    ///         .searchable(text: $text, isPresented: $isPresented)
    ///         .toolbar { Button("Find") { isPresented = true } }
    ///
    /// Presenting gives the field focus. Dismissing empties its text, as Cancel does.
    nonisolated public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil
    ) -> _ModifiedView {
        modified(by: Searchable(text: text, isPresented: isPresented, placement: placement, prompt: prompt)).asModified
    }

    /// Adds a search field that the app can present, with a prompt that is looked up in the app's strings.
    ///
    ///     .searchable(text: $text, isPresented: $isPresented, prompt: "Dishes")
    nonisolated public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey
    ) -> _ModifiedView {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    /// Adds a search field that the app can present, with a prompt that is shown as it is.
    ///
    ///     .searchable(text: $text, isPresented: $isPresented, prompt: category.name)
    @_disfavoredOverload
    nonisolated public func searchable<S: StringProtocol>(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic, prompt: S
    ) -> _ModifiedView {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    /// Adds a search field that the app can present, with a localized resource as its prompt.
    ///
    ///     .searchable(
    ///         text: $text, isPresented: $isPresented,
    ///         prompt: LocalizedStringResource("Dishes")
    ///     )
    @_disfavoredOverload
    nonisolated public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringResource
    ) -> _ModifiedView {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }
}

extension View {
    /// The older way to give suggestions. It does what `searchSuggestions(_:)` does.
    ///
    ///     .searchable(text: $text) {
    ///         Text("Ramen").searchCompletion("ramen")
    ///     }
    nonisolated public func searchable<V: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder suggestions: () -> V
    ) -> _ModifiedView {
        modified(by: Searchable(text: text, placement: placement, prompt: prompt)).searchSuggestions(suggestions)
            .asModified
    }

    /// Adds a search field with suggestions and a prompt that is looked up in the app's strings.
    ///
    ///     .searchable(text: $text, prompt: "Dishes") {
    ///         Text("Ramen").searchCompletion("ramen")
    ///     }
    nonisolated public func searchable<V: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder suggestions: () -> V
    ) -> _ModifiedView {
        searchable(text: text, placement: placement, prompt: Text(prompt), suggestions: suggestions)
    }

    /// Adds a search field with suggestions and a prompt that is shown as it is.
    ///
    ///     .searchable(text: $text, prompt: category.name) {
    ///         Text("Ramen").searchCompletion("ramen")
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<V: View, S: StringProtocol>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: S,
        @ViewBuilder suggestions: () -> V
    ) -> _ModifiedView {
        searchable(text: text, placement: placement, prompt: Text(prompt), suggestions: suggestions)
    }
}
