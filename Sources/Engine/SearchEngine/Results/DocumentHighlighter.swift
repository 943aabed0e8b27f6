/// Marks every word of a text that a query for documents stands for.
struct DocumentHighlighter {
    let words: [QueryWord]
    let phrases: [Phrase]

    /// - Parameters:
    ///   - isName: Whether the text is that of a text field, where abbreviations match too.
    ///   - isForeign: Tells whether the record is in a language other than English.
    func highlight(_ string: String, isName: Bool, isForeign: () -> Bool) -> SearchHighlight {
        let text = TracedText(string)
        var tokens: [Token] = []
        Token.forEach(in: text.units) { tokens.append($0) }
        var marked = phrases.flatMap { occurrences(of: $0, in: tokens) }
        var foreign: Bool?
        for word in words where word.isRequired {
            let before = marked.count
            for token in tokens {
                guard let relation = word.relation(to: token.key) else { continue }
                if relation == .sameStart {
                    foreign = foreign ?? isForeign()
                    if foreign == false { continue }
                }
                marked.append(range(of: token, matching: word))
            }
            if isName, marked.count == before, let pattern = word.name?.pattern {
                var name = FoldedText()
                name.append(name: string, folder: TextFolder())
                marked += pattern.terms[0].markedUnits(in: name.all.name(0), limit: pattern.mostCost)
            }
        }
        return text.highlight(marked)
    }

    /// One character that was typed is found as the start of a pair, of which only it is marked.
    private func range(of token: Token, matching word: QueryWord) -> Range<Int> {
        token.gramLength > 0 ? token.range.prefix(word.typed.count) : token.range
    }

    private func occurrences(of phrase: Phrase, in tokens: [Token]) -> [Range<Int>] {
        guard let last = phrase.parts.last else { return [] }
        return tokens.indices.dropLast(last.offset).compactMap { start in
            guard phrase.parts.allSatisfy({ $0.word.relation(to: tokens[start + $0.offset].key) != nil }) else {
                return nil
            }
            return tokens[start].range
                .lowerBound..<range(of: tokens[start + last.offset], matching: last.word).upperBound
        }
    }
}
