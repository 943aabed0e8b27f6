import CSearchKernels

/// Quick tests for a pattern's longest term, which stand in for signatures where there is no index.
struct Probe: ~Copyable {
    private let term: Storage<UInt16>
    /// The term's letters from a to z, once each.
    private let plainLetters: Storage<UInt8>
    private let wrongLetters: Int
    private let typos: Int

    init(_ pattern: Pattern) {
        let longest = pattern.terms.first
        let units = longest.map { Array($0.units.window(at: 0)) } ?? []
        term = Storage(units)
        plainLetters = Storage(Set(units).filter { (0x61...0x7A).contains($0) }.map { UInt8($0) })
        wrongLetters = max(longest?.tolerance.wrongLetters ?? 0, pattern.wholeQuery?.tolerance.wrongLetters ?? 0)
        typos = max(longest?.tolerance.typos ?? 0, pattern.wholeQuery?.tolerance.typos ?? 0)
    }

    /// Whether a line is worth folding. The bytes after it, up to a vector's width, must be readable.
    @inline(__always)
    func mayMatch(unfolded line: UnsafeBufferPointer<UInt8>) -> Bool {
        guard let bytes = line.baseAddress, line.count > 0, line.count <= 64 else { return true }
        var (absent, index) = (0, 0)
        while index < plainLetters.count {
            absent &+= searchKernelBytePositions(bytes, line.count, 0x20, plainLetters.base[index], 0) == 0 ? 1 : 0
            index &+= 1
        }
        @inline(__always) func leads(_ first: UInt8, _ last: UInt8) -> UInt64 {
            searchKernelBytePositions(bytes, line.count, 0, first, last &- first)
        }
        // Nothing from Greek to Tibetan, nor Chinese nor most Hangul, folds to a letter from a to z.
        return absent <= wrongLetters
            || leads(0xC2, 0xFF) & ~leads(0xCE, 0xE0) & ~leads(0xE4, 0xE9) & ~leads(0xEB, 0xED) != 0
    }

    /// Whether a record is worth ranking. Only a wrong letter can be absent, and no typo parts more than two pairs.
    @inline(__always)
    func mayMatch(_ text: Units) -> Bool {
        var (letters, pairs, base): (UInt64, UInt64, Int) = (0, 1, 0)
        while base < text.count {
            let window = text.window(at: base)
            var (previous, bit, index): (UInt64, UInt64, Int) = (0, 1, 0)
            while index < term.count {
                let positions = window.positions(of: term.base[index])
                letters |= positions == 0 ? 0 : bit
                pairs |= positions & (previous &<< 1 | previous &>> 1) == 0 ? 0 : bit
                (previous, bit, index) = (positions, bit &<< 1, index &+ 1)
            }
            base &+= 63
        }
        let all = ~(UInt64.max << term.count)
        if letters == all { return true }
        return typos > 0 && (all ^ letters).nonzeroBitCount <= wrongLetters
            && (all ^ pairs).nonzeroBitCount <= 2 &* typos
    }
}
