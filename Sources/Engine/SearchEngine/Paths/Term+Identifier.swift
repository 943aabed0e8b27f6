extension Term {
    /// As `literalMatch`, where a capital or a digit may start a word too, and a name is whole without its extension.
    func literalMatch(inIdentifier name: Name) -> TermMatch {
        var match = literalMatch(in: name.units)
        guard match.exists else { return match }
        let (text, length) = (name.units.window(at: 0), units.count)
        if length < text.count {
            var (places, index) = (text.positions(of: units[0]), 1)
            while index < length {
                places &= text.positions(of: units[index]) &>> UInt64(index)
                index &+= 1
            }
            let (symbols, dots) = (~text.wordPositions, text.positions(of: Alphabet.dot))
            let edges = name.starts | symbols | symbols &<< 1 | 1
            let (starts, wholes) = (places & edges, places & edges & edges &>> UInt64(length))
            var best = wholes != 0 && (prefersWholeWords || starts & 1 == 0) ? wholes : starts
            if followsDot, starts & dots &<< 1 != 0 { best = starts & dots &<< 1 }
            if best != 0 {
                let start = best.trailingZeroBitCount
                match = TermMatch(.literal, cost: Cost.wordStart, from: start, to: start &+ length, in: name.units)
                if wholes &>> UInt64(start) & 1 != 0, start &+ length < 64, !match.isWholeWord {
                    (match.isWholeWord, match.shape) = (true, start == 0 ? .prefix : .wordsTogether)
                }
            }
        }
        match.markWholeStem(of: name.units, leafStart: 0)
        return match
    }

    /// The best way to take the term's letters, in order, from the first 64 units of an identifier.
    func abbreviationMatch(inIdentifier name: Name) -> TermMatch {
        guard name.units.count > units.count else { return .none }
        let walk = IdentifierWalk(name)
        let anyhow = walk.ends(of: units, from: walk.starts) { IdentifierWalk.after($0) }
        guard anyhow != 0 else { return .none }

        let stem = walk.text.wordPositions & ~(.max << UInt64(name.units.stemLength))
        let lastWord = UInt64.max << UInt64(max(0, 63 &- (walk.starts & stem).leadingZeroBitCount))
        let lastLetter = UInt64.max << UInt64(max(0, 63 &- stem.leadingZeroBitCount))
        let first = walk.starts & (0 &- walk.starts)

        @inline(__always) func match(_ ends: UInt64, cost: Int, shape: Shape) -> TermMatch {
            TermMatch(cost: cost, start: 0, end: ends.trailingZeroBitCount &+ 1, kind: .scattered, shape: shape)
        }

        let inTurn = walk.ends(of: units, from: first) { walk.nextWords(after: $0) }
        if inTurn & lastWord != 0 {
            let initials =
                walk.ends(of: units, from: first, staysInWord: false) { walk.nextWords(after: $0) } & lastWord & stem
            if initials != 0 {
                let isAsTyped = isCapitals && walk.starts & stem & ~(stem &<< 1) == first
                return match(
                    initials, cost: isAsTyped ? Cost.wordStart : Cost.abbreviationOfEveryWord, shape: .sameWords)
            }
            let whole = inTurn & lastLetter & stem
            return match(
                whole != 0 ? whole : inTurn & lastWord, cost: Cost.abbreviationOfEveryWord,
                shape: whole != 0 && stem.nonzeroBitCount == units.count ? .exact : .prefix)
        }
        if inTurn != 0 { return match(inTurn, cost: Cost.abbreviation, shape: .prefix) }
        let neighbours = walk.ends(of: units, from: walk.starts) { walk.nextWords(after: $0) }
        if neighbours != 0 { return match(neighbours, cost: Cost.abbreviation, shape: .other) }
        guard units.count > 2 else { return .none }

        let passable = walk.vowelsAndSymbols
        let lastConsonant = UInt64.max << UInt64(max(0, 63 &- (stem & (~passable | walk.starts)).leadingZeroBitCount))
        let skeleton = walk.ends(of: units, from: first) { positions in
            let next = positions &<< 1
            return ((next & passable) &+ passable) ^ passable
        }
        if skeleton & lastConsonant != 0 {
            return match(skeleton & lastConsonant, cost: Cost.skipping, shape: .sameWords)
        }
        let skipping = walk.ends(of: units, from: first) { IdentifierWalk.after($0) & walk.starts }
        if skipping & lastLetter & stem != 0, units.count >= Self.shortestContraction {
            return match(skipping & lastLetter & stem, cost: Cost.skipping, shape: .sameWords)
        }
        if skipping != 0 { return match(skipping, cost: Cost.looseAbbreviation, shape: .prefix) }
        if skeleton != 0, units.count >= Self.shortestContraction {
            return match(skeleton, cost: Cost.looseAbbreviation, shape: .prefix)
        }
        let fromFirst = walk.ends(of: units, from: first) { IdentifierWalk.after($0) }
        return match(
            fromFirst != 0 ? fromFirst : anyhow, cost: Cost.contraction, shape: fromFirst != 0 ? .prefix : .other)
    }

    /// As `typoMatch`, from any of an identifier's words.
    func typoMatch(inIdentifier name: Name) -> TermMatch {
        var best = typoMatch(in: name.units)
        let text = name.units.window(at: 0)
        var humps = name.starts & text.wordPositions &<< 1 & text.positions(of: units[0])
        while let start = humps.popLowestBit() { best.keep(typoMatch(in: name.units, from: start)) }
        if best.exists { best.markWholeStem(of: name.units, leafStart: 0) }
        return best
    }
}

extension TermMatch {
    /// Takes a match of all of a file's name but its extensions as exact.
    @inline(__always)
    mutating func markWholeStem(of text: Units, leafStart: Int) {
        guard shape == .prefix, end > leafStart else { return }
        if end == text.count || text[end] == Alphabet.dot || (end &+ 1 == text.count && text[end].partsFolders) {
            shape = .exact
        }
    }
}

/// A window of text and the starts of its words, in which every way to take a term's letters is followed at once.
struct IdentifierWalk {
    let text: Units
    let starts: UInt64

    @inline(__always) init(_ name: Name) { (text, starts) = (name.units.window(at: 0), name.starts) }

    /// For text in which only symbols part words.
    @inline(__always)
    init(window: Units) { (text, starts) = (window, window.wordPositions & ~(window.wordPositions &<< 1)) }

    /// Every position after the first of these.
    @inline(__always)
    static func after(_ positions: UInt64) -> UInt64 { 0 &- (positions & (0 &- positions)) &<< 1 }

    /// The start of the word after each of `positions`. The addition carries each bit up to the next start.
    @inline(__always)
    func nextWords(after positions: UInt64) -> UInt64 {
        let next = positions &<< 1
        return ((next & ~starts) &+ ~starts | next) & starts
    }

    var vowelsAndSymbols: UInt64 {
        text.positions(of: 0x61) | text.positions(of: 0x65) | text.positions(of: 0x69) | text.positions(of: 0x6F)
            | text.positions(of: 0x75) | ~text.wordPositions
    }

    /// Where a term's last letter can be, if each letter follows the one before or is where `jumps` leads from it.
    @inline(__always)
    func ends(of term: Units, from firsts: UInt64, staysInWord: Bool = true, jumps: (UInt64) -> UInt64) -> UInt64 {
        var (positions, index) = (firsts & text.positions(of: term[0]), 1)
        while index < term.count, positions != 0 {
            var reached = jumps(positions)
            if term[index].isDigit, term[index &- 1].isDigit {
                // No digit is left out of a number, and a number by itself is never put together from two.
                let isNumber = term.digitPositions.nonzeroBitCount == term.count
                reached &= isNumber ? 0 : nextWords(after: positions & ~(text.digitPositions &>> 1))
            }
            if staysInWord { reached |= positions &<< 1 }
            positions = reached & text.positions(of: term[index])
            index &+= 1
        }
        return positions
    }
}
