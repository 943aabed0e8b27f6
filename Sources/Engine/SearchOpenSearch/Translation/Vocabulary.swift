import SearchEngine

/// The words of a query for documents, and how near the index comes to having each.
///
/// A word that some document has is never taken for a typo, so the server is asked this before it searches.
struct Vocabulary: Sendable {
    struct Word: Hashable, Sendable {
        let text: String
        /// Whether it ends what was typed, and so may be unfinished.
        let isLast: Bool
        /// Whether it counts only as it was typed.
        let isExact: Bool

        /// The word in each of the forms that count.
        func forms(in field: String, boost: Double = 1) -> JSON {
            if isExact || !text.hasWords || text.isUnspaced { return Clause.phrase(text, in: field, boost: boost) }
            return ["match": [field + ".stems": ["query": .string(text), "operator": "and", "boost": .number(boost)]]]
        }
    }

    /// From the nearest to the farthest.
    enum Presence: CaseIterable, Sendable {
        case form, start, typo
    }

    /// The most clauses that one word takes in one field, and those that are kept for phrases and filters.
    private static let (clausesPerWord, spareClauses) = (4, 200)

    /// The words of the query's terms.
    let terms: [Word]
    /// Those and the words that filters search for within a field.
    private let all: [Word]
    /// Has no entry for a word that nothing matches.
    private(set) var presence: [String: Presence] = [:]

    /// Fails if the index has no documents, or if the query has no word, which leaves it to the text fields.
    init?(_ query: SearchQuery, layout: IndexLayout) {
        let within = query.filters.compactMap(\.searchText)
        let wanted = query.terms + query.phrases
        guard !layout.documents.isEmpty,
            (wanted.isEmpty ? query.exclusions : wanted).contains(where: \.hasWords) || !within.isEmpty
        else { return nil }
        // Of a question too long for the server, the longest words say the most.
        let most = max(1, (Clause.limit - Self.spareClauses) / Self.clausesPerWord / layout.searched.count)
        let typed = Self.words(in: query.terms.joined(separator: " "), isExact: query.isExact)
        let kept = Set(typed.sorted { $0.text.count > $1.text.count }.prefix(most))
        terms = typed.filter(kept.contains)
        all = terms + within.flatMap { Self.words(in: $0, isExact: query.isExact) }
    }

    func isFound(_ word: Word) -> Bool { presence[word.text] != nil }

    /// The words that need no guess.
    var knownWords: [String] { all.map(\.text).filter { presence[$0] == .form } }

    /// The different words of typed text. Common English words are left out, unless there is no other.
    static func words(in text: String, isExact: Bool) -> [Word] {
        var texts = text.words.flatMap(pieces)
        let last = texts.last
        if !texts.allSatisfy(\.isCommonEnglishWord) { texts.removeAll(where: \.isCommonEnglishWord) }
        var seen: Set<String> = []
        return texts.filter { seen.insert($0.folded).inserted }
            .map { Word(text: $0, isLast: $0 == last, isExact: isExact) }
    }

    /// A word as it is, and a run without spaces as its overlapping pairs or threes.
    private static func pieces(of run: Substring) -> [String] {
        var (rest, pieces) = (Array(run.unicodeScalars)[...], [String]())
        while let length = rest.first?.gramLength {
            let same = rest.prefix { $0.gramLength == length }
            let width = length == 0 ? same.count : min(length, same.count)
            pieces += same.indices.dropLast(width - 1).map { String(String.UnicodeScalarView(same[$0..<$0 + width])) }
            rest = rest.dropFirst(same.count)
        }
        return pieces
    }

    // MARK: Asking the server

    /// The body of a search that tells of each word, or `nil` if there is none.
    func question(in fields: [IndexLayout.Searched]) -> JSON? {
        var counts: [String: JSON] = [:]
        for (place, word) in all.enumerated() {
            for presence in Presence.allCases {
                let ways = fields.compactMap { field -> JSON? in
                    switch presence {
                    case .form: word.forms(in: field.name)
                    case .start: Clause.starts(word.text, in: field.name)
                    case .typo: word.isExact ? nil : Clause.typo(word.text, in: field.name)
                    }
                }
                counts["\(place) \(presence)"] = Clause.any(ways)
            }
        }
        guard !counts.isEmpty else { return nil }
        // The counts are taken among the query's matches, so leaving it out would walk the whole index.
        let some = Clause.any(counts.keys.sorted().compactMap { counts[$0] })
        return [
            "size": 0, "query": Clause.count(some) <= Clause.limit ? some : Clause.everything,
            "aggs": ["words": ["filters": ["filters": .object(counts)]]],
        ]
    }

    mutating func learn(from answer: JSON) {
        let counts = answer["aggregations"]["words"]["buckets"]
        for (place, word) in all.enumerated() {
            presence[word.text] = Presence.allCases.first { counts["\(place) \($0)"]["doc_count"].int ?? 0 > 0 }
        }
    }
}
