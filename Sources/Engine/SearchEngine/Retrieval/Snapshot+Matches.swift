extension Snapshot {
    /// Finds every match and puts the first `limit` in order. After a cancellation, the answer is incomplete.
    func matches(
        _ query: SearchQuery, limit: Int, tolerance: Term.Tolerance.Rule = Term.Tolerance.usual,
        until cancellation: Cancellation = .never
    ) -> Matches {
        // Relevance breaks a sort's ties, so any match may need its rank.
        let rankCount = query.sort.isEmpty ? limit : count
        var matches =
            schema.hasDocuments && query.hasWordsOfDocuments(in: schema.fields)
            ? documentMatches(query, limit: rankCount, tolerance: tolerance, until: cancellation)
            : nameMatches(query, limit: rankCount, tolerance: tolerance, until: cancellation)
        if !query.sort.isEmpty, !cancellation.isRequested {
            matches.sorted = sortedPositions(of: matches, by: query.sort, limit: limit)
        }
        return matches
    }

    /// Retrieves by scanning the text fields.
    private func nameMatches(
        _ query: SearchQuery, limit: Int, tolerance: Term.Tolerance.Rule, until cancellation: Cancellation
    ) -> Matches {
        let pattern = Pattern(query, schema: schema, tolerance: tolerance)
        let filters = FilterPlan(of: query, schema: schema)
        if pattern.isEmpty, filters.isEmpty { return Matches(reading: .names(pattern), records: segments.map(\.live)) }
        let (fieldRanks, isRanked) = (schema.fieldRanks, !pattern.terms.isEmpty)
        // No match that costs more than this is among the best, as some stripe has found.
        let lowestBar = Locked(Rank.worst.cost)
        // Waking another core takes about as long as scanning one segment.
        let stripes = Stripes.map(segments.count, grain: count < 2 * limits.items ? segments.count + 1 : 1) { stripe in
            // A plan of its own keeps the cores from counting references to the same objects.
            var scan = NameScan(NamePlan(pattern), fieldRanks: fieldRanks, limit: isRanked ? limit : 0)
            var records: [BitSet] = []
            scan.bar = lowestBar.withLock { $0 }
            segments.withUnsafeBufferPointer { segments in
                for index in stripe where !cancellation.isRequested {
                    var found =
                        filters.isEmpty ? segments[index].live : filters.records(in: segments[index], schema: schema)
                    if !pattern.isEmpty {
                        segments[index].names(schema).scan(&found, positions: segments[index].positions, with: &scan) {
                            segments[index].readText(of: $0, schema)
                        }
                    }
                    records.append(found)
                }
            }
            let (best, visited) = (scan.best, scan.visited)
            lowestBar.withLock { $0 = min($0, best.bar.cost) }
            return (best: best, records: records, visited: visited)
        }
        if cancellation.isRequested { return Matches(reading: .names(pattern), ranks: []) }
        return Matches(
            reading: .names(pattern), records: stripes.flatMap(\.records),
            ranks: isRanked ? BestRanks.merge(stripes.map(\.best)) : nil, visited: stripes.reduce(0) { $0 + $1.visited }
        )
    }

    /// Retrieves from the inverted index of every searched field.
    private func documentMatches(
        _ query: SearchQuery, limit: Int, tolerance: Term.Tolerance.Rule, until cancellation: Cancellation
    ) -> Matches {
        var corpus = corpus(until: cancellation)
        (corpus.cancellation, corpus.isExact) = (cancellation, query.isExact)
        let parts = corpus.parts
        let filters = FilterPlan(of: query, schema: schema) { text in
            corpus.expand(corpus.words(in: text), tolerance: tolerance, triesNames: false).map(\.word)
        }
        let candidates =
            filters.isEmpty
            ? parts.map { $0.live }
            : Stripes.map(parts.count, grain: 2) { stripe in
                stripe.map {
                    cancellation.isRequested ? parts[$0].live : filters.records(in: segments[$0], schema: schema)
                }
            }.flatMap { $0 }
        return DocumentRetriever(query, fields: schema.fields, in: corpus, tolerance: tolerance)
            .matches(among: candidates, limit: limit)
    }
}

extension SearchQuery {
    /// The texts that filters search for within searched fields. They rank and highlight as terms do.
    func textsWithinFields(_ fields: [SearchField]) -> [String] {
        filters.compactMap { filter in
            guard let text = filter.searchText, !filter.isNegated, fields.named(filter.field)?.isSearched == true
            else { return nil }
            return text
        }
    }

    /// Symbols alone are in no dictionary, so a query with nothing else is left to the text fields.
    fileprivate func hasWordsOfDocuments(in fields: [SearchField]) -> Bool {
        let wanted = terms + phrases
        return (wanted.isEmpty ? exclusions : wanted).contains(where: Token.isIn)
            || filters.contains { $0.searchText != nil && fields.named($0.field)?.isSearched == true }
    }
}
