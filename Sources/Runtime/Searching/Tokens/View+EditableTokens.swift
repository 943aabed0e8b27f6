// Each shape takes each kind of prompt. A string literal must land on `LocalizedStringKey`.

extension View {
    /// Adds a search field whose tokens a person can change, through a `Picker` in the `token` closure.
    ///
    ///     .searchable(text: $text, editableTokens: $filters) { $filter in
    ///         Picker(filter.name, selection: $filter.isWanted) {
    ///             Text("With").tag(true)
    ///             Text("Without").tag(false)
    ///         }
    ///     }
    ///
    /// In the terminal, Left at the start of the text selects a token, and Return opens its picker.
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<C>, placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil, @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        modified(
            by: Searchable(
                text: text, tokens: TokenCollection(editableTokens, editor: token), placement: placement, prompt: prompt
            )
        ).asModified
    }

    /// Adds a search field with editable tokens and a prompt that is looked up in the app's strings.
    ///
    ///     .searchable(text: $text, editableTokens: $filters, prompt: "Dishes") { $filter in
    ///         Text(filter.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<C>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey, @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(text: text, editableTokens: editableTokens, placement: placement, prompt: Text(prompt), token: token)
    }

    /// Adds a search field with editable tokens and a prompt that is shown as it is.
    ///
    ///     .searchable(text: $text, editableTokens: $filters, prompt: category.name) { $filter in
    ///         Text(filter.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, S: StringProtocol>(
        text: Binding<String>, editableTokens: Binding<C>, placement: SearchFieldPlacement = .automatic, prompt: S,
        @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(text: text, editableTokens: editableTokens, placement: placement, prompt: Text(prompt), token: token)
    }

    /// Adds a search field with editable tokens and a localized resource as its prompt.
    ///
    ///     .searchable(
    ///         text: $text, editableTokens: $filters,
    ///         prompt: LocalizedStringResource("Dishes")
    ///     ) { $filter in
    ///         Text(filter.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<C>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringResource, @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(text: text, editableTokens: editableTokens, placement: placement, prompt: Text(prompt), token: token)
    }
}

extension View {
    /// Adds a search field that the app can present, with editable tokens and a `Text` as its prompt.
    ///
    ///     .searchable(
    ///         text: $text, editableTokens: $filters, isPresented: $isPresented,
    ///         prompt: Text("Dishes")
    ///     ) { $filter in
    ///         Text(filter.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        modified(
            by: Searchable(
                text: text, isPresented: isPresented, tokens: TokenCollection(editableTokens, editor: token),
                placement: placement, prompt: prompt)
        ).asModified
    }

    /// Adds a search field that the app can present, with editable tokens and a prompt that is looked up in the app's
    /// strings.
    ///
    ///     .searchable(
    ///         text: $text, editableTokens: $filters, isPresented: $isPresented,
    ///         prompt: "Dishes"
    ///     ) { $filter in
    ///         Text(filter.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, editableTokens: editableTokens, isPresented: isPresented, placement: placement,
            prompt: Text(prompt), token: token)
    }

    /// Adds a search field that the app can present, with editable tokens and a prompt that is shown as it is.
    ///
    ///     .searchable(
    ///         text: $text, editableTokens: $filters, isPresented: $isPresented,
    ///         prompt: category.name
    ///     ) { $filter in
    ///         Text(filter.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, S: StringProtocol>(
        text: Binding<String>, editableTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: S,
        @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, editableTokens: editableTokens, isPresented: isPresented, placement: placement,
            prompt: Text(prompt), token: token)
    }

    /// Adds a search field that the app can present, with editable tokens and a localized resource as its prompt.
    ///
    ///     .searchable(
    ///         text: $text, editableTokens: $filters, isPresented: $isPresented,
    ///         prompt: LocalizedStringResource("Dishes")
    ///     ) { $filter in
    ///         Text(filter.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection>(
        text: Binding<String>, editableTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource,
        @ViewBuilder token: @escaping (Binding<C.Element>) -> some View
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, editableTokens: editableTokens, isPresented: isPresented, placement: placement,
            prompt: Text(prompt), token: token)
    }
}
