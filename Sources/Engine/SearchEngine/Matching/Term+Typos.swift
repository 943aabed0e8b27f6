extension Term {
    /// The cheapest way to read the term as a misspelling of a word, or of a word's start.
    func typoMatch(in field: Units) -> TermMatch {
        var best = TermMatch.none
        // How far from its start a match can end.
        let reach = (UInt64(2) &<< (2 &* tolerance.typos) &- 1) &<< (units.count &- tolerance.typos)
        var base = 0
        while base &+ units.count &- tolerance.typos <= field.count, base < field.count {
            // A window is one short of 64, to leave a bit for the place after its last letter.
            let window = field.window(at: base, most: 63)
            let isLast = base &+ window.count == field.count
            let letters = window.wordPositions
            var starts = letters & ~(letters &<< 1) & (isLast ? .max : 0xFFFF_FFFF)
            if !field.isWordEdge(base) { starts &= ~1 }
            let edits = EditDistance(from: units, to: window, starts: starts, most: tolerance.typos)
            let wholeWords = edits.ends(within: tolerance.typos) & ~(letters & letters &<< 1)
            let ends = wholeWords | edits.ends(within: tolerance.unfinishedTypos)
            while ends != 0, let offset = starts.popLowestBit() {
                if ends &>> UInt64(offset) & reach != 0 { best.keep(typoMatch(in: field, from: base &+ offset)) }
            }
            if isLast { break }
            base &+= 32
        }
        return best
    }

    /// The cheapest way to read the term as a misspelling of the text that starts at `start`.
    func typoMatch(in field: Units, from start: Int, toEnd: Bool = false) -> TermMatch {
        var reader = TypoReader(term: units, tolerance: tolerance, field: field, start: start, toEnd: toEnd)
        reader.read(from: 0, at: start, typos: 0, wrongLetters: 0, cost: 0)
        if reader.bestCost == Cost.noMatch { return .none }
        return TermMatch(.misspelt, cost: reader.bestCost, from: start, to: reader.bestEnd, in: field)
    }
}

/// Reads a term against a text from left to right, and tries each kind of typo where they differ.
private struct TypoReader {
    let term: Units
    let tolerance: Term.Tolerance
    let field: Units
    let start: Int
    let toEnd: Bool
    var bestCost = Cost.noMatch
    var bestEnd = 0

    mutating func read(from index: Int, at position: Int, typos: Int, wrongLetters: Int, cost: Int) {
        var (index, position) = (index, position)
        while index < term.count, position < field.count, term[index] == field[position] {
            index &+= 1
            position &+= 1
        }
        if index == term.count {
            if toEnd ? position == field.count : field.isWordEdge(position) { return offer(cost, end: position) }
            if !toEnd, typos <= tolerance.unfinishedTypos { offer(cost &+ Cost.unfinished, end: position) }
        }
        guard typos < tolerance.typos else { return }
        let cost = index == 0 && position == start ? cost &+ Cost.atFirstLetter : cost

        @inline(__always) func typo(typed: Int, meant: Int, _ price: Int) {
            let wrong = price == Cost.slip ? wrongLetters : wrongLetters &+ 1
            guard wrong <= tolerance.wrongLetters, cost &+ price < bestCost else { return }
            read(
                from: index &+ typed, at: position &+ meant, typos: typos &+ 1, wrongLetters: wrong, cost: cost &+ price
            )
        }

        if index &+ 1 < term.count, position &+ 1 < field.count, term[index] == field[position &+ 1],
            term[index &+ 1] == field[position], !term[index].isDigit, !field[position].isDigit
        {
            typo(typed: 2, meant: 2, Cost.slip)
        }
        if tolerance.onlySwaps { return }
        let mayChangeText = position < field.count && !field[position].isDigit
        if mayChangeText { typo(typed: 0, meant: 1, Cost.slip) }
        guard index < term.count else { return }
        let letter = term[index]
        if letter.isDigit { return }
        if mayChangeText, letter.isSymbol == field[position].isSymbol {
            typo(typed: 1, meant: 1, letter.isVowel && field[position].isVowel ? Cost.wrongVowel : Cost.wrongLetter)
        }
        typo(typed: 1, meant: 0, position > start && letter == field[position &- 1] ? Cost.slip : Cost.wrongLetter)
    }

    @inline(__always)
    private mutating func offer(_ cost: Int, end: Int) {
        if cost < bestCost { (bestCost, bestEnd) = (cost, end) }
    }
}
