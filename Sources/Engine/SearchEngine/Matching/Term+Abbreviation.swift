/// A rule for taking a term's letters from the starts of several words.
enum AbbreviationStyle: BitwiseCopyable {
    /// One letter of each word in turn: `nyc`.
    case initials
    /// Two letters or more of each word in turn, and any number of the last: `sanfr`, `sanf`.
    case firm
    /// Any number of letters, and single words may be passed over: `riojan`. It starts at the field's first word.
    case loose
}

/// The text from one word's start on, as bit masks, in which every way to abbreviate is followed at once.
private struct WordWindow {
    let text: Units
    let starts: UInt64
    /// Letters that a firm abbreviation may end a word's part on: any but the first of a longer word.
    let firmEnds: UInt64

    @inline(__always)
    init(_ field: Units, at start: Int) {
        text = field.window(at: start)
        let letters = text.wordPositions
        starts = letters & ~(letters &<< 1)
        firmEnds = ~(starts & letters &>> 1)
    }

    /// The start of the word after each of `positions`. The addition carries each bit up to the next start.
    @inline(__always)
    func nextWords(after positions: UInt64) -> UInt64 {
        let next = positions &<< 1
        return ((next & ~starts) &+ ~starts | next) & starts
    }

    /// Where letter `index` of `term` can be, if the letter before it is at one of `positions`.
    @inline(__always)
    func step(_ positions: UInt64, to index: Int, of term: Units, _ style: AbbreviationStyle) -> UInt64 {
        var (sameWord, laterWord) = (positions &<< 1, nextWords(after: positions))
        switch style {
        case .initials: sameWord = 0
        case .firm: laterWord = nextWords(after: positions & firmEnds)
        case .loose: laterWord |= nextWords(after: laterWord)
        }
        // A number is never put together from two.
        if term[index].isDigit, term[index &- 1].isDigit { laterWord = 0 }
        return (sameWord | laterWord) & text.positions(of: term[index])
    }

    /// Where the last letter of `term` can be.
    @inline(__always)
    func ends(of term: Units, _ style: AbbreviationStyle) -> UInt64 {
        var (positions, index): (UInt64, Int) = (1, 1)
        while index < term.count, positions != 0 {
            positions = step(positions, to: index, of: term, style)
            index &+= 1
        }
        return positions
    }
}

extension Term {
    /// The best way to read the term as the starts of several words within 64 letters.
    func abbreviationMatch(in field: Units) -> TermMatch {
        var best = TermMatch.none
        forEachWordWithFirstLetter(in: field) { start in
            let window = WordWindow(field, at: start)
            if window.starts == 1 { return true }

            @inline(__always) func match(_ ends: UInt64, _ style: AbbreviationStyle, cost: Int) -> TermMatch {
                let end = start &+ ends.trailingZeroBitCount &+ 1
                let shape: Shape = start == 0 && style != .loose ? .prefix : .other
                if ends == 0 { return .none }
                return TermMatch(cost: cost, start: start, end: end, kind: .abbreviation(style), shape: shape)
            }

            let isFirstWord = start == 0 || (start <= 64 && field.window(at: 0, most: start).wordPositions == 0)
            let loose = isFirstWord ? window.ends(of: units, .loose) : 0
            if isFirstWord, loose == 0 { return true }
            let firm = window.ends(of: units, .firm)
            if isFirstWord, start &+ window.text.count == field.count {
                let lastWord = UInt64.max &<< UInt64(63 &- window.starts.leadingZeroBitCount)
                best.keep(match(firm & window.firmEnds & lastWord, .firm, cost: Cost.abbreviationOfEveryWord))
                best.keep(
                    match(window.ends(of: units, .initials) & lastWord, .initials, cost: Cost.abbreviationOfEveryWord))
            }
            best.keep(match(firm, .firm, cost: Cost.abbreviation))
            best.keep(match(loose, .loose, cost: Cost.looseAbbreviation))
            return best.cost > Cost.abbreviation
        }
        return best
    }

    /// The positions, counted from the start of `match`, of the letters that an abbreviation took.
    func abbreviatedLetters(of match: TermMatch, _ style: AbbreviationStyle, in field: Units) -> UInt64 {
        let window = WordWindow(field, at: match.start)
        var reached: [UInt64] = [1]
        for index in 1..<units.count { reached.append(window.step(reached[index - 1], to: index, of: units, style)) }
        var letter: UInt64 = 1 << (match.end - match.start - 1)
        var letters = letter
        for index in (1..<units.count).reversed() {
            while let position = reached[index - 1].popLowestBit() {
                guard window.step(1 << position, to: index, of: units, style) & letter != 0 else { continue }
                letter = 1 << position
                break
            }
            letters |= letter
        }
        return letters
    }
}
