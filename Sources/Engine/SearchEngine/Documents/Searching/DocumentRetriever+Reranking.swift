extension DocumentRetriever {
    /// Raises those of the best documents that have the words close together, or a text field that is the query.
    ///
    /// The same number are raised whatever the page, and none is lowered, so pages fit together.
    ///
    /// - Parameter withSeveralWords: Has the position of each of them that has more than one word, but not every one.
    func rerank(_ ranks: inout [Rank], withSeveralWords: [Int]) {
        let best = ranks.prefix(Scoring.rerankedCount).compactMap { corpus.address(of: $0.position) }
        let required = words.filter { $0.found.word.isRequired }
        var bonuses = [Float](repeating: 0, count: best.count)
        if required.count > 1 {
            let places = best.indices.filter { ranks[$0].missing == 0 || withSeveralWords.contains(ranks[$0].position) }
            let proximity = Proximity(of: required, in: places.map { best[$0] }, corpus: corpus)
            for (place, bonus) in zip(places, proximity.bonuses) { bonuses[place] = bonus }
        }
        let withEveryWord = best.prefix(best.indices.partitionPoint { ranks[$0].missing > 0 })
        for place in placesOfWholeNames(among: withEveryWord) {
            bonuses[place] += Scoring.wholeName * required.reduce(0) { $0 + $1.value }
        }
        for (place, at) in best.enumerated() where bonuses[place] > 0 {
            ranks[place] = Rank(missing: ranks[place].missing, score: ranks[place].score + bonuses[place])
                .placed(at: ranks[place].position, obscurity: corpus.parts[at.segment].names.obscurity(of: at.slot))
        }
        ranks[..<best.count].sort()
    }

    /// Which of the documents have a text field that is the query.
    private func placesOfWholeNames(among documents: ArraySlice<Address>) -> [Int] {
        if corpus.fieldRanks.isEmpty || documents.isEmpty { return [] }
        let all = documents.map { corpus.parts[$0.segment].names.fields(of: $0.slot) }
        for record in all { record.prefetchBounds() }
        // Making a pattern takes longer than finding that no document needs it.
        let likely = FoldedText.with((name.terms + name.phrases).spaced) { typed in
            // A name is at least as long as its words, and seldom much longer.
            var likely = all.indices.filter { place in
                (0..<all[place].count).contains { all[place][$0].count <= 2 * typed.count }
            }
            for place in likely { all[place].prefetch() }
            Token.forEach(in: typed) { token in
                let word = Term(literal: token.key)
                likely.removeAll { !word.literalMatch(in: all[$0].joined).exists }
            }
            return likely
        }
        if likely.isEmpty { return [] }
        let pattern = Pattern(name) { _ in Term.Tolerance() }
        if pattern.terms.isEmpty { return [] }
        let ranker = Ranker(pattern, fieldRanks: corpus.fieldRanks)
        return likely.filter { ranker.rank(all[$0])?.isWholeField == true }
    }
}
