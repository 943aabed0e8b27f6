/// The different words of a segment's records, in order. A word is known by its place here.
///
/// Only the first word of each run of sixteen is kept whole. The others keep what they add to the word before.
struct Lexicon: ~Copyable {
    /// Not private, for the same reason as `Postings.Extent`.
    struct Entry: BitwiseCopyable {
        var stem: Stem
        /// How many units the word has in common with the one before.
        var shared: UInt8
        private var bits: UInt8

        init(stem: Stem, shared: Int, kept: Int, isForeign: Bool) {
            (self.stem, self.shared, bits) = (stem, UInt8(shared), UInt8(kept) | (isForeign ? 0x80 : 0))
        }

        /// How many units are kept, which are the word's last.
        @inline(__always) var kept: Int { Int(bits & 0x7F) }
        /// Whether some record that is not in English has the word.
        @inline(__always) var isForeign: Bool { bits >= 0x80 }
    }

    @inline(__always) private static var runLength: Int { 16 }

    private var units = Storage<UInt16>()
    private var entries = Storage<Entry>()
    /// Each word's length, above a bit for each of its letters.
    private var outlines = Storage<UInt32>()
    /// The start of each run's first word, kept apart so that most steps of a lookup stay in the cache.
    private var heads = Storage<UInt64>()
    /// Where each run's units begin.
    private var offsets = Storage<UInt32>()
    /// The length of each run's shortest stem, or 0 if it has a foreign word.
    private var shortestStems = Storage<UInt8>()

    var count: Int { entries.count }

    /// Adds a word that follows all others in order.
    mutating func append(_ word: Units, after previous: Units?, isForeign: Bool) {
        var shared = 0
        if let previous {
            while shared < previous.count, shared < word.count, previous[shared] == word[shared] { shared += 1 }
        }
        if count % Self.runLength == 0 {
            heads.append(Self.heads(startingWith: word).lowerBound)
            offsets.append(UInt32(units.count))
            shortestStems.append(.max)
        }
        let (run, stem) = (count / Self.runLength, Stem(of: word))
        shortestStems[run] = min(shortestStems[run], isForeign ? 0 : UInt8(stem.length))
        let kept = word.rest(from: count % Self.runLength == 0 ? 0 : shared)
        for unit in kept { units.append(unit) }
        entries.append(Entry(stem: stem, shared: shared, kept: kept.count, isForeign: isForeign))
        outlines.append(UInt32(word.count) << 26 | Self.letters(of: word))
    }

    mutating func shrinkToFit() {
        units.shrinkToFit()
        entries.shrinkToFit()
        outlines.shrinkToFit()
        heads.shrinkToFit()
        offsets.shrinkToFit()
        shortestStems.shrinkToFit()
    }

    @inline(__always)
    func length(of word: Int) -> Int {
        entries[word].kept &+ (word % Self.runLength == 0 ? 0 : Int(entries[word].shared))
    }

    /// Lends `body` the text of a word.
    func withText<Output>(of word: Int, _ body: (Units) -> Output) -> Output {
        let text = Storage<UInt16>(uninitializedCount: Token.longestKey)
        return withExtendedLifetime(text) { body(spell(word, in: $0)) }
    }

    private func spell(_ word: Int, in text: borrowing Storage<UInt16>) -> Units {
        var offset = Int(offsets[word / Self.runLength])
        for place in word - word % Self.runLength...word {
            let kept = entries[place].kept
            text.copySixteens(from: units, at: offset, to: length(of: place) &- kept, count: kept)
            offset &+= kept
        }
        return Units(base: text.base, count: length(of: word))
    }

    private static func letters(of word: Units) -> UInt32 { word.reduce(0) { $0 | 1 << ($1 % 26) } }

    /// The heads of the words that start so, of which the least is this word's own.
    ///
    /// A head is the first eight bytes of a code for the units that orders as they do, and in which ASCII takes one byte.
    private static func heads(startingWith word: some Sequence<UInt16>) -> ClosedRange<UInt64> {
        var (head, room): (UInt64, Int) = (0, 64)
        for unit in word {
            let (marker, width): (UInt64, Int) = unit < 0x80 ? (0, 8) : unit < 0x7F00 ? (0x8000, 16) : (0xFF_0000, 24)
            room -= width
            // A shift by a negative amount drops what does not fit.
            head |= (marker | UInt64(unit)) << room
            if room <= 0 { break }
        }
        return head...head | .max >> (64 - room)
    }

    /// The run in which to start looking for the words that start with the first `length` units of `text`.
    ///
    /// It asks for the memory that is read first there.
    func run(before text: [UInt16], length: Int) -> Int {
        let head = Self.heads(startingWith: text[..<length]).lowerBound
        let past = (0..<heads.count).partitionPoint { run in
            guard heads[run] == head else { return heads[run] > head }
            let word = Units(base: units.base + Int(offsets[run]), count: self.length(of: run &* Self.runLength))
            let shared = word.sharedLength(with: text)
            return shared >= length || (shared < word.count && word[shared] > text[shared])
        }
        let run = max(0, past - 1)
        offsets.prefetch(run)
        shortestStems.prefetch(run)
        for word in [run, run + 1] { entries.prefetch(firstWord(ofRun: word)) }
        return run
    }

    @inline(__always) func firstWord(ofRun run: Int) -> Int { run &* Self.runLength }

    /// Asks for the text of a run.
    @inline(__always)
    func prefetchText(ofRun run: Int) {
        if run < offsets.count { for line in 0..<3 { units.prefetch(Int(offsets[run]) &+ 32 &* line) } }
    }

    /// Calls `body` with words that start with the first `length` units of a spelling, and how many they have of them all.
    ///
    /// Those that can be no form or completion of it may be left out.
    @inline(__always)
    func forEachWord(
        like spelling: QueryWord.Spelling, length: Int, fromRun run: Int,
        _ body: (_ word: Int, _ shared: Int, Entry) -> Void
    ) {
        guard run < offsets.count else { return }
        let (text, next) = (spelling.units, firstWord(ofRun: run &+ 1))
        var first = firstWord(ofRun: run)
        var (word, offset, shared, isInside) = (first, Int(offsets[run]), 0, false)
        while word < count {
            let entry = entries[word]
            offset &+= entry.kept
            if Int(entry.shared) < shared {
                shared = Int(entry.shared)
            } else if Int(entry.shared) == shared || word == first {
                // The word would begin here if it were kept whole.
                let (base, end) = (offset &- self.length(of: word), min(self.length(of: word), text.count))
                while shared < end, units[base &+ shared] == text[shared] { shared &+= 1 }
            }
            if shared >= length {
                body(word, shared, entry)
                isInside = true
            } else if isInside || word >= next {
                return
            }
            word &+= 1
            guard isInside, shared < text.count || !spelling.isUnfinished else { continue }
            guard let stem = spelling.stem else { return }
            let unchanged = min(shared &+ 1, text.count)
            while word % Self.runLength != 0, word < count, case let entry = entries[word],
                Int(entry.shared) >= unchanged, entry.stem != stem, !entry.isForeign
            {
                (word, offset) = (word &+ 1, offset &+ entry.kept)
            }
            guard word % Self.runLength == 0, word < count, shortestStems[word / Self.runLength] > stem.length else {
                continue
            }
            let useful = usefulRun(from: word / Self.runLength, for: spelling, stem: stem, length: length)
            first = firstWord(ofRun: useful)
            (word, offset, shared) = (first, Int(offsets[useful]), 0)
        }
    }

    /// Passes over the runs in which `forEachWord` would find nothing that is wanted. A short word starts thousands.
    private func usefulRun(from first: Int, for spelling: QueryWord.Spelling, stem: Stem, length: Int) -> Int {
        let last = Self.heads(startingWith: spelling.units[..<length]).upperBound
        let longer = Self.heads(startingWith: spelling.units)
        var run = first
        while run &+ 1 < heads.count, heads[run] <= last, shortestStems[run] > stem.length,
            !spelling.isUnfinished || heads[run &+ 1] < longer.lowerBound || heads[run] > longer.upperBound
        {
            run &+= 1
        }
        return run
    }

    /// Calls `body` with each word that `term` could be a misspelling of, or a misspelling of the start of.
    func forEachWord(near term: Term, isUnfinished: Bool, _ body: (_ word: Int, Units, TermMatch) -> Void) {
        let buffer = Storage<UInt16>(uninitializedCount: Token.longestKey)
        let typos = isUnfinished ? term.tolerance.unfinishedTypos : term.tolerance.typos
        let (wanted, shortest) = (Self.letters(of: term.units), UInt32(max(0, term.units.count - typos)))
        let (span, lacking): (UInt32, Int) = (
            isUnfinished ? 64 : UInt32(2 * typos), min(typos, term.tolerance.wrongLetters)
        )
        @inline(__always) func dropping(_ count: Int, of bits: UInt32) -> UInt32 {
            let one = count > 0 ? bits & (bits &- 1) : bits
            let two = count > 1 ? one & (one &- 1) : one
            return count > 2 ? two & (two &- 1) : two
        }
        for word in 0..<count {
            let outline = outlines[word]
            guard dropping(lacking, of: wanted & ~outline) == 0, outline &>> 26 &- shortest <= span,
                isUnfinished || dropping(typos, of: outline & ~wanted & 0x3FF_FFFF) == 0
            else { continue }
            let text = spell(word, in: buffer)
            let match = term.typoMatch(in: text, from: 0, toEnd: !isUnfinished)
            if match.exists { body(word, text, match) }
        }
    }
}
