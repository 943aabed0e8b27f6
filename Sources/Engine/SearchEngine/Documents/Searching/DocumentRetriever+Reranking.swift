extension DocumentRetriever {
    /// Raises those of the best documents that have the words close together, or a text field that is the query.
    ///
    /// The same number are raised whatever the page, and none is lowered, so pages fit together.
    ///
    /// - Parameter withSeveralWords: Has the position of each of them that has more than one word, but not every one.
    func rerank(_ ranks: inout [Rank], withSeveralWords: [Int]) {
        let best = ranks.prefix(Scoring.rerankedCount).compactMap { corpus.address(of: $0.position) }
        guard best.count > 1 else { return }
        let required = words.filter { $0.found.word.isRequired }
        var bonuses = [Float](repeating: 0, count: best.count)
        if required.count > 1 {
            let places = best.indices.filter { ranks[$0].missing == 0 || withSeveralWords.contains(ranks[$0].position) }
            for (place, bonus) in zip(places, proximities(of: required, in: places.map { best[$0] })) {
                bonuses[place] = bonus
            }
        }
        for place in placesOfWholeNames(among: best) {
            bonuses[place] += Scoring.wholeName * required.reduce(0) { $0 + $1.value }
        }
        for (place, at) in best.enumerated() where bonuses[place] > 0 {
            ranks[place] = Rank(missing: ranks[place].missing, score: ranks[place].score + bonuses[place])
                .placed(at: ranks[place].position, obscurity: corpus.parts[at.segment].names.obscurity(of: at.slot))
        }
        ranks[..<best.count].sort()
    }

    /// Which of the documents have a text field that is the query.
    private func placesOfWholeNames(among documents: [Address]) -> [Int] {
        if corpus.fieldRanks.isEmpty { return [] }
        let all = documents.map { corpus.parts[$0.segment].names.fields(of: $0.slot) }
        for record in all { record.prefetchBounds() }
        // Making a pattern takes longer than finding that no document needs it.
        let likely = FoldedText.with((name.terms + name.phrases).joined(separator: " ")) { typed in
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
        var ranker = Ranker(pattern, fieldRanks: corpus.fieldRanks)
        return likely.filter { ranker.rank(all[$0])?.isWholeField == true }
    }

    /// For each document, a share of each pair of neighbouring words' value, by how nearly it has them as they were typed.
    private func proximities(of words: [Word], in documents: [Address]) -> [Float] {
        // For each document and each word, by how far it misses at best with the word before.
        var misses = [Int](repeating: .max, count: documents.count * words.count)
        var (uses, lastPositions) = ([Int](), [Int](repeating: 0, count: words.count))
        let offsets = words.map { $0.found.word.offset }
        for (number, part) in corpus.parts.enumerated() {
            let places = documents.indices.filter { documents[$0].segment == number }
            if places.isEmpty { continue }
            let slots = places.map { documents[$0].slot }.sorted()
            let foreign = part.index.hasForeign ? slots.filter(part.index.layout.foreign.contains) : []
            uses.removeAll(keepingCapacity: true)
            for word in words.indices {
                for form in words[word].found.forms[number] {
                    let wanted = form.relation == .sameStart ? foreign : slots
                    part.index.postings.forEachPosition(of: form.word) { least in
                        wanted.first { $0 >= least }
                    } body: { record, position in
                        uses.append(record &<< 44 | position &<< 12 | word)
                    }
                }
            }
            uses.sort()
            var (record, row) = (-1, 0)
            for (index, use) in uses.enumerated() {
                let (position, word) = (use >> 12 & 0xFFFF_FFFF, use & 0xFFF)
                if use >> 44 != record {
                    record = use >> 44
                    row = (places.first { documents[$0].slot == record } ?? 0) * words.count
                    for word in lastPositions.indices { lastPositions[word] = -1 }
                }
                if word > 0, lastPositions[word - 1] >= 0 {
                    let extra = position - lastPositions[word - 1] - max(1, offsets[word] - offsets[word - 1])
                    misses[row + word] = min(misses[row + word], max(0, extra))
                }
                if word + 1 < words.count, lastPositions[word + 1] >= 0 {
                    misses[row + word + 1] = min(misses[row + word + 1], position - lastPositions[word + 1])
                }
                // One word of a document may stand for several of the query, and is not near itself.
                guard index + 1 == uses.count || uses[index + 1] >> 12 != use >> 12 else { continue }
                var same = index
                while same >= 0, uses[same] >> 12 == use >> 12 {
                    lastPositions[uses[same] & 0xFFF] = position
                    same -= 1
                }
            }
        }
        return documents.indices.map { document in
            (1..<words.count).reduce(0) { bonus, word in
                let miss = misses[document * words.count + word]
                let value = Scoring.proximity * min(words[word].value, words[word - 1].value)
                return miss == .max ? bonus : bonus + value / (1 + Scoring.decay * Float(miss))
            }
        }
    }
}
