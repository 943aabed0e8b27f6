/// Finds the documents that have any of a query's words, and ranks those with every word first.
struct DocumentRetriever: Sendable {
    /// A word that some document has.
    struct Word: Sendable {
        let found: Corpus.Expansion
        /// The most that it can add to a score.
        let value: Float

        func weight(of relation: QueryWord.Relation) -> Int {
            Scoring.weight(of: relation, to: found.word, isKnown: found.isKnown)
        }
    }

    /// What one thread has found in its parts.
    private struct Findings {
        var best: BestDocuments
        var records: [BitSet] = []
        /// The positions of the records offered to `best` that have several of the words, but not all.
        var withSeveralWords: [Int] = []
    }

    /// Waking another core takes about as long as scoring this many postings.
    private static var postingsPerCore: Int { 100_000 }
    /// Three letters of Thai are in most documents, so a match needs several such runs.
    private static var fewestThaiRuns: Int { 4 }

    let corpus: Corpus
    let words: [Word]
    /// The terms and phrases, which a title may be.
    let name: SearchQuery
    private let scoring: Scoring
    private let (phrases, exclusions): ([Phrase], [Phrase])
    private let requiredCount: Int
    /// How many of the required words make a match. With none, the filters and phrases decide.
    private let fewestWords: Int
    private let isRanked: Bool
    private let isSorted: Bool

    init(_ query: SearchQuery, fields: [SearchField], in corpus: Corpus, tolerance: Term.Tolerance.Rule) {
        let (phrases, scoring) = (query.phrases.compactMap(Phrase.init), corpus.scoring)
        let typed = corpus.words(in: query.terms.spaced)
        let within = query.textsWithinFields(fields).flatMap(corpus.words)
        let all = (typed + within + phrases.flatMap(\.scoredWords)).withoutRepeats
        words = corpus.expand(all, tolerance: tolerance).filter(\.isFound).map { found in
            let uses = found.isKnown ? found.uses : found.uses + found.completionUses
            let rarity = scoring.rarity(uses: max(uses, found.nameUses), ofKin: found.kinUses)
            return Word(found: found, value: found.word.boost * rarity)
        }
        (self.corpus, self.scoring, self.phrases) = (corpus, scoring, phrases)
        exclusions = query.exclusions.compactMap(Phrase.init)
        name = SearchQuery(terms: query.terms, phrases: query.phrases)
        requiredCount = words.count { $0.found.word.isRequired }
        let isThai = typed.allSatisfy { $0.gramLength == 3 }
        fewestWords = min(typed.count(where: \.isRequired), query.isExact ? .max : isThai ? Self.fewestThaiRuns : 1)
        (isRanked, isSorted) = (!all.isEmpty, !query.sort.isEmpty)
    }

    /// - Parameter candidates: For each part, the live records that pass the filters.
    func matches(among candidates: [BitSet], limit: Int) -> Matches {
        let postings = words.reduce(0) { $0 + $1.found.uses + $1.found.completionUses }
        let isHeavy = postings > Self.postingsPerCore || !phrases.isEmpty || !exclusions.isEmpty
        let best = BestDocuments(limit: isRanked ? limit : 0, mayLiftPartial: requiredCount > 2)
        let stripes = Stripes.map(corpus.parts.count, grain: isHeavy ? max(1, corpus.parts.count / 3) : .max / 2) {
            stripe in
            var found = Findings(best: best)
            let capacity = stripe.reduce(0) { max($0, corpus.parts[$1].positions.count) }
            let sheet = ScoreSheet(words, capacity: capacity, scoring: scoring)
            for part in stripe where !corpus.cancellation.isRequested {
                let records = score(part, among: candidates[part], sheet: sheet, found: &found)
                found.records.append(records)
            }
            return found
        }
        var matches = Matches(reading: .documents(words.map(\.found.word), phrases: phrases), ranks: [])
        if corpus.cancellation.isRequested { return matches }
        matches.records = stripes.flatMap { $0.records }
        var ranks = BestDocuments.merge(stripes.map { $0.best })
        if isSorted, let fewest = ranks.first?.missing {
            // A sort has no front to put the better matches at, so it keeps only those with the most words.
            let end = ranks.indices.partitionPoint { ranks[$0].missing > fewest }
            for rank in ranks[end...] {
                if let at = corpus.address(of: rank.position) { matches.records[at.segment].remove(at.slot) }
            }
            ranks.removeLast(ranks.count - end)
        }
        rerank(&ranks, withSeveralWords: stripes.flatMap { $0.withSeveralWords })
        matches.ranks = isRanked ? Array(ranks.prefix(limit)) : nil
        return matches
    }

    /// Returns the matches in one part, and offers their ranks to `found`.
    private func score(_ number: Int, among candidates: BitSet, sheet: borrowing ScoreSheet, found: inout Findings)
        -> BitSet
    {
        let part = corpus.parts[number]
        var records = phrases.reduce(candidates, part.index.records)
        for exclusion in exclusions {
            records = records.subtracting(part.index.records(among: records, with: exclusion))
        }
        guard isRanked, !records.isEmpty else { return records }

        for word in words.indices { fill(sheet.table, with: word, in: number) }
        let (mostMissing, requiredCount, fewestWords) = (isSorted ? Int.max : 1, requiredCount, fewestWords)
        // Otherwise the words of every record must be counted.
        let mayPassOver = fewestWords <= 1 && !isSorted
        let (layout, positions, names) = (part.index.layout, part.positions, part.names)
        var tooFew: [Int] = []
        var blocks = 0..<0
        while blocks.upperBound < records.words.count {
            let length = sheet.runLength(among: records.words.count, bar: found.best.bar)
            blocks = blocks.upperBound..<min(blocks.upperBound + length, records.words.count)
            sheet.score(
                &records, inBlocks: blocks, needsWord: fewestWords > 0, bar: mayPassOver ? found.best.bar : .worst,
                layout: layout
            ) { record, wordCount, score in
                guard wordCount >= fewestWords else { return tooFew.append(record) }
                let rank = Rank(missing: min(requiredCount &- wordCount, mostMissing), score: score)
                guard rank < found.best.bar else { return }
                found.best.offer(rank.placed(at: positions[record], obscurity: names.obscurity(of: record)))
                if wordCount > 1, wordCount < requiredCount { found.withSeveralWords.append(positions[record]) }
            }
            found.best.raiseBar()
        }
        for record in tooFew { records.remove(record) }
        return records
    }

    private func fill(_ table: borrowing FrequencyTable, with word: Int, in part: Int) {
        let index = corpus.parts[part].index
        table.clear(word)
        for form in words[word].found.forms[part] {
            let weight = words[word].weight(of: form.relation)
            guard form.relation == .sameStart else {
                table.add(form.word, of: index.postings, weight: weight, toWord: word)
                continue
            }
            let foreign = index.layout.foreign
            index.postings.forEachFrequency(of: form.word) { record, frequency in
                if foreign.contains(record) { table.add(weight * frequency, to: record, word: word) }
            }
        }
        if !words[word].found.named.isEmpty {
            for (record, frequency) in words[word].found.named[part] where table[word, record] == 0 {
                table.add(frequency, to: record, word: word)
            }
        }
        table.finish(word)
    }
}
