import CSearchKernels
import Foundation

/// What the characters beyond ASCII in a line can stand for, as a bit for each letter from a to z.
struct ScalarLetters {
    struct Found {
        /// What they fold to.
        var written: UInt32 = 0
        /// What they may be typed with, and what those that may start a word may be typed with first.
        var spoken: UInt32 = 0
        var firsts: UInt32 = 0
    }

    private struct Entry: BitwiseCopyable {
        /// Has `known` too, and perhaps `isSpoken` and `startsSyllable`.
        var letters: UInt32
        var firsts: UInt32
    }

    @inline(__always) private static var known: UInt32 { 1 << 31 }
    @inline(__always) private static var isSpoken: UInt32 { 1 << 30 }
    @inline(__always) private static var startsSyllable: UInt32 { 1 << 29 }

    /// For each scalar of the first plane. The system gives it memory only where it is touched.
    ///
    /// An entry is worked out when it is first needed, and is read and written in one step, so threads may share it.
    private nonisolated(unsafe) static let shared = calloc(0x1_0000, 8).assumingMemoryBound(to: UInt64.self)
    private let table = Self.shared

    /// - Parameter leads: Where in `bytes` the characters start. Three bytes must be readable at each.
    @inline(__always)
    func read(_ bytes: UnsafePointer<UInt8>, leads: UInt64) -> Found {
        var (found, leads, endOfSpoken) = (Found(), leads, -1)
        while let offset = leads.popLowestBit() {
            let lead = bytes[offset]
            if lead >= 0xF0 { return Found(written: .max, spoken: .max, firsts: .max) }
            let entry = entry(at: Self.key(at: bytes + offset))
            let isSpoken = entry.letters & Self.isSpoken != 0
            found.written |= isSpoken ? 0 : entry.letters
            found.spoken |= isSpoken ? entry.letters : 0
            found.firsts |= offset != endOfSpoken || entry.letters & Self.startsSyllable != 0 ? entry.firsts : 0
            endOfSpoken = isSpoken ? offset &+ (lead < 0xE0 ? 2 : 3) : -1
        }
        return found
    }

    /// The scalar of a character of two or three bytes. For a longer one it is from 0x10000 to 0x1FFFF.
    ///
    /// Three bytes must be readable.
    @inline(__always)
    static func key(at bytes: UnsafePointer<UInt8>) -> Int {
        let bits = Int(bytes[0] & 0x1F) &<< 12 | Int(bytes[1] & 0x3F) &<< 6 | Int(bytes[2] & 0x3F)
        // A branch on the length could not be foreseen.
        return bits &>> (Int(~bytes[0] &>> 5 & 1) &* 6)
    }

    /// The letters that a character folds to or may be typed with.
    func letters(forKey key: Int) -> UInt32 { key > 0xFFFF ? .max : entry(at: key).letters }

    /// The letters that a unit of folded text may be typed with first.
    @inline(__always) func firsts(of unit: UInt16) -> UInt32 { entry(at: Int(unit)).firsts }

    @inline(__always)
    private func entry(at scalar: Int) -> Entry {
        let known = searchKernelLoad(table + scalar)
        if known != 0 { return unsafeBitCast(known, to: Entry.self) }
        let entry = Self.entry(for: UInt16(scalar))
        searchKernelStore(table + scalar, unsafeBitCast(entry, to: UInt64.self))
        return entry
    }

    @inline(never)
    private static func entry(for scalar: UInt16) -> Entry {
        var entry = Entry(letters: known, firsts: 0)
        func add(_ unit: UInt16) {
            let (all, firsts) = Sound.letters(of: unit)
            entry.letters |=
                all | (Sound.isSpoken(unit) ? isSpoken : 0) | (Sound.startsSyllable(unit) ? startsSyllable : 0)
            entry.firsts |= firsts
        }
        switch scalar {
        // Nothing from Armenian to Ol Chiki but Hangul has any letters, and folding it for the first time is slow.
        case 0x530..<0x1100, 0x1200..<0x1C80: break
        case 0x4E00...0x9FFF: add(searchHanSimplify(scalar))
        case 0xAC00...0xD7A3: Hangul.forEachLetter(ofSyllable: scalar) { add($0) }
        default:
            let (base, count, _) = FoldPage.page(UInt32(scalar) >> FoldPage.shift).units(for: UInt32(scalar))
            let units = UnsafeBufferPointer(start: base, count: count)
            for unit in units { add(unit) }
            for unit in units where unit.isLatin { entry.letters |= 1 << UInt32(unit - 0x61) }
            // A few characters fold to both letters and symbols, as a word in brackets does.
            if entry.firsts != 0, !units.allSatisfy(Sound.isSpoken) { entry.letters = ~isSpoken }
        }
        return entry
    }
}
