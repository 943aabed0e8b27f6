// Each shape takes each kind of prompt. A string literal must land on `LocalizedStringKey`.

extension View {
    /// Adds a search field with tokens, which stand before the text.
    ///
    ///     DishList()
    ///         .searchable(text: $text, tokens: $tags) { Text($0.name) }
    ///         .searchSuggestions { Text("Vegan").searchCompletion(Tag.vegan) }
    ///
    /// The app decides when text becomes a token, by a completion or by writing `tokens`. Backspace at the start of the
    /// text removes the last one.
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        modified(
            by: Searchable(
                text: text, tokens: TokenCollection(tokens, view: token), placement: placement, prompt: prompt)
        ).asModified
    }

    /// Adds a search field with tokens and a prompt that is looked up in the app's strings.
    ///
    ///     .searchable(text: $text, tokens: $tags, prompt: "Dishes") {
    ///         Text($0.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey, @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(text: text, tokens: tokens, placement: placement, prompt: Text(prompt), token: token)
    }

    /// Adds a search field with tokens and a prompt that is shown as it is.
    ///
    ///     .searchable(text: $text, tokens: $tags, prompt: category.name) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<
        C: RandomAccessCollection & RangeReplaceableCollection, T: View, S: StringProtocol
    >(
        text: Binding<String>, tokens: Binding<C>, placement: SearchFieldPlacement = .automatic, prompt: S,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(text: text, tokens: tokens, placement: placement, prompt: Text(prompt), token: token)
    }

    /// Adds a search field with tokens and a localized resource as its prompt.
    ///
    ///     .searchable(text: $text, tokens: $tags, prompt: LocalizedStringResource("Dishes")) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringResource, @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(text: text, tokens: tokens, placement: placement, prompt: Text(prompt), token: token)
    }
}

extension View {
    /// Adds a search field that the app can present, with tokens and a `Text` as its prompt.
    ///
    ///     .searchable(text: $text, tokens: $tags, isPresented: $isPresented, prompt: Text("Dishes")) {
    ///         Text($0.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        modified(
            by: Searchable(
                text: text, isPresented: isPresented, tokens: TokenCollection(tokens, view: token),
                placement: placement, prompt: prompt)
        ).asModified
    }

    /// Adds a search field that the app can present, with tokens and a prompt that is looked up in the app's strings.
    ///
    ///     .searchable(text: $text, tokens: $tags, isPresented: $isPresented, prompt: "Dishes") {
    ///         Text($0.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, isPresented: isPresented, placement: placement, prompt: Text(prompt),
            token: token)
    }

    /// Adds a search field that the app can present, with tokens and a prompt that is shown as it is.
    ///
    ///     .searchable(text: $text, tokens: $tags, isPresented: $isPresented, prompt: category.name) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<
        C: RandomAccessCollection & RangeReplaceableCollection, T: View, S: StringProtocol
    >(
        text: Binding<String>, tokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: S, @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, isPresented: isPresented, placement: placement, prompt: Text(prompt),
            token: token)
    }

    /// Adds a search field that the app can present, with tokens and a localized resource as its prompt.
    ///
    ///     .searchable(
    ///         text: $text, tokens: $tags, isPresented: $isPresented,
    ///         prompt: LocalizedStringResource("Dishes")
    ///     ) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, isPresented: isPresented, placement: placement, prompt: Text(prompt),
            token: token)
    }
}

extension View {
    /// Adds a search field that suggests each of `suggestedTokens` that it does not hold already.
    ///
    ///     .searchable(text: $text, tokens: $tags, suggestedTokens: .constant(Tag.all)) { Text($0.name) }
    ///
    /// Choosing one appends it to `tokens` and submits nothing. `suggestedTokens` is never written or filtered by the
    /// text.
    nonisolated public func searchable<
        C: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, T: View
    >(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>,
        placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        modified(
            by: Searchable(
                text: text, tokens: TokenCollection(tokens, suggested: suggestedTokens, view: token),
                placement: placement, prompt: prompt)
        ).asModified
    }

    /// Adds a search field with tokens, suggested tokens and a prompt that is looked up in the app's strings.
    ///
    ///     .searchable(text: $text, tokens: $tags, suggestedTokens: $allTags, prompt: "Dishes") {
    ///         Text($0.name)
    ///     }
    nonisolated public func searchable<
        C: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, T: View
    >(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, placement: placement, prompt: Text(prompt),
            token: token)
    }

    /// Adds a search field with tokens, suggested tokens and a prompt that is shown as it is.
    ///
    ///     .searchable(text: $text, tokens: $tags, suggestedTokens: $allTags, prompt: category.name) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<
        C: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, T: View, S: StringProtocol
    >(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>,
        placement: SearchFieldPlacement = .automatic, prompt: S, @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, placement: placement, prompt: Text(prompt),
            token: token)
    }

    /// Adds a search field with tokens, suggested tokens and a localized resource as its prompt.
    ///
    ///     .searchable(
    ///         text: $text, tokens: $tags, suggestedTokens: $allTags,
    ///         prompt: LocalizedStringResource("Dishes")
    ///     ) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<
        C: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, T: View
    >(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, placement: placement, prompt: Text(prompt),
            token: token)
    }
}

extension View {
    /// Adds a search field that the app can present, with tokens, suggested tokens and a `Text` as its prompt.
    ///
    ///     .searchable(
    ///         text: $text, tokens: $tags, suggestedTokens: $allTags, isPresented: $isPresented,
    ///         prompt: Text("Dishes")
    ///     ) {
    ///         Text($0.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        modified(
            by: Searchable(
                text: text, isPresented: isPresented,
                tokens: TokenCollection(tokens, suggested: suggestedTokens, view: token), placement: placement,
                prompt: prompt)
        ).asModified
    }

    /// Adds a search field that the app can present, with tokens, suggested tokens and a prompt that is looked up in
    /// the app's strings.
    ///
    ///     .searchable(
    ///         text: $text, tokens: $tags, suggestedTokens: $allTags, isPresented: $isPresented,
    ///         prompt: "Dishes"
    ///     ) {
    ///         Text($0.name)
    ///     }
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, isPresented: isPresented,
            placement: placement, prompt: Text(prompt), token: token)
    }

    /// Adds a search field that the app can present, with tokens, suggested tokens and a prompt that is shown as it is.
    ///
    ///     .searchable(
    ///         text: $text, tokens: $tags, suggestedTokens: $allTags, isPresented: $isPresented,
    ///         prompt: category.name
    ///     ) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<
        C: RandomAccessCollection & RangeReplaceableCollection, T: View, S: StringProtocol
    >(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: S, @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, isPresented: isPresented,
            placement: placement, prompt: Text(prompt), token: token)
    }

    /// Adds a search field that the app can present, with tokens, suggested tokens and a localized resource as its
    /// prompt.
    ///
    ///     .searchable(
    ///         text: $text, tokens: $tags, suggestedTokens: $allTags, isPresented: $isPresented,
    ///         prompt: LocalizedStringResource("Dishes")
    ///     ) {
    ///         Text($0.name)
    ///     }
    @_disfavoredOverload
    nonisolated public func searchable<C: RandomAccessCollection & RangeReplaceableCollection, T: View>(
        text: Binding<String>, tokens: Binding<C>, suggestedTokens: Binding<C>, isPresented: Binding<Bool>,
        placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringResource,
        @ViewBuilder token: @escaping (C.Element) -> T
    ) -> _ModifiedView where C.Element: Identifiable {
        searchable(
            text: text, tokens: tokens, suggestedTokens: suggestedTokens, isPresented: isPresented,
            placement: placement, prompt: Text(prompt), token: token)
    }
}
