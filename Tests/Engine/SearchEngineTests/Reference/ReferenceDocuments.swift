@testable import SearchEngine

/// Ranks notes by reading every word of every one for each query: no segments, lexicon, postings or collectors.
///
/// It shares with the engine only what a word is, how two words are related, and the constants of scoring.
struct ReferenceDocuments {
    private struct Word {
        var key: [UInt16]
        var stem: Stem
        var position: Int
        var weight: Int
    }

    private struct Document {
        var note: Note
        var title: [UInt16]
        var words: [Word] = []
        var isForeign = false
        var length: Int { words.reduce(0) { $0 + $1.weight } }

        func uses(of wanted: QueryWord) -> [(word: Word, relation: QueryWord.Relation)] {
            words.compactMap { word in
                for spelling in wanted.spellings {
                    let shared = zip(word.key, spelling.units).prefix(while: ==).count
                    guard let relation = spelling.relation(toWordOf: word.key.count, sharing: shared, stem: word.stem)
                    else { continue }
                    return relation != .sameStart || isForeign ? (word, relation) : nil
                }
                return nil
            }
        }

        func has(_ phrase: Phrase) -> Bool {
            phrase.parts.map { part in Set(uses(of: part.word).map { $0.word.position - part.offset }) }
                .reduce(nil) { $0?.intersection($1) ?? $1 }?.isEmpty == false
        }
    }

    /// A word of the query: how often each document has it, and what it is worth.
    private struct Found {
        var word: QueryWord
        var frequencies: [Int]
        var value: Float
    }

    private let documents: [Document]
    private let scoring: Scoring
    private var isMostlyForeign: Bool { documents.count(where: \.isForeign) * 2 > documents.count }

    init(_ notes: [Note]) {
        documents = notes.map { note in
            var (document, tally) = (Document(note: note, title: TextFolder.units(of: note.title)), CommonWords.Tally())
            for (text, weight, gap) in [(note.title, 8, 0), (note.body, 4, 16)] {
                FoldedText.with(text) { units in
                    Token.forEach(in: units) {
                        tally.add(CommonWords.kind(of: $0.key))
                        document.words.append(
                            Word(
                                key: Array($0.key), stem: Stem(of: $0.key), position: document.words.count + gap,
                                weight: weight))
                    }
                }
            }
            document.isForeign = tally.isForeign
            return document
        }
        scoring = Scoring(recordCount: notes.count, totalLength: documents.reduce(0) { $0 + $1.length })
    }

    /// The matching notes in order, or `nil` for a query of symbols alone, which is the name matcher's.
    func search(_ query: SearchQuery) -> [Note]? {
        let (phrases, exclusions) = (query.phrases.compactMap(Phrase.init), query.exclusions.compactMap(Phrase.init))
        let typed = QueryWord.words(in: query.terms.joined(separator: " "), amongForeign: isMostlyForeign)
        let all = (typed + phrases.flatMap(\.scoredWords)).withoutRepeats
        let texts = query.terms + query.phrases
        if all.isEmpty, !texts.isEmpty || exclusions.count < query.exclusions.count { return nil }
        let words = all.compactMap { find($0, isShort: all.count(where: \.isRequired) <= 3) }
        let required = words.filter(\.word.isRequired)
        let fewest = min(typed.count(where: \.isRequired), typed.allSatisfy { $0.gramLength == 3 } ? 4 : 1)

        var ranks = documents.enumerated().compactMap { index, document -> Rank? in
            let count = required.count { $0.frequencies[index] > 0 }
            guard count >= fewest, phrases.allSatisfy(document.has), !exclusions.contains(where: document.has),
                passes(document.note, query.filters)
            else { return nil }
            let score = words.reduce(Float(0)) {
                $0 + $1.value
                    * Scoring.share(
                        frequency: UInt16(clamping: $1.frequencies[index]),
                        damping: scoring.damping(length: UInt32(document.length)))
            }
            return Rank(missing: min(required.count - count, query.sort.isEmpty ? 1 : .max), score: score)
                .placed(at: index, obscurity: 0)
        }.sorted()
        if !query.sort.isEmpty { ranks = ranks.filter { $0.missing == ranks[0].missing } }
        for (place, rank) in ranks.prefix(Scoring.rerankedCount).enumerated() where !all.isEmpty {
            let bonus = bonus(of: documents[rank.position], words: required, query: query)
            ranks[place] = Rank(missing: rank.missing, score: rank.score + bonus).placed(
                at: rank.position, obscurity: 0)
        }
        let best = ranks.sorted().map(\.position)
        return query.sort.reversed().reduce(best) { order, sort in order.sorted { precedes($0, $1, by: sort) } }
            .map { documents[$0].note }
    }

    private func find(_ typed: QueryWord, isShort: Bool) -> Found? {
        var word = typed
        let isMostlyForeign = isMostlyForeign
        func count(where isWanted: (QueryWord.Relation) -> Bool) -> Int {
            documents.reduce(0) { $0 + Set($1.uses(of: word).filter { isWanted($0.relation) }.map(\.word.key)).count }
        }
        func count(completions: Bool) -> Int {
            count { ($0 == .completion) == completions && (isMostlyForeign || $0 != .sameStart) }
        }
        var names = documents.map { _ in 0 }
        if word.isRequired, word.spellings[0].stem != nil, !word.typed[0].isSymbol {
            if count(completions: false) == 0 { word.spellings[0].isUnfinished = true }
            let uses = count(completions: false) + count(completions: true)
            if uses == 0 { word = respelt(typed) ?? word }
            if uses <= (isShort && typed.typed.count <= 6 ? 8 : 0) {
                names = documents.map { document in
                    guard
                        let cost = ReferenceTerm(term: typed.typed, forgivesTypos: false).match(in: document.title)?
                            .cost,
                        uses == 0 || cost <= Cost.abbreviation
                    else { return 0 }
                    return 8 * Scoring.weight(ofNameCosting: cost)
                }
            }
        }
        let isKnown = count(completions: false) > 0
        let uses = max(count { !isKnown || $0 != .completion }, names.count { $0 > 0 })
        let frequencies = zip(documents, names).map { document, name in
            let frequency = Dictionary(grouping: document.uses(of: word), by: \.word.key).values.reduce(0) {
                total, uses in
                total + min(255, uses.reduce(0) { $0 + $1.word.weight })
                    * Scoring.weight(of: uses[0].relation, to: word, isKnown: isKnown)
            }
            return frequency > 0 ? frequency : name
        }
        let rarity = scoring.rarity(uses: uses, ofKin: count { $0 == .sameStart })
        return uses == 0 ? nil : Found(word: word, frequencies: frequencies, value: word.boost * rarity)
    }

    private func respelt(_ word: QueryWord) -> QueryWord? {
        guard word.typed.count <= 28, !word.typed.contains(where: \.isDigit) else { return nil }
        let tolerance = Term.Tolerance.usual(letters: word.typed.count { !$0.isSymbol })
        let counts = Dictionary(documents.flatMap { Set($0.words.map(\.key)) }.map { ($0, 1) }, uniquingKeysWith: +)
        for isUnfinished in word.isLast && tolerance.unfinishedTypos > 0 ? [false, true] : [false] {
            var near: [[UInt16]: (cost: Int, uses: Int)] = [:]
            for (key, uses) in counts {
                let matches = ReferenceTerm(term: word.typed).typos(key, from: 0, tolerance, toEnd: !isUnfinished)
                guard let match = matches.min(by: { $0.cost < $1.cost }), let span = match.span else { continue }
                let known = near[Array(key[span])] ?? (.max, 0)
                near[Array(key[span])] = (min(known.cost, match.cost), known.uses + uses)
            }
            let order = near.map { [$0.value.cost, -$0.value.uses] + $0.key.map(Int.init) }.sorted {
                $0.lexicographicallyPrecedes($1)
            }
            guard let least = order.first?[0] else { continue }
            var respelt = word
            respelt.boost *= least < 2 * Cost.slip ? Scoring.oneTypo : Scoring.twoTypos
            respelt.spellings = order.filter { $0[0] < (least < 2 * Cost.slip ? 2 * Cost.slip : least + Cost.slip) }
                .prefix(4).map {
                    FoldedText.with(units: $0.dropFirst(2).map(UInt16.init)) {
                        QueryWord.Spelling($0, hasForms: !isUnfinished, isUnfinished: isUnfinished)
                    }
                }
            return respelt
        }
        return nil
    }

    private func bonus(of document: Document, words: [Found], query: SearchQuery) -> Float {
        var bonus: Float = 0
        for (first, second) in zip(words, words.dropFirst()) {
            let typedGap = max(1, second.word.offset - first.word.offset)
            let gaps = document.uses(of: first.word).flatMap { earlier in
                document.uses(of: second.word).map { $0.word.position - earlier.word.position }
            }
            guard let miss = gaps.filter({ $0 != 0 }).map({ $0 > 0 ? max(0, $0 - typedGap) : -$0 }).min() else {
                continue
            }
            bonus += Scoring.proximity * min(first.value, second.value) / (1 + Scoring.decay * Float(miss))
        }
        let name = Pattern(SearchQuery(terms: query.terms, phrases: query.phrases)) { _ in Term.Tolerance() }
        let ranker = Ranker(name, fieldRanks: [0])
        var title = FoldedText()
        title.append(units: document.title)
        let typed = TextFolder.units(of: (query.terms + query.phrases).joined(separator: " "))
        let hasAll = words.allSatisfy { !document.uses(of: $0.word).isEmpty }
        let isWhole = hasAll && document.title.count <= 2 * typed.count && ranker.rank(title.all)?.isWholeField == true
        return bonus + (isWhole ? Scoring.wholeName * words.reduce(0) { $0 + $1.value } : 0)
    }

    private func passes(_ note: Note, _ filters: [SearchFilter]) -> Bool {
        func passes(_ filter: SearchFilter) -> Bool {
            if filter.field == "folder" { return filter.condition == .value(note.folder.lowercased()) }
            guard case .number(let comparison, _) = filter.condition else { return note.size == nil }
            return note.size.map { comparison.holds($0, .max - 1) } ?? false
        }
        return Dictionary(grouping: filters.filter(\.isAlternative), by: \.field).values.allSatisfy {
            $0.contains(where: passes)
        }
            && filters.allSatisfy { $0.isAlternative || passes($0) }
    }

    private func precedes(_ left: Int, _ right: Int, by sort: SearchSort) -> Bool {
        func key(_ index: Int) -> Int64? {
            let note = documents[index].note
            return sort.field == "size"
                ? note.size : sort.field == nil ? Int64(index) : note.folder.utf8.first.map(Int64.init)
        }
        guard let first = key(left), let second = key(right) else { return key(left) != nil }
        return sort.isDescending ? first > second : first < second
    }
}
