extension SearchIndex {
    /// Texts that finish what is being typed, best first and none twice.
    ///
    ///     index.completions(for: SearchQuery("san f"))  // ["San Felipe", "San Fernando", "San Francisco", …]
    ///
    /// Each is the text of a field that, by itself, matches every term. In an index with documents, each is the typed
    /// words with the last one finished, perhaps with a word that often follows it, or else a short title.
    public func completions(for query: SearchQuery, limit: Int = 10) -> [String] {
        let snapshot = snapshot
        return snapshot.completions(for: query, limit: limit) { snapshot.matches(query, limit: $0) }
    }

    /// "Did you mean": `query` with its misspelt terms spelt as the nearest item spells them.
    ///
    ///     index.correction(for: SearchQuery("sao pualo"))?.terms  // ["sao", "Paulo"]
    ///
    /// When nothing matches, it looks further than a search does, up to three typos in a word. A word that any
    /// document has is left as it is.
    ///
    /// - Returns: A query that has matches, or `nil` if the best match has no typo or nothing is near.
    public func correction(for query: SearchQuery) -> SearchQuery? { snapshot.correction(for: query, until: .never) }
}

extension Snapshot {
    func completions(for query: SearchQuery, limit: Int, scan: Matches.Scan) -> [String] {
        guard !query.isTooLong, limit > 0, !(query.terms + query.phrases).isEmpty else { return [] }
        let hitCount = min(limit, count) * Limits.hitsPerCompletion
        let matches = scan(hitCount)
        let ranks = matches.ranks?.prefix(hitCount) ?? []
        guard case .names(let pattern) = matches.reading else {
            let best = ranks.prefix { $0.missing == ranks[0].missing }.lazy.compactMap { self[$0.position] }
            return WordCompleter(query)?.completions(from: best, schema: schema, limit: limit) ?? []
        }
        var completions: [String] = []
        var seen: Set<[UInt16]> = []
        for rank in ranks {
            guard let item = self[rank.position],
                let text = NameHighlighter(pattern, item, schema).textOfBestField(where: {
                    !schema.texts[$0].isKeywords
                })
            else { continue }
            if seen.insert(TextFolder.units(of: text)).inserted { completions.append(text) }
            if completions.count == limit { break }
        }
        return completions
    }

    func correction(for query: SearchQuery, until cancellation: Cancellation) -> SearchQuery? {
        guard !query.isTooLong, !query.terms.isEmpty else { return nil }
        var unsorted = query
        (unsorted.sort, unsorted.isExact) = ([], false)
        for tolerance in [Term.Tolerance.usual, Term.Tolerance.generous] {
            let matches = matches(unsorted, limit: 1, tolerance: tolerance, until: cancellation)
            guard let best = matches.ranks?.first, let item = self[best.position] else { continue }
            var corrected = query
            switch matches.reading {
            case .names(let pattern):
                corrected.terms = NameHighlighter(pattern, item, schema).respell(query.terms)
            case .documents(let words, _):
                corrected.terms = query.terms.map { respell($0, as: words.filter(\.isRespelt), preferring: item) }
                // A word may have become a common one, which is ignored.
                if corrected != query, self.matches(corrected, limit: 0, until: cancellation).count == 0 { return nil }
            }
            return corrected == query ? nil : corrected
        }
        return nil
    }

    /// Replaces each word of a term that was respelt with that word as a document writes it.
    private func respell(_ term: String, as words: [QueryWord], preferring best: Item) -> String {
        var respelt = term
        for (key, range) in Self.words(of: term).reversed() {
            guard let word = words.first(where: { $0.typed == key }) else { continue }
            func written(in item: Item?) -> Substring? {
                let all = schema.searchedFields.flatMap { field in
                    item.map { Self.writtenWords(of: field.string($0)) } ?? []
                }
                return word.spellings.lazy.compactMap { spelling in
                    all.first {
                        spelling.isUnfinished ? $0.key.starts(with: spelling.units) : $0.key == spelling.units
                    }?.text
                }.first
            }
            func otherItem() -> Item? {
                let phrase = SearchQuery(phrases: [String(decoding: word.spellings[0].units, as: UTF16.self)])
                return matches(phrase, limit: 1).ranks?.first.flatMap { self[$0.position] }
            }
            guard let text = written(in: best) ?? written(in: otherItem()) else { continue }
            respelt = "\(term[..<range.lowerBound])\(text)\(respelt.dropFirst(term[..<range.upperBound].count))"
        }
        return respelt
    }

    private static func words(of string: String) -> [(key: [UInt16], range: Range<String.Index>)] {
        let text = TracedText(string)
        var words: [(key: [UInt16], range: Range<String.Index>)] = []
        Token.forEach(in: text.units) { words.append((Array($0.key), text.range(of: $0.range))) }
        return words
    }

    private static func writtenWords(of string: String) -> [(key: [UInt16], text: Substring)] {
        words(of: string).map { ($0.key, string[$0.range]) }
    }
}
