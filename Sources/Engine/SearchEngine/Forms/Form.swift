/// Another text that a term stands for, such as its plural, and how that must match.
struct Form: BitwiseCopyable {
    enum Kind: BitwiseCopyable {
        /// The term with ü for ue, or the other way round. It may be anywhere.
        case spelling
        /// The term without its punctuation. It may be abbreviated too.
        case unpunctuated
        /// What the term may become at the next key of a Korean keyboard.
        case continuation
        /// The term as Hangul initials.
        case initials
        /// The term in Latin letters, at the start of a word.
        case romanised
        /// A whole word: a plural, a past tense or the like.
        case inflection
        /// Whole words that mean the same.
        case synonym
        /// The digits of a long number, which separators may come between.
        case digits
        /// The name of a file, with the `folders` and the `suffix` that were typed around it.
        case file

        /// Whether it reads a whole field, and not a path's parts one by one.
        @inline(__always) var spansFolders: Bool { self == .digits || self == .file }
    }

    var term: Term
    var kind: Kind
    var cost: Int
    /// What a text must be for the form to be tried.
    var needs: Traits
    /// Shortened folders, each with a slash after it.
    var folders: Units
    /// A dot and the start of an extension.
    var suffix: Units

    /// The best place for the form in `name`, if that costs no more than `limit`.
    func match(in name: Name, limit: Int) -> TermMatch {
        var match: TermMatch
        switch kind {
        case .spelling, .continuation, .unpunctuated:
            match = term.match(in: name, limit: limit &- cost)
        case .romanised, .inflection, .synonym:
            match = term.literalMatch(in: name)
            guard match.cost == Cost.wordStart, match.isWholeWord || kind == .romanised else { return .none }
        case .initials: match = term.initialsMatch(in: name.units)
        case .digits: match = term.digitsMatch(in: name.units)
        case .file: match = self.match(asFileIn: name)
        }
        if match.exists { match.cost &+= cost }
        return match
    }
}

extension Term {
    /// A shorter number is also in too many dates, versions and addresses by chance.
    @inline(__always) static var shortestJoinedNumber: Int { 6 }

    /// The first place where the term's digits appear, with or without separators between them.
    fileprivate func digitsMatch(in text: Units) -> TermMatch {
        var best = TermMatch.none
        for start in 0..<text.count where text[start] == units[0] && best.cost > Cost.wordStart {
            var (index, last) = (1, start)
            while index < units.count, let next = text.nextDigit(after: last), text[next] == units[index] {
                (index, last) = (index &+ 1, next)
            }
            guard index == units.count else { continue }
            let cost = text.isWordEdge(start) ? Cost.wordStart : Cost.insideWord
            best.keep(TermMatch(.literal, cost: cost, from: start, to: last &+ 1, in: text))
        }
        return best
    }
}

extension Units {
    /// Where the number at `position` goes on, past at most three separators, as in `(202) 555`.
    @inline(__always)
    func nextDigit(after position: Int) -> Int? {
        var next = position &+ 1
        while next < count, next &- position <= 3, self[next].separatesDigits { next &+= 1 }
        return next < count && self[next].isDigit ? next : nil
    }
}

extension UInt16 {
    /// Whether this is a space or one of `'(),-./:_`.
    @inline(__always)
    var separatesDigits: Bool {
        let place = self &- Alphabet.space
        return place < 64 && (0x8000_0000_0400_F381 as UInt64) &>> UInt64(place) & 1 != 0
    }
}
