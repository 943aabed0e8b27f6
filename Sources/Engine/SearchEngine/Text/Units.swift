import CSearchKernels

/// A view of one folded text. Bounds are checked in debug builds.
struct Units: BitwiseCopyable, RandomAccessCollection {
    let base: UnsafePointer<UInt16>
    let count: Int

    var startIndex: Int { 0 }
    var endIndex: Int { count }

    @inline(__always)
    subscript(position: Int) -> UInt16 {
        assert(position >= 0 && position < count)
        return base[position]
    }

    /// At most `most` units from `start` on. The default is as many as a bit mask can describe.
    @inline(__always)
    func window(at start: Int, most: Int = 64) -> Units {
        assert(start >= 0 && start <= count)
        return Units(base: base + start, count: count &- start < most ? count &- start : most)
    }

    /// Where a window holds `unit`: bit `i` stands for position `i`.
    @inline(__always)
    func positions(of unit: UInt16) -> UInt64 {
        assert(count > 0 && count <= 64)
        return searchKernelPositions(base, count, unit, 0)
    }

    /// The units from `start` on.
    @inline(__always) func rest(from start: Int) -> Units { window(at: start, most: .max) }

    /// Whether a window holds any of a to z and 0 to 9.
    @inline(__always) var hasLatinOrDigit: Bool { searchKernelPositions(base, count, 0, 0x7F) != 0 }

    /// Where a window holds digits.
    @inline(__always)
    var digitPositions: UInt64 { searchKernelPositions(base, count, 0x30, 9) }

    /// Where a window holds letters and digits.
    @inline(__always)
    var wordPositions: UInt64 {
        assert(count > 0 && count <= 64)
        return searchKernelPositions(base, count, 0, Alphabet.firstSymbol &- 1)
    }

    /// Whether `position` does not cut a word in two.
    @inline(__always)
    func isWordEdge(_ position: Int) -> Bool {
        position == 0 || position == count || self[position &- 1].isSymbol || self[position].isSymbol
    }

    @inline(__always)
    func holds(_ other: Units, at start: Int) -> Bool {
        if other.count > count &- start { return false }
        var offset = 0
        while offset < other.count, self[start &+ offset] == other[offset] { offset &+= 1 }
        return offset == other.count
    }

    /// Four units from `start` on, the first in the lowest bits. Those past the end are zero.
    @inline(__always)
    func quad(at start: Int) -> UInt64 {
        let quad = UnsafeRawPointer(base + start).loadUnaligned(as: UInt64.self)
        return count &- start >= 4 ? quad : quad & ~(UInt64.max &<< UInt64(truncatingIfNeeded: 16 &* (count &- start)))
    }

    /// The first four units as a number that orders as they do.
    @inline(__always)
    var head: UInt64 {
        let quad = quad(at: 0)
        return quad &<< 48 | (quad & 0xFFFF_0000) &<< 16 | quad &>> 16 & 0xFFFF_0000 | quad &>> 48
    }

    @inline(__always)
    func precedes(_ other: Units) -> Bool {
        var shared = 0
        while shared < count, shared < other.count, self[shared] == other[shared] { shared &+= 1 }
        return shared < other.count && (shared == count || self[shared] < other[shared])
    }

    /// How many units at the start the two have in common.
    @inline(__always)
    func sharedLength(with other: [UInt16]) -> Int {
        var shared = 0
        while shared < count, shared < other.count, self[shared] == other[shared] { shared &+= 1 }
        return shared
    }

    /// How many letters and digits there are.
    var letterCount: Int {
        var (total, start) = (0, 0)
        while start < count {
            total &+= window(at: start).wordPositions.nonzeroBitCount
            start &+= 64
        }
        return total
    }
}

extension Units: Hashable {
    @inline(__always)
    static func == (left: Units, right: Units) -> Bool {
        guard left.count == right.count else { return false }
        var index = 0
        while index < left.count, left.quad(at: index) == right.quad(at: index) { index &+= 4 }
        return index >= left.count
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(bytes: UnsafeRawBufferPointer(start: base, count: count * MemoryLayout<UInt16>.stride))
    }
}
