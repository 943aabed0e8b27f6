/// The different words of a segment's records, in order. A word is known by its place here.
struct Lexicon: ~Copyable {
    /// Not private, for the same reason as `Postings.Extent`.
    struct Entry: BitwiseCopyable {
        var stem: Stem
        /// How many units the word has in common with the one before, so that a run of words is read without its text.
        var shared: UInt8
        /// The low byte of the unit after those.
        var next: UInt8
    }

    /// The start of one word in this many is kept apart, so that most steps of a lookup stay in the cache.
    @inline(__always) private static var stride: Int { 16 }

    private var words = FoldedText()
    private var entries = Storage<Entry>()
    /// Each word's length, above a bit for each of its letters.
    private var outlines = Storage<UInt32>()
    private var heads = Storage<UInt64>()

    var count: Int { words.count }

    /// The word, which is valid for as long as the lexicon is.
    @inline(__always) subscript(word: Int) -> Units { words.all[word] }

    /// Adds a word that follows all others in order.
    mutating func append(_ word: Units) {
        if count % Self.stride == 0 { heads.append(Self.head(of: word)) }
        var shared = 0
        if count > 0, case let previous = self[count - 1] {
            while shared < previous.count, shared < word.count, previous[shared] == word[shared] { shared += 1 }
        }
        words.append(units: word)
        entries.append(
            Entry(stem: Stem(of: word), shared: UInt8(shared), next: UInt8(truncatingIfNeeded: word[shared])))
        outlines.append(UInt32(word.count) << 26 | Self.letters(of: word))
    }

    mutating func shrinkToFit() {
        words.shrinkToFit()
        entries.shrinkToFit()
        outlines.shrinkToFit()
        heads.shrinkToFit()
    }

    private static func letters(of word: Units) -> UInt32 { word.reduce(0) { $0 | 1 << ($1 % 26) } }

    /// The first eight bytes of a code for the units that orders as they do, and in which ASCII takes one byte.
    private static func head(of word: some Sequence<UInt16>) -> UInt64 {
        var (head, room): (UInt64, Int) = (0, 64)
        for unit in word {
            let (marker, width): (UInt64, Int) = unit < 0x80 ? (0, 8) : unit < 0x7F00 ? (0x8000, 16) : (0xFF_0000, 24)
            room -= width
            // A shift by a negative amount drops what does not fit.
            head |= (marker | UInt64(unit)) << room
            if room <= 0 { break }
        }
        return head
    }

    /// Asks for the text of the words from `start` on.
    @inline(__always)
    func prefetchText(from start: Int) {
        if start < count { words.all.record(at: start).record(0, width: min(Self.stride, count - start)).prefetchAll() }
    }

    /// Calls `body` with each word that starts with the first `length` units of `text`, and how many it has of them all.
    ///
    /// - Parameter start: What `start(before:length:)` gave.
    @inline(__always)
    func forEachWord(
        startingWith text: [UInt16], length: Int, from start: Int, _ body: (_ word: Int, _ shared: Int, Stem) -> Void
    ) {
        var (word, shared) = (start, 0)
        while word < count {
            let entry = entries[word]
            let mayShareMore =
                Int(entry.shared) == shared && shared < text.count
                && entry.next == UInt8(truncatingIfNeeded: text[shared])
            if word == start || mayShareMore {
                shared = self[word].sharedLength(with: text)
            } else if Int(entry.shared) < shared {
                shared = Int(entry.shared)
                if shared < length { return }
            }
            if shared >= length { body(word, shared, entry.stem) } else if word >= start &+ Self.stride { return }
            word &+= 1
        }
    }

    /// The last word with a head that comes before the first `length` units of `text`, or else the first word.
    ///
    /// It asks for the memory from which the words there are found.
    func start(before text: [UInt16], length: Int) -> Int {
        let head = Self.head(of: text[..<length])
        let past = (0..<heads.count).partitionPoint { index in
            guard heads[index] == head else { return heads[index] > head }
            let word = self[index &* Self.stride]
            let shared = word.sharedLength(with: text)
            return shared >= length || (shared < word.count && word[shared] > text[shared])
        }
        let start = max(0, past - 1) * Self.stride
        for word in [start, start + Self.stride] { entries.prefetch(word) }
        words.prefetchBounds(start...start + Self.stride)
        return start
    }

    /// Calls `body` with each word that `term` could be a misspelling of, or a misspelling of the start of.
    func forEachWord(near term: Term, isUnfinished: Bool, _ body: (_ word: Int, TermMatch) -> Void) {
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
            let match = term.typoMatch(in: self[word], from: 0, toEnd: !isUnfinished)
            if match.exists { body(word, match) }
        }
    }
}
