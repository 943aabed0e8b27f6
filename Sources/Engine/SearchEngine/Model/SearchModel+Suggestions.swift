/// Something to offer under the search field.
public struct SearchSuggestion: Hashable, Sendable, Identifiable {
    /// What a suggestion is.
    public enum Kind: Hashable, Sendable {
        /// Text that finishes what is being typed.
        case completion
        /// An earlier search.
        case recent
        /// A field to filter by, offered after `#`. Accepting it leads on to its values.
        case field(SearchField)
        /// A value of a field, offered after `field:`. Accepting it adds this token.
        case token(SearchFilter)
    }

    /// What the suggestion is.
    public let kind: Kind
    /// What to show: the text, the field's name or the value.
    public let title: String
    /// For a token, how many matches have its value.
    public let count: Int?

    init(_ kind: Kind, title: String, count: Int? = nil) {
        self.kind = kind
        self.title = title
        self.count = count
    }

    /// The suggestion without its count, so that a row keeps its identity while the count changes.
    public var id: Self { Self(kind, title: title) }
}

enum SuggestionMode {
    case automatic, recents, dismissed
}

/// What the source was last asked to suggest. Its answer stays on show only while the topic is the same.
enum SuggestionTopic: Equatable {
    case completions
    case values(of: String)
}

extension SearchModel {
    /// Puts a suggestion into the field. A completion or a recent search is also submitted.
    public func accept(_ suggestion: SearchSuggestion) {
        let settled = syntax.splitFragment(input.text).settled
        suggestionMode = .automatic
        switch suggestion.kind {
        case .field(let field):
            edit { $0.text = settled + syntax.opening(for: field) }
        case .token(let token):
            edit {
                $0.text = settled
                $0.add([token])
            }
        case .completion, .recent:
            let (rest, filters) = syntax.splitFinishedFilters(suggestion.title + " ")
            edit {
                $0.text = String(rest.dropLast())
                // With the syntax on, a recent search holds its own tokens.
                if suggestion.kind == .recent, options.readsQuerySyntax { $0.tokens = [] }
                $0.add(filters)
            }
            submit()
            dismissSuggestions()
        }
    }

    /// Offers the recent searches that match the text, until one is accepted or ``dismissSuggestions()`` is called.
    /// While none matches, the usual suggestions show.
    public func showRecentSearches() {
        suggestionMode = .recents
        updateSuggestions()
    }

    /// Empties ``suggestions`` until the next edit.
    public func dismissSuggestions() {
        suggestionMode = .dismissed
        updateSuggestions()
    }

    /// Returns the suggestions for what is entered now, waiting for the source if need be.
    public func currentSuggestions() async -> [SearchSuggestion] {
        if asked == nil { update() }
        var awaited: SearchInput?
        while awaited != input, !Task.isCancelled {
            awaited = input
            await jobs.suggestions.wait()
        }
        offerHeldCompletions()
        return observed.offered
    }

    func updateSuggestions(isTyping: Bool = false) {
        let reading = reading
        let query = reading.settledQuery
        if suggestionMode == .dismissed { return offer([]) }
        if suggestionMode == .recents, case let recents = recentSearches(), !recents.isEmpty { return offer(recents) }
        switch reading.fragment {
        case .fields(let fields):
            offer(fields.map { SearchSuggestion(.field($0), title: $0.name) })
        case .value(let typed):
            ask(about: .values(of: typed.field), isTyping: isTyping) { [source, tokens] in
                try await source.countValues(
                    of: typed.field, for: query, startingWith: typed.text, limit: Limits.values
                )
                .compactMap { count in
                    var token = count.filter
                    token.isNegated = typed.isNegated
                    if tokens.contains(token) { return nil }
                    return SearchSuggestion(.token(token), title: count.value, count: count.count)
                }
            }
        case nil where text.isEmpty && tokens.isEmpty && options.suggestsRecentSearches:
            offer(recentSearches())
        // A completion replaces the whole text, so it is offered only where that is plain words.
        case nil where options.suggestsCompletions && !query.terms.isEmpty && query.terms == SearchQuery(text).terms:
            ask(about: .completions, isTyping: isTyping) { [source, text, scan = jobs.results.begunWork] in
                // They come from the same scan, and a thread that was blocked on it could not help with it.
                await scan?.wait()
                return try await source.complete(query, limit: Limits.completions).filter { $0 != text }
                    .map { SearchSuggestion(.completion, title: $0) }
            }
        case nil:
            offer([])
        }
    }

    func recordSearch() {
        guard let history = options.history, reading.error == nil else { return }
        var (search, fragment) = syntax.splitFragment(text)
        if options.readsQuerySyntax {
            if case .value(let typed) = fragment, !typed.text.isEmpty { search = text }
            search += " " + syntax.spell(SearchQuery(filters: tokens))
            search = StoredSearch.line(for: search, fields: syntax.fields)
        }
        search = search.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        if !search.isEmpty { history.record(search) }
    }

    private func recentSearches() -> [SearchSuggestion] {
        let words = SearchQuery(text).terms
        var seen: Set<String> = []
        var recents: [SearchSuggestion] = []
        for line in options.history?.searches ?? [] where recents.count < Limits.recentSearches {
            let search = options.readsQuerySyntax ? StoredSearch.text(of: line, fields: syntax.fields) : line
            guard seen.insert(search).inserted, words.allSatisfy(search.hasWord) else { continue }
            recents.append(SearchSuggestion(.recent, title: search))
        }
        return recents
    }

    private func offer(_ suggestions: [SearchSuggestion]) {
        jobs.suggestions.cancel()
        (suggestionTopic, heldCompletions) = (nil, nil)
        if observed.offered != suggestions { observed.offered = suggestions }
    }

    /// A failure offers nothing: the search itself reports what is wrong with the source.
    private func ask(
        about topic: SuggestionTopic, isTyping: Bool, work: @escaping @Sendable () async throws -> [SearchSuggestion]
    ) {
        if topic != suggestionTopic { offer([]) }
        suggestionTopic = topic
        jobs.suggestions.start(pause: pause(isTyping: isTyping), work: work) {
            [weak self] outcome in
            guard let self else { return }
            heldCompletions = (try? outcome.get()) ?? []
            if jobOfCompanionCompletions == nil || !jobs.results.isRunning { offerHeldCompletions() }
        }
    }

    /// An index finds a key's completions and its results in one scan. They are shown together, so that the screen is
    /// drawn once for both.
    var jobOfCompanionCompletions: SearchJob? {
        source is SearchIndex<Item> && suggestionTopic == .completions ? jobs.suggestions : nil
    }

    func offerHeldCompletions() {
        if let held = heldCompletions.take(), held != observed.offered { observed.offered = held }
    }
}
