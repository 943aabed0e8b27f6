import CSearchKernels
import Foundation

/// Passes over the lines that lack too many of a term's letters, 64 bytes at a time.
///
/// Testing each line by itself would cost a branch that cannot be foreseen, which takes longer than the test. Only
/// `marksByCharacter` changes, and each entry in one step, so threads may share a sieve.
final class LineSieve: @unchecked Sendable {
    /// How many bytes are read from where a block starts.
    @inline(__always) private static var reach: Int { 64 + 2 }
    /// A character's mark has a bit for each letter that it can stand for, from the top. This one says that it is known.
    @inline(__always) private static var known: UInt8 { 1 }

    /// Each letter as a whole vector.
    private let letters: Storage<UInt8>
    private let mostAbsent: Int
    /// By `ScalarLetters.key`. The system gives it memory only where it is touched.
    private let marksByCharacter = calloc(0x2_0000, 1).assumingMemoryBound(to: UInt8.self)

    /// - Parameter letters: A bit for each letter from a to z.
    /// - Returns: `nil` if so few letters would rule out nothing.
    init?(letters: UInt32, mostAbsent: Int) {
        let rarest = RequiredLetters.rarestFirst.filter { letters >> UInt32($0 &- 0x61) & 1 != 0 }.prefix(7)
        self.letters = Storage(rarest.flatMap { repeatElement($0, count: Int(searchKernelWidth)) })
        self.mostAbsent = mostAbsent
        guard rarest.count > mostAbsent, mostAbsent <= 2 else { return nil }
    }

    deinit { free(marksByCharacter) }

    /// Calls `body` with the range of each line that may match, without its line feed.
    ///
    /// - Parameter range: Starts where a line does. Nothing outside it is read.
    /// - Returns: The start of the first line that it has not dealt with.
    @inline(__always)
    func forEachLine(in text: UnsafePointer<UInt8>, range: Range<Int>, _ body: (Range<Int>) -> Void) -> Int {
        let marks = Storage<UInt8>(repeating: 0, count: 64)
        let carries = Storage<UInt64>(repeating: 0, count: 7)
        let (vectors, letterCount) = (letters.base, letters.count / Int(searchKernelWidth))
        var (lineStart, base) = (range.lowerBound, range.lowerBound)
        @inline(__always) func start(after feeds: UInt64) -> Int {
            feeds == 0 ? lineStart : base &+ 64 &- feeds.leadingZeroBitCount
        }
        while base &+ Self.reach <= range.upperBound {
            let (block, feeds) = (text + base, searchKernelBlockPositions(text + base, 0, 0x0A, 0))
            mark(block, into: marks.base)
            var passed = searchKernelSieve(block, marks.base, feeds, vectors, letterCount, mostAbsent, carries.base)
            while let end = passed.popLowestBit() {
                body(Range(uncheckedBounds: (start(after: feeds & ~(.max &<< UInt64(end))), base &+ end)))
            }
            (lineStart, base) = (start(after: feeds), base &+ 64)
        }
        return lineStart
    }

    /// Gives each character beyond ASCII its mark, at the place of its first byte.
    @inline(__always)
    private func mark(_ block: UnsafePointer<UInt8>, into marks: UnsafeMutablePointer<UInt8>) {
        marks.update(repeating: 0, count: 64)
        // Nothing from Armenian to Tibetan stands for a letter from a to z.
        var leads = searchKernelBlockPositions(block, 0, 0xC2, 0x3D) & ~searchKernelBlockPositions(block, 0, 0xD5, 0x0B)
        let table = marksByCharacter
        while let offset = leads.popLowestBit() {
            let key = ScalarLetters.key(at: block + offset)
            let mark = searchKernelLoadByte(table + key)
            marks[offset] = mark != 0 ? mark : learn(key)
        }
    }

    @inline(never)
    private func learn(_ key: Int) -> UInt8 {
        let all = ScalarLetters().letters(forKey: key)
        var mark = Self.known
        for (index, start) in stride(from: 0, to: letters.count, by: Int(searchKernelWidth)).enumerated()
        where all >> UInt32(letters[start] - 0x61) & 1 != 0 { mark |= 0x80 >> index }
        searchKernelStoreByte(marksByCharacter + key, mark)
        return mark
    }
}
