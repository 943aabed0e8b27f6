/// One word or phrase of a query, folded, with the ways in which it may match.
struct Term: BitwiseCopyable {
    /// How many typos are forgiven.
    struct Tolerance: BitwiseCopyable, Equatable {
        /// Gives the tolerance for a word of so many letters.
        typealias Rule = (_ letters: Int) -> Tolerance

        /// The longest term whose match, wherever it starts in half a window, still ends within the window.
        static var longestTerm: Int { 28 }

        // These are narrow so that a term is cheap to copy.
        private let (whole, wrong, unfinished): (UInt8, UInt8, UInt8)
        let onlySwaps: Bool

        /// In a whole word.
        @inline(__always) var typos: Int { Int(whole) }
        /// How many of those may be wrong or extra letters, as opposed to slips.
        @inline(__always) var wrongLetters: Int { Int(wrong) }
        /// In the start of a longer word.
        @inline(__always) var unfinishedTypos: Int { Int(unfinished) }

        init(typos: Int = 0, wrongLetters: Int = 0, unfinishedTypos: Int = 0, onlySwaps: Bool = false) {
            (whole, wrong, unfinished) = (UInt8(typos), UInt8(wrongLetters), UInt8(unfinishedTypos))
            self.onlySwaps = onlySwaps
        }

        /// The shorter the word, the more other words lie a typo away.
        static func usual(letters: Int) -> Tolerance {
            switch letters {
            case ..<3: Tolerance()
            case 3: Tolerance(typos: 1, onlySwaps: true)
            case 4: Tolerance(typos: 1, wrongLetters: 1)
            case 5: Tolerance(typos: 1, wrongLetters: 1, unfinishedTypos: 1)
            case 6, 7: Tolerance(typos: 2, wrongLetters: 1, unfinishedTypos: 1)
            case 8: Tolerance(typos: 2, wrongLetters: 2, unfinishedTypos: 1)
            default: Tolerance(typos: 2, wrongLetters: 2, unfinishedTypos: 2)
            }
        }

        /// For "did you mean", where a far guess is better than none.
        static func generous(letters: Int) -> Tolerance {
            let typos = min((letters - 1) / 2, 3)
            return Tolerance(
                typos: typos, wrongLetters: typos, unfinishedTypos: usual(letters: letters).unfinishedTypos)
        }
    }

    /// Shorter terms are contractions of too many texts by chance.
    static var shortestContraction: Int { 5 }

    let units: Units
    private(set) var tolerance = Tolerance()
    private(set) var mayAbbreviate = false
    private(set) var mayContract = false
    private(set) var maySound = false
    private(set) var hasSlash = false
    /// Whether it was typed in capitals, as initials are.
    var isCapitals = false
    /// Whether it was typed after a dot, as an extension is.
    var followsDot = false
    /// The other texts that it stands for. Its pattern owns them, and those that span folders come last.
    var forms = UnsafeBufferPointer<Form>(start: nil, count: 0)
    /// Among other terms a whole word is the best place to match. Alone, the start of the field is.
    var prefersWholeWords = false
    /// How often the query has this term. It is matched once, and counts that many times.
    var repeats: Int32 = 1

    /// Creates a term that must appear as it is.
    init(literal units: Units) { (self.units, hasSlash) = (units, units.contains(where: \.partsFolders)) }

    /// Creates a term that may be abbreviated and, unless it has a digit, misspelt.
    init(word units: Units, tolerance: Tolerance.Rule) {
        self.init(literal: units)
        maySound = units.count < 63 && units.allSatisfy { $0 < 0x80 } && units.contains(where: \.isLatin)
        let letters = units.letterCount
        mayAbbreviate = letters == units.count && letters > 1 && letters <= 64
        guard units.count <= Tolerance.longestTerm, !units[0].isSymbol, !units.contains(where: \.isDigit) else {
            return
        }
        self.tolerance = tolerance(letters)
        mayContract = mayAbbreviate && letters >= Self.shortestContraction
    }

    /// Creates a term for a query of several words, which forgives one typo in a field that is nothing else.
    init(wholeQuery units: Units) {
        self.init(literal: units)
        tolerance = Tolerance(typos: 1, wrongLetters: 1)
    }

    /// The best place where this term matches in `field`, if that costs no more than `limit`.
    func match(in field: Name, limit: Int = Cost.noMatch) -> TermMatch {
        var best = literalMatch(in: field)
        if best.cost > Cost.wordStart { improve(&best, in: field, limit: min(limit, best.cost)) }
        return best.cost <= limit ? best : .none
    }

    /// No looser match costs less than this.
    @inline(__always)
    var leastLooseCost: Int {
        mayAbbreviate || !forms.isEmpty
            ? Cost.wordStart : maySound ? Cost.sounded : tolerance.typos > 0 ? Cost.slip : Cost.noMatch &+ 1
    }

    @inline(__always) var isLiteral: Bool { !mayAbbreviate && !maySound && tolerance.typos == 0 && forms.isEmpty }

    @inline(__always)
    func literalMatch(in field: Name) -> TermMatch {
        guard field.isIdentifier else { return literalMatch(in: field.units) }
        return field.isPath ? literalMatch(inPath: field) : literalMatch(inIdentifier: field)
    }

    /// Tries each looser way to match that could cost less than `best`, and no more than `limit`.
    @inline(__always)
    func improve(_ best: inout TermMatch, in field: Name, limit: Int, readsFolders: Bool = true) {
        if field.isPath {
            improve(&best, inPath: field, limit: limit, readsFolders: readsFolders)
        } else {
            improve(&best, inPart: field, limit: limit)
        }
        if forms.last?.kind.spansFolders == true {
            improve(&best, byFormsIn: field, limit: limit, spanningFolders: true)
        }
    }

    /// The same for a text that is no path, or for one part of a path.
    @inline(__always)
    func improve(_ best: inout TermMatch, inPart part: Name, limit: Int) {
        let text = part.units
        if maySound, part.traits.has(.sounds), !text.isEmpty {
            if limit >= Cost.sounded { best.keep(soundMatch(in: text, limit: limit)) }
            // Most such texts have no Latin letter, and need no more.
            if text.count <= 64, !text.hasLatinOrDigit, forms.allSatisfy({ $0.kind == .inflection }) { return }
        }
        if mayAbbreviate {
            if part.isIdentifier { best.keep(abbreviationMatch(inIdentifier: part)) }
            if !part.isIdentifier || text.count > 64 { best.keep(abbreviationMatch(in: text)) }
        }
        if !forms.isEmpty { improve(&best, byFormsIn: part, limit: limit, spanningFolders: false) }
        if tolerance.typos > 0, best.cost > Cost.slip, limit >= Cost.slip {
            best.keep(part.isIdentifier ? typoMatch(inIdentifier: part) : typoMatch(in: text))
        }
        if mayContract, best.cost > Cost.contraction, limit >= Cost.contraction {
            best.keep(contractionMatch(in: text))
        }
    }

    @inline(never)
    private func improve(_ best: inout TermMatch, byFormsIn name: Name, limit: Int, spanningFolders: Bool) {
        for index in forms.indices where forms[index].kind.spansFolders == spanningFolders {
            let limit = min(limit, best.cost)
            guard forms[index].cost <= limit, name.traits.has(forms[index].needs),
                forms[index].kind != .inflection || forms[index].term.literalMatch(in: name.units).exists
            else { continue }
            var match = forms[index].match(in: name, limit: limit)
            match.form = Int16(clamping: index)
            best.keep(match)
        }
    }
}

/// Where and how well a term matches in a field.
struct TermMatch: BitwiseCopyable {
    enum Kind: BitwiseCopyable, Equatable {
        case literal
        case misspelt
        case abbreviation(AbbreviationStyle)
        case contraction
        /// Letters in their order, from anywhere in a path or an identifier before the end.
        case scattered
        /// In another script.
        case sounded
    }

    @inline(__always) static var none: TermMatch { TermMatch(cost: Cost.noMatch, start: 0, end: 0, kind: .literal) }

    var cost: Int
    var start: Int
    var end: Int
    var kind: Kind
    var shape = Shape.other
    var isWholeWord = false
    /// Whether it takes a rare spelling of another script.
    var isUnusual = false
    /// Which of the term's forms matched, if it was not the term itself.
    var form: Int16?

    @inline(__always) var exists: Bool { cost != Cost.noMatch }

    /// Takes `other` if it costs less.
    @inline(__always)
    mutating func keep(_ other: TermMatch) {
        if other.cost < cost { self = other }
    }
}

extension TermMatch {
    /// Creates a match of all the text from `start`, where a word starts, to `end`.
    @inline(__always)
    init(_ kind: Kind, cost: Int, from start: Int, to end: Int, in field: Units) {
        self.init(cost: cost, start: start, end: end, kind: kind)
        isWholeWord = field.isWordEdge(end)
        if start == 0 {
            shape = end == field.count ? .exact : .prefix
        } else {
            shape = isWholeWord ? .wordsTogether : .startsTogether
        }
    }
}
