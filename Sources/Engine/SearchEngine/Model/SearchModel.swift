import Observation

/// The state of a search screen: what was entered, what was found, and what to suggest.
///
///     let model = SearchModel(index, scopeField: "continent")
///     model.text = "sao"
///     try await model.currentResults()[0].item.name  // "São Paulo"
///
/// Searches run away from the main actor, so setting ``text`` never waits. A newer query cancels the one before, a
/// late answer never replaces a newer one, and old results stay until new ones arrive. A model does no work until it
/// is first read or changed, so it is cheap as the initial value of a view's state.
@MainActor
public final class SearchModel<Item: Sendable>: Observable {
    /// How the model behaves.
    public let options: SearchOptions

    /// What is searched. A new source is asked the same query.
    public var source: any SearchSource<Item> {
        get {
            _ = observed.sourceRevision
            return storedSource
        }
        set {
            observed.sourceRevision += 1
            storedSource = newValue
            restart()
        }
    }

    /// The facet whose values are the ``scopes``. Changing it clears the ``scope``.
    public var scopeField: String? {
        get { observed.scopeField }
        set {
            guard newValue != scopeField else { return }
            observed.scopeField = newValue
            observed.input.scope = nil
            observed.scopeValues = []
            restart()
        }
    }

    /// When nothing matches, the changes that would find something. Pass one to ``apply(_:)``.
    public var remedies: [SearchRemedy] { observed.remedies }

    /// Whether a further page is on its way.
    public var isLoadingMore: Bool { observed.isLoadingMore }

    let observed = ObservedState()
    private var storedSource: any SearchSource<Item>
    private var storedPages = LoadedPages<Item>()

    var input: SearchInput { observed.input }

    var pages: LoadedPages<Item> {
        get {
            _ = observed.pagesRevision
            return storedPages
        }
        set {
            observed.pagesRevision += 1
            storedPages = newValue
        }
    }

    /// What the newest search was started for; `nil` until the model is first used.
    var asked: SearchReading?
    /// Whether `pages` answers `asked`.
    var isAnswered = false
    var wantedCount = 0
    /// The hits whose rows, on appearing, ask for the next page.
    var idsNearEnd: [SearchID] = []
    var needsReload = false
    var needsScopes = true
    var suggestionMode = SuggestionMode.automatic
    var suggestionTopic: SuggestionTopic?
    /// Completions that are ready before their results.
    var heldCompletions: [SearchSuggestion]?

    let jobs = (
        opening: SearchJob(), results: SearchJob(), suggestions: SearchJob(), scopes: SearchJob(),
        remedies: SearchJob(), spelling: SearchJob()
    )

    /// Creates a model that searches `source`.
    ///
    /// - Parameters:
    ///   - source: An index, a server or a source of your own.
    ///   - scopeField: A facet with few values, which become the ``scopes``.
    ///   - options: When it searches, and what it suggests.
    public init(_ source: some SearchSource<Item>, scopeField: String? = nil, options: SearchOptions = SearchOptions())
    {
        precondition(options.pageSize > 0, "A page must hold at least one hit.")
        storedSource = source
        self.options = options
        observed.scopeField = scopeField
        observed.phase = options.listsEverything ?? source.listsEverything ? .searching : .idle
    }

    /// The text in the field. With the query syntax on, a filter that a space has finished moves to ``tokens``.
    public var text: String {
        get { input.text }
        set { if newValue != input.text { enter(newValue) } }
    }

    /// The filters shown in the field. Values of one field mean *or*; everything else means *and*.
    public var tokens: [SearchFilter] {
        get { input.tokens }
        set { edit { $0.tokens = newValue } }
    }

    /// The chosen one of ``scopes``, or `nil` for all. It and a token on the same field replace each other.
    public var scope: String? {
        get { input.scope }
        set { edit { $0.scope = newValue } }
    }

    /// The order of the results, as in `[.descending("sent")]`. With none, the best match comes first.
    public var sort: [SearchSort] {
        get { input.sort }
        set { edit { $0.sort = newValue } }
    }

    /// Whether the words must appear letter for letter. See ``SearchQuery/isExact``.
    ///
    ///     Toggle("Exact", isOn: $model.isExact)
    public var isExact: Bool {
        get { input.isExact }
        set { edit { $0.isExact = newValue } }
    }

    /// The most common values of ``scopeField``, in alphabetical order. They do not change with the query.
    public var scopes: [String] { opened(observed.scopeValues) }

    /// The hits loaded so far, best first.
    public var results: SearchResults<Item> { opened(pages.results) }

    /// How many items match, loaded or not.
    public var totalCount: Int { results.totalCount }

    /// The query that ``results`` answer, which lags behind the field while a search runs.
    public var query: SearchQuery { pages.query }

    /// Where the search stands. Loading more and refreshing leave it alone unless they fail or change the outcome.
    public var phase: SearchPhase { opened(observed.phase) }

    /// Whether a search in memory is under way, whose answer a screen may as well wait for before it draws.
    package var isAnswerImminent: Bool {
        observed.phase == .searching && jobs.results.isRunning && !jobs.results.isPausing && storedSource.isInMemory
    }

    /// Why ``results`` may lack matches, when the source said that its answer was partial.
    public var partialReason: String? { pages.partialReason }

    /// What to offer under the field. Pass one to ``accept(_:)``.
    public var suggestions: [SearchSuggestion] { opened(observed.offered) }

    /// Searches for the text at once, skipping any debounce, and adds it to the history.
    public func submit() {
        searchNow()
        recordSearch()
    }

    /// Empties the text and removes the tokens and the scope. The ``sort`` stays.
    public func clear() { edit { $0 = SearchInput(sort: $0.sort, isExact: $0.isExact) } }

    /// Returns the results for what is entered now, searching at once if they are not here yet.
    ///
    /// Use it to act on Return, which may come before the last key's results. It does not wait for a refresh.
    ///
    /// - Throws: The error of the search, or `CancellationError` if the calling task is cancelled.
    @discardableResult
    public func currentResults() async throws -> SearchResults<Item> {
        searchNow()
        while !isAnswered {
            if let error = observed.phase.error { throw error }
            await jobs.results.wait()
            try Task.checkCancellation()
        }
        return pages.results
    }

    /// Returns when no work is left: results, further pages, refreshes, suggestions, scopes and remedies.
    public func settle() async {
        if asked == nil { update() }
        let all = [jobs.results, jobs.suggestions, jobs.scopes, jobs.remedies, jobs.spelling]
        while !Task.isCancelled, let job = all.first(where: \.isRunning) { await job.wait() }
    }

    /// Starts the first search on first use. It waits a turn, because a view must not change state while it is read.
    private func opened<Value>(_ value: Value) -> Value {
        if asked == nil, !jobs.opening.isRunning {
            jobs.opening.start {
            } deliver: { [weak self] _ in
                if self?.asked == nil { self?.update() }
            }
        }
        return value
    }
}
