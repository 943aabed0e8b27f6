import CSearchKernels

/// Passes over the lines that lack too many of a term's letters, 64 bytes at a time. Each thread uses its own.
///
/// Testing each line by itself would cost a branch that cannot be foreseen, which takes longer than the test.
struct LineSieve: ~Copyable {
    /// How many bytes `forEachLine` may read from where a block starts.
    @inline(__always) static var reach: Int { 64 + 2 }

    /// Marks an entry of `marksByScalar` that has been worked out. The other bits stand for `letters`.
    @inline(__always) private static var known: UInt8 { 0x80 }

    private let letters: Storage<UInt8>
    private let mostAbsent: Int
    /// For each scalar of the first plane, which of the letters it can stand for.
    private let marksByScalar = Storage<UInt8>(repeating: 0, count: 0x1_0000)
    /// The same for the characters that start in one block, by their place in it.
    private let marks = Storage<UInt8>(repeating: 0, count: 64)
    /// For each letter, 1 if the line that is still open has had it.
    private let carries: Storage<UInt64>

    /// - Parameter letters: A bit for each letter from a to z.
    /// - Returns: `nil` if so few letters would rule out nothing.
    init?(letters: UInt32, mostAbsent: Int) {
        let rarest = "qxjzwvfykbpghmcdulstronaie".utf8.filter { letters >> UInt32($0 - 0x61) & 1 != 0 }.prefix(7)
        guard rarest.count > mostAbsent, mostAbsent <= 2 else { return nil }
        self.letters = Storage(Array(rarest))
        self.mostAbsent = mostAbsent
        carries = Storage(repeating: 0, count: rarest.count)
    }

    /// Calls `body` with the range of each line that may match, without its line feed.
    ///
    /// - Parameter range: Starts where a line does. No block is read that does not lie within it.
    /// - Returns: The start of the first line that it has not dealt with.
    @inline(__always)
    func forEachLine(in text: UnsafePointer<UInt8>, range: Range<Int>, _ body: (Range<Int>) -> Void) -> Int {
        var (lineStart, base) = (range.lowerBound, range.lowerBound)
        carries.fill(with: 0)
        while base &+ Self.reach <= range.upperBound {
            let feeds = searchKernelBlockPositions(text + base, 0x0A, 0)
            var passed = feeds & ~failing(text + base, feeds: feeds)
            @inline(__always) func start(after feeds: UInt64) -> Int {
                feeds == 0 ? lineStart : base &+ 64 &- feeds.leadingZeroBitCount
            }
            while let end = passed.popLowestBit() {
                body(Range(uncheckedBounds: (start(after: feeds & ~(.max &<< UInt64(end))), base &+ end)))
            }
            (lineStart, base) = (start(after: feeds), base &+ 64)
        }
        return lineStart
    }

    /// The ends of the lines that lack too many letters.
    @inline(__always)
    private func failing(_ block: UnsafePointer<UInt8>, feeds: UInt64) -> UInt64 {
        mark(block)
        // Those that lack at least one, two and three.
        var (lacking, index): ((UInt64, UInt64, UInt64), Int) = ((0, 0, 0), 0)
        while index < letters.count {
            let mark = 1 &<< UInt8(truncatingIfNeeded: index)
            let seen = searchKernelMarkedPositions(block, marks.base, letters[index], mark) | carries[index]
            // Adding carries each letter's bit through the rest of its line, up to the line feed.
            let (sum, overflows) = (~feeds).addingReportingOverflow(seen & ~feeds)
            carries[index] = overflows ? 1 : 0
            let absent = feeds & ~(sum | seen)
            lacking = (lacking.0 | absent, lacking.1 | lacking.0 & absent, lacking.2 | lacking.1 & absent)
            index &+= 1
        }
        return mostAbsent == 0 ? lacking.0 : mostAbsent == 1 ? lacking.1 : lacking.2
    }

    @inline(__always)
    private func mark(_ block: UnsafePointer<UInt8>) {
        marks.base.update(repeating: 0, count: 64)
        var leads = searchKernelBlockPositions(block, 0xC2, 0x3D) & ~searchKernelBlockPositions(block, 0xD5, 0x0B)
        while let offset = leads.popLowestBit() {
            let scalar = ScalarLetters.scalar(at: block + offset)
            let found = marksByScalar[scalar]
            marks[offset] = block[offset] >= 0xF0 ? .max : found != 0 ? found : learn(scalar)
        }
    }

    @inline(never)
    private func learn(_ scalar: Int) -> UInt8 {
        let all = ScalarLetters().letters(of: scalar)
        var found = Self.known
        for index in 0..<letters.count where all >> UInt32(letters[index] - 0x61) & 1 != 0 { found |= 1 << index }
        marksByScalar[scalar] = found
        return found
    }
}
