/// A bit for each of 256 records, in vector registers.
struct Lanes: BitwiseCopyable {
    @inline(__always) static var wordCount: Int { 4 }
    @inline(__always) static var none: Lanes { Lanes(words: .zero) }
    @inline(__always) static var all: Lanes { Lanes(words: ~.zero) }
    @inline(__always) static func repeating(_ word: UInt64) -> Lanes { Lanes(words: SIMD4(repeating: word)) }

    private var words: SIMD4<UInt64>

    @inline(__always) var isEmpty: Bool { words[0] | words[1] | words[2] | words[3] == 0 }

    /// One of the blocks of 64.
    @inline(__always) subscript(word: Int) -> UInt64 { words[word & 3] }

    @inline(__always) static func & (left: Lanes, right: Lanes) -> Lanes { Lanes(words: left.words & right.words) }
    @inline(__always) static func | (left: Lanes, right: Lanes) -> Lanes { Lanes(words: left.words | right.words) }
    @inline(__always) static prefix func ~ (lanes: Lanes) -> Lanes { Lanes(words: ~lanes.words) }
    @inline(__always) static func &= (left: inout Lanes, right: Lanes) { left = left & right }
    @inline(__always) static func |= (left: inout Lanes, right: Lanes) { left = left | right }
}
