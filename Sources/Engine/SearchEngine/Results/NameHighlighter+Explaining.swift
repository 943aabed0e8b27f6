extension NameHighlighter {
    func rank(_ fieldRanks: [Int]) -> Rank? {
        let ranker = Ranker(pattern, fieldRanks: fieldRanks)
        return ranker.rank(folded.all)
    }

    /// - Parameter fields: The name of each text.
    func explanations(fields: [String]) -> [SearchExplanation.Match] {
        func explain(_ term: Term, _ placed: Ranker.Placed, marked: [Range<Int>]) -> SearchExplanation.Match {
            SearchExplanation.Match(
                word: String(folded: Array(term.units)), field: fields[placed.field],
                text: TracedText(texts[placed.field]).highlight(marked).matches.map(String.init),
                reason: term.reason(for: placed.match, in: folded.all.name(placed.field)), cost: placed.match.cost)
        }
        if let whole = wholeQueryMatch, let term = pattern.wholeQuery {
            return [explain(term, whole, marked: [whole.match.start..<whole.match.end])]
        }
        return pattern.terms.map { term in
            let placed = ranker.place(term, in: folded.all)
            return explain(
                term, placed, marked: term.markedUnits(in: folded.all.name(placed.field), limit: Cost.noMatch))
        }
    }
}

extension Term {
    fileprivate func reason(for match: TermMatch, in name: Name) -> String {
        let way =
            switch (match.form.map { forms[Int($0)].kind }, match.kind) {
            case (.spelling, _): "in another spelling"
            case (.unpunctuated, _): "without its punctuation"
            case (.continuation, _): "half typed"
            case (.initials, _): "by initial consonants"
            case (.romanised, _), (nil, .sounded): "in another script"
            case (.inflection, _): "in another form"
            case (.synonym, _): "as a synonym"
            case (.digits, _): "with other separators"
            case (.file, _): "as a shortened path"
            case (nil, .misspelt): "with a typo"
            case (nil, .abbreviation), (nil, .scattered): "as an abbreviation"
            case (nil, .contraction): "as a contraction"
            case (nil, .literal):
                match.isWholeWord
                    ? "as a word"
                    : match.cost == Cost.wordStart || name.units.isWordEdge(match.start)
                        ? "at the start of a word" : "inside a word"
            }
        return match.end < name.folderLength ? way + ", in a folder" : way
    }
}
