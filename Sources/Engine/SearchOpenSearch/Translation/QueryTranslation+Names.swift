import SearchEngine

/// Asks for items that have every word.
extension QueryTranslation {
    /// How well a word matched. Scores are constants, not term statistics, so every shard and replica gives a document
    /// the same one and a cursor means the same wherever it is sent.
    private enum Match: Double {
        case typo = 1
        case prefix = 2
        case word = 3
    }

    func nameClauses() -> TextClauses {
        let fields = thrift == .oneField ? [(IndexLayout.allTextKey, 1)] : layout.texts
        let phrases = query.phrases.map { text in best(in: fields) { [(.word, Clause.phrase(text, in: $0))] } }
        return TextClauses(
            wanted: Set(query.terms).sorted().map { nameClause($0, in: fields) } + phrases,
            bonuses: wholeFieldBonus(),
            unwanted: query.exclusions.flatMap { text in
                fields.map { text.isOneWord ? Clause.starts(text, in: $0.name) : Clause.phrase(text, in: $0.name) }
            })
    }

    func nameClause(_ term: String, in fields: [IndexLayout.Searched]) -> JSON {
        best(in: fields) { field in
            if query.isExact, !term.isOneWord { return [(.word, Clause.literal(term, in: field))] }
            let whole = (Match.word, Clause.phrase(term, in: field))
            guard term.hasWords, !term.isUnspaced else { return [whole] }
            let start = (Match.prefix, Clause.starts(term, in: field))
            guard thrift == .none else { return [start] }
            let typo = query.isExact ? nil : Clause.typo(term, in: field)
            return [whole, start] + (typo.map { [(.typo, $0)] } ?? [])
        }
    }

    /// Puts "York" above "New York", and "Santa Ana" above "Villa Santa Ana".
    func wholeFieldBonus() -> [JSON] {
        let words = query.terms + query.phrases
        guard !words.isEmpty, thrift == .none else { return [] }
        let text = JSON.string(words.joined(separator: " "))
        return [
            best(in: layout.texts) {
                [(.prefix, ["term": [$0 + ".folded": text]]), (.typo, ["prefix": [$0 + ".folded": text]])]
            }
        ]
    }

    /// The best of several ways to match in any of the fields. A weight decides only between matches of one kind.
    private func best(in fields: [IndexLayout.Searched], _ ways: (_ field: String) -> [(Match, JSON)]) -> JSON {
        guard let heaviest = fields.map(\.weight).max() else { return Clause.nothing }
        let scored = fields.flatMap { field in
            ways(field.name).map { Clause.scoring($0.rawValue + field.weight / heaviest / 2, $1) }
        }
        return ["dis_max": ["queries": .array(scored)]]
    }
}
