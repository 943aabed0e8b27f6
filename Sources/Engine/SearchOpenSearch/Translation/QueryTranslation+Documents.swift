import SearchEngine

/// Asks for documents that have any of the words, those with all of them first, and then by BM25.
extension QueryTranslation {
    /// More than BM25 gives to any query, so that documents with every word come first.
    private static let everyWordScore = 10_000.0
    /// What the word as it was typed earns besides its stem, and what a longer word or a typo earns alone.
    private static let (exactShare, guessScore) = (0.5, 0.5)

    func documentClauses(_ vocabulary: Vocabulary) -> TextClauses {
        func anywhere(_ text: String) -> JSON {
            Clause.any(layout.searched.map { Clause.phrase(text, in: $0.name, boost: $0.weight) })
        }
        let words = vocabulary.terms.map { wordClause($0, in: layout.searched, vocabulary) }
        var clauses = TextClauses(
            wanted: query.phrases.map(anywhere), bonuses: wholeFieldBonus(), unwanted: query.exclusions.map(anywhere))
        let fewest = query.isExact ? words.count : fewestWords
        if !words.isEmpty { clauses.wanted.append(Clause.any(words, atLeast: fewest)) }
        let found = vocabulary.terms.filter(vocabulary.isFound)
        if found.count > 1 {
            let every = found.map { wordClause($0, in: layout.searched, vocabulary, isScored: false) }
            clauses.bonuses.append(Clause.scoring(Self.everyWordScore, Clause.all(every)))
        }
        return clauses
    }

    /// A clause that scores each document by how many of the words it has.
    func wordCount(_ vocabulary: Vocabulary) -> JSON {
        Clause.any(vocabulary.terms.map { Clause.scoring(1, wordClause($0, in: layout.searched, vocabulary)) })
    }

    func wordClause(
        _ word: Vocabulary.Word, in fields: [IndexLayout.Searched], _ vocabulary: Vocabulary, isScored: Bool = true
    ) -> JSON {
        Clause.any(
            fields.flatMap { field -> [JSON] in
                let guess = { Clause.scoring(Self.guessScore * field.weight, $0) }
                switch vocabulary.presence[word.text] {
                case .form:
                    var ways = [word.forms(in: field.name, boost: field.weight)]
                    guard !word.text.isUnspaced else { return ways }
                    if isScored, !word.isExact {
                        ways.append(Clause.phrase(word.text, in: field.name, boost: field.weight * Self.exactShare))
                    }
                    return word.isLast ? ways + [guess(Clause.starts(word.text, in: field.name))] : ways
                case .start:
                    return word.isExact && !word.isLast ? [] : [guess(Clause.starts(word.text, in: field.name))]
                case .typo: return Clause.typo(word.text, in: field.name).map { [guess($0)] } ?? []
                case nil: return []
                }
            })
    }
}
