extension SearchModel {
    /// Whether there are matches beyond ``results``.
    public var hasMore: Bool { pages.next != nil }

    /// Loads more results if `hit` is near the end of those loaded. Call it as each row appears.
    public func loadMore(near hit: SearchHit<Item>) {
        if idsNearEnd.contains(hit.id) { loadMore() }
    }

    /// Loads the next page, or as many as it takes to have `count` results. `Int.max` loads them all.
    ///
    /// An in-memory source doubles the results each time, so a million hits take 14 steps. Nothing happens while the
    /// results are those of an older query, or after a failure.
    public func loadMore(upTo count: Int? = nil) {
        guard isAnswered, hasMore, observed.phase.error == nil else { return }
        let loaded = pages.results.count
        if let count, count <= loaded { return }
        let step = source.isInMemory ? 2 * loaded : loaded + 1
        // A source that pages by cursor may not know its total.
        let most = pages.next?.cursor == nil ? max(pages.results.totalCount, step) : .max
        wantedCount = max(wantedCount, step, min(count ?? 0, most))
        if !isLoadingMore { observed.isLoadingMore = true }
        fetchIfNeeded()
    }

    /// Searches again because the source's items have changed, keeping as many results loaded.
    ///
    /// Call it as often as you like. It never interrupts a search: the calls made during one become a single search
    /// after it, so results keep arriving however fast items do.
    public func refresh() {
        guard asked != nil else { return }
        needsReload = true
        fetchIfNeeded()
        jobs.suggestions.whenFree { [weak self] in self?.updateSuggestions() }
        jobs.scopes.whenFree { [weak self] in self?.loadScopes() }
    }

    /// Runs a failed search again. If only a further page failed, the loaded results stay and it goes on from there.
    public func retry() {
        guard observed.phase.error != nil, let asked, asked.error == nil else { return }
        if isAnswered {
            observed.phase = pages.results.isEmpty ? .empty : .results
            observed.isLoadingMore = hasMore && pages.results.count < wantedCount
            fetchIfNeeded()
        } else {
            search(for: asked, count: wantedCount)
        }
        updateSuggestions()
        if needsScopes { loadScopes() }
    }

    /// Makes sure that a search for the input is done or under way, with no pause before it.
    func searchNow() {
        let reading = reading
        if asked == nil {
            update()
        } else if asked?.needsSameSearch(as: reading) != true || jobs.results.isPausing {
            search(for: reading)
        } else {
            retry()
        }
    }

    func search(for reading: SearchReading, count: Int? = nil, isTyping: Bool = false) {
        asked = reading
        isAnswered = false
        needsReload = false
        wantedCount = count ?? options.pageSize
        jobs.results.cancel()
        offerHeldCompletions()
        clearRemedies()
        if isLoadingMore { observed.isLoadingMore = false }
        if let error = reading.error {
            fail(with: error)
        } else if isIdle(reading) {
            pages = LoadedPages()
            isAnswered = true
            observed.phase = .idle
        } else {
            observed.phase = .searching
            fetch(reading, isReload: true, pause: pause(isTyping: isTyping))
        }
    }

    /// A scope alone asks for nothing: it narrows a search that has yet to be typed.
    private func isIdle(_ reading: SearchReading) -> Bool {
        var query = reading.query
        if let scope, let scopeField { query.filters.removeAll { $0 == .value(scope, in: scopeField) } }
        return query.isEmpty && !(options.listsEverything ?? source.listsEverything)
    }

    private func fetchIfNeeded() {
        guard let asked, asked.error == nil, observed.phase != .idle, !jobs.results.isRunning else { return }
        if needsReload || hasMore && pages.results.count < wantedCount { fetch(asked, isReload: needsReload) }
    }

    private func fetch(_ reading: SearchReading, isReload: Bool, pause: (@Sendable () async throws -> Void)? = nil) {
        needsReload = false
        let (count, pageSize) = (wantedCount, options.pageSize)
        jobs.results.start(pause: pause, atOnce: source is SearchIndex<Item>) { [weak self] in
            if let job = self?.jobOfCompanionCompletions { await job.wait() }
        } work: { [source, pages] in
            isReload
                ? try await source.load(reading, count: count, pageSize: pageSize)
                : try await source.extend(pages, to: count, pageSize: pageSize)
        } deliver: { [weak self] outcome in
            guard let self else { return }
            offerHeldCompletions()
            switch outcome {
            case .success(let pages):
                // A source that gave less than was asked for is not asked again until more is wanted.
                if wantedCount == count, pages.next != nil { wantedCount = pages.results.count }
                show(pages)
            case .failure(let error):
                needsReload = needsReload || isReload
                observed.isLoadingMore = false
                fail(with: error)
            }
        }
    }

    private func fail(with error: any Error) {
        if !isAnswered, pages.partialReason != nil { pages.partialReason = nil }
        observed.phase = .failed(error)
    }

    private func show(_ new: LoadedPages<Item>) {
        pages = new
        idsNearEnd = new.next == nil ? [] : new.results.suffix(options.pageSize / 4 + 1).map { $0.id }
        isAnswered = true
        wantedCount = max(wantedCount, new.results.count, new.next == nil ? options.pageSize : 0)
        observed.phase = new.results.isEmpty ? .empty : .results
        if isLoadingMore { observed.isLoadingMore = hasMore && new.results.count < wantedCount }
        if new.results.isEmpty {
            jobs.remedies.whenFree { [weak self] in self?.findRemedies() }
        } else {
            clearRemedies()
        }
        fetchIfNeeded()
    }

    private func clearRemedies() {
        jobs.remedies.cancel()
        if !remedies.isEmpty { observed.remedies = [] }
    }
}
