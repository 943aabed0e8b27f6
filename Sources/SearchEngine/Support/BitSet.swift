/// A set of the records of one segment.
struct BitSet: Sendable {
    var words: [UInt64] = []

    /// Creates an empty set with room for `capacity` records.
    init(capacity: Int = 0) { words = Array(repeating: 0, count: (capacity + 63) / 64) }

    var count: Int { words.reduce(0) { $0 + $1.nonzeroBitCount } }

    func contains(_ record: Int) -> Bool { words[record >> 6] >> UInt64(record & 63) & 1 != 0 }

    mutating func insert(_ record: Int) {
        while words.count <= record >> 6 { words.append(0) }
        words[record >> 6] |= 1 << UInt64(record & 63)
    }

    mutating func remove(_ record: Int) { words[record >> 6] &= ~(1 << UInt64(record & 63)) }

    /// Combines this with a set of the same capacity, 64 records at a time.
    mutating func combine(_ other: BitSet, _ operation: (UInt64, UInt64) -> UInt64) {
        for index in words.indices { words[index] = operation(words[index], other.words[index]) }
    }

    /// The member that has `rank` members before it.
    func member(at rank: Int) -> Int {
        var (index, skip) = (0, rank)
        while skip >= words[index].nonzeroBitCount {
            skip -= words[index].nonzeroBitCount
            index += 1
        }
        var word = words[index]
        for _ in 0..<skip { word &= word - 1 }
        return index * 64 + word.trailingZeroBitCount
    }
}

extension UInt64 {
    /// Clears the lowest set bit and returns its position.
    @inline(__always)
    mutating func popLowestBit() -> Int? {
        if self == 0 { return nil }
        defer { self &= self &- 1 }
        return trailingZeroBitCount
    }
}
