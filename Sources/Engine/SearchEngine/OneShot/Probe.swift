import CSearchKernels

/// Quick tests for a pattern's longest term, which stand in for signatures where there is no index.
struct Probe: ~Copyable {
    /// The term, cut so short that a match fits in half a window, and then the letters of each of its forms.
    private let texts: FoldedText
    /// The letters from a to z in any of those, once each, and each as a whole vector.
    private let plainLetters: Storage<UInt8>
    /// For each text, a bit for each of its letters from a to z.
    private let wanted: Storage<UInt32>
    private let wrongLetters: Int
    private let typos: Int
    /// Whether the term is several letters from a to z, and nothing else.
    private let isWord: Bool
    private let hasWholeQuery: Bool
    /// Whether the term has three letters, and its only typo is a swap.
    private let onlySwaps: Bool
    private let mayContract: Bool
    /// What a text in another script must be typed with, if one can match.
    private let sounds: (letters: UInt32, first: UInt32, mayLackOne: Bool)?
    private let scalarLetters = ScalarLetters()

    init(_ pattern: Pattern) {
        let longest = pattern.terms.first
        let forms = longest?.forms.map { $0.term.units.filter { !$0.isSymbol } } ?? []
        let all = ([longest.map { Array($0.units) } ?? []] + forms).map { $0.prefix(Term.Tolerance.longestTerm) }
        var texts = FoldedText()
        for units in all { texts.append(units: units) }
        self.texts = texts
        plainLetters = Storage(
            Set(all.joined()).filter(\.isLatin).flatMap { repeatElement(UInt8($0), count: Int(searchKernelWidth)) })
        wanted = Storage(all.map { Self.letters(in: $0) })
        wrongLetters = max(longest?.tolerance.wrongLetters ?? 0, pattern.wholeQuery?.tolerance.wrongLetters ?? 0)
        typos = max(longest?.tolerance.typos ?? 0, pattern.wholeQuery?.tolerance.typos ?? 0)
        (isWord, hasWholeQuery) = (all[0].count > 1 && all[0].allSatisfy(\.isLatin), pattern.wholeQuery != nil)
        onlySwaps = all[0].count == 3 && longest?.tolerance.onlySwaps == true && pattern.wholeQuery == nil
        mayContract = longest?.mayContract == true
        let sounded = longest.map { [$0] + $0.forms.map(\.term) }?.filter(\.maySound) ?? []
        sounds =
            sounded.isEmpty
            ? nil
            : sounded.reduce((.max, .max, false)) {
                (
                    $0.0 & Self.letters(in: $1.units), $0.1 & Self.letters(in: $1.units.prefix(1)),
                    $0.2 || $1.mayMisspellSounds
                )
            }
    }

    private static func letters(in units: some Sequence<UInt16>) -> UInt32 {
        units.reduce(0) { $1.isLatin ? $0 | 1 << UInt32($1 - 0x61) : $0 }
    }

    /// A sieve that lets through every line that this may.
    func lineSieve() -> LineSieve? {
        let own = wanted[0]
        let inForms = (0..<wanted.count).map { (own & ~wanted[$0]).nonzeroBitCount }
        let inSounds = sounds.map { (own & ~$0.letters).nonzeroBitCount + ($0.mayLackOne ? 1 : 0) }
        return LineSieve(letters: own, mostAbsent: max(wrongLetters, inForms.max() ?? 0, inSounds ?? 0))
    }

    /// How many bytes from a line's start `mayMatch(unfolded:)` may read, whatever the line's length.
    @inline(__always) static var reach: Int { 80 }

    /// Whether a line is worth folding.
    @inline(__always)
    func mayMatch(unfolded line: UnsafeBufferPointer<UInt8>) -> Bool {
        guard let bytes = line.baseAddress, line.count > 0, line.count <= 64 else { return true }
        // With a fixed width, no branch depends on the line's length.
        return line.count <= 32
            ? mayMatch(bytes, count: line.count, width: 32) : mayMatch(bytes, count: line.count, width: 64)
    }

    @inline(__always)
    private func mayMatch(_ bytes: UnsafePointer<UInt8>, count: Int, width: Int) -> Bool {
        let inside = UInt64.max &>> UInt64(truncatingIfNeeded: 64 &- count)
        let letterCount = plainLetters.count / Int(searchKernelWidth)
        var present = searchKernelLetters(bytes, count, plainLetters.base, letterCount)
        if width > 32 { present |= searchKernelLetters(bytes + 32, count &- 32, plainLetters.base, letterCount) }
        @inline(__always) func positions(_ first: UInt8, _ last: UInt8) -> UInt64 {
            searchKernelBytePositions(bytes, width, 0, first, last &- first) & inside
        }
        if isEnough(present) {
            guard isWord, count < 64, positions(0x20, 0x7E) == inside, !hasLettersOfForm(present) else { return true }
            let (spaces, letters) = (positions(0x20, 0x20), positions(0x41, 0x5A) | positions(0x61, 0x7A))
            let starts = letters & ~(letters &<< 1) | positions(0x41, 0x5A)
            // Folding would join the spaces, and so move the letters.
            return spaces & spaces &<< 1 != 0
                || mayMatch(starts: starts, isOneWord: starts == 1 && letters == inside) {
                    searchKernelBytePositions(bytes, width, 0x20, UInt8(truncatingIfNeeded: $0), 0) & inside
                }
        }
        // Nothing from Armenian to Tibetan stands for a letter from a to z.
        var leads = positions(0xC2, 0xFF)
        if leads == 0 { return false }
        leads &= ~positions(0xD5, 0xE0)
        // Most Greek and Cyrillic words are ruled out by their first letters.
        let letters = positions(0xCE, 0xD1)
        // A few of the signs among them end in one of these bytes, and may come before a word.
        let inner = letters & (letters & ~((positions(0x84, 0x87) | positions(0xB6, 0xB6)) &>> 1)) &<< 2
        let more = scalarLetters.read(bytes, leads: leads & ~inner)
        present |= more.written
        if isEnough(present) { return true }
        guard let sounds, more.spoken != 0, sounds.first & ~(present | more.firsts) == 0 else { return false }
        let absent = sounds.letters & ~(present | more.spoken | scalarLetters.read(bytes, leads: inner).spoken)
        return absent & (sounds.mayLackOne ? absent &- 1 : .max) == 0
    }

    /// Whether a line in ASCII has the term anywhere, its letters in order from a word's start, or a misspelling of it.
    @inline(__always)
    private func mayMatch(starts: UInt64, isOneWord: Bool, positions: (UInt16) -> UInt64) -> Bool {
        let term = texts.all[0]
        var (together, index) = (positions(term[0]), 1)
        var inOrder = together & starts
        while index < term.count {
            let letter = positions(term[index])
            (together, inOrder) = (together &<< 1 & letter, IdentifierWalk.after(inOrder) & letter)
            index &+= 1
        }
        if together | (isOneWord && !mayContract ? 0 : inOrder) != 0 { return true }
        if onlySwaps {
            let (first, second, third) = (positions(term[0]), positions(term[1]), positions(term[2]))
            return starts & (second & first &>> 1 & third &>> 2 | first & third &>> 1 & second &>> 2) != 0
        }
        let edits = EditDistance(from: term, starts: hasWholeQuery ? .max : starts, most: typos, positions: positions)
        return typos > 0 && edits.ends(within: typos) != 0
    }

    @inline(__always)
    private func isEnough(_ present: UInt32) -> Bool {
        var absent = wanted[0] & ~present
        if wrongLetters > 0 { absent &= absent &- 1 }
        if wrongLetters > 1 { absent &= absent &- 1 }
        return absent == 0 || wrongLetters > 2 || hasLettersOfForm(present)
    }

    @inline(__always)
    private func hasLettersOfForm(_ present: UInt32) -> Bool {
        var index = 1
        while index < wanted.count, wanted[index] & ~present != 0 { index &+= 1 }
        return index < wanted.count
    }

    /// Whether a record is worth ranking: it has every letter, or some part of it is few enough typos away.
    @inline(__always)
    func mayMatch(_ record: Fields) -> Bool {
        // One letter is found as quickly by the matcher.
        if texts.all[0].count == 1 { return true }
        var index = 0
        while sounds != nil, index < record.count {
            if record.traits(index).has(.sounds) { return true }
            index &+= 1
        }
        let (text, term) = (record.joined, texts.all[0])
        let absent = Self.absent(term, from: text)
        if absent == 0 { return true }
        index = 1
        while index < texts.count {
            if Self.absent(texts.all[index], from: text) == 0 { return true }
            index &+= 1
        }
        if absent.nonzeroBitCount > wrongLetters { return false }
        var base = 0
        while base < text.count {
            let edits = EditDistance(from: term, to: text.window(at: base, most: 63), starts: .max, most: typos)
            if edits.ends(within: typos) != 0 { return true }
            base &+= base &+ 63 < text.count ? 32 : 63
        }
        return false
    }

    /// A bit for each of the term's units that is nowhere in `text`.
    @inline(__always)
    private static func absent(_ term: Units, from text: Units) -> UInt64 {
        var (absent, base) = (~(UInt64.max << term.count), 0)
        while base < text.count {
            let window = text.window(at: base)
            var (bit, index): (UInt64, Int) = (1, 0)
            while index < term.count {
                absent &= window.positions(of: term[index]) == 0 ? .max : ~bit
                (bit, index) = (bit &<< 1, index &+ 1)
            }
            base &+= 64
        }
        return absent
    }
}
