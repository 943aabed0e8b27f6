/// A set of the records of one segment.
struct BitSet: Sendable {
    var words: [UInt64] = []

    /// Creates an empty set with room for `capacity` records.
    init(capacity: Int = 0) { words = Array(repeating: 0, count: (capacity + 63) / 64) }

    /// Creates the set of the first `count` records.
    init(all count: Int) {
        words = Array(repeating: .max, count: (count + 63) / 64)
        if count & 63 != 0 { words[count >> 6] = 1 << UInt64(count & 63) - 1 }
    }

    var isEmpty: Bool { words.allSatisfy { $0 == 0 } }

    var count: Int { words.reduce(0) { $0 &+ $1.nonzeroBitCount } }

    @inline(__always)
    func contains(_ record: Int) -> Bool { words[record &>> 6] &>> UInt64(truncatingIfNeeded: record) & 1 != 0 }

    mutating func insert(_ record: Int) { words[record >> 6] |= 1 << UInt64(record & 63) }

    mutating func insert(contentsOf records: Range<Int>) {
        var start = records.lowerBound
        while start < records.upperBound {
            let count = min(records.upperBound &- start, 64 &- start & 63)
            words[start &>> 6] |= (UInt64.max &>> UInt64(64 &- count)) &<< UInt64(start & 63)
            start &+= count
        }
    }

    mutating func formUnion(_ other: BitSet) { update { $1 | other.words[$0] } }

    func intersection(_ other: BitSet) -> BitSet {
        var result = self
        result.update { $1 & other.words[$0] }
        return result
    }

    func subtracting(_ other: BitSet) -> BitSet {
        var result = self
        result.update { $1 & ~other.words[$0] }
        return result
    }

    mutating func remove(_ record: Int) { words[record >> 6] &= ~(1 << UInt64(record & 63)) }

    /// The least member that is not less than `record`.
    @inline(__always)
    func firstMember(from record: Int) -> Int? {
        var (index, mask) = (record &>> 6, UInt64.max &<< UInt64(truncatingIfNeeded: record))
        while index < words.count {
            if words[index] & mask != 0 { return index &* 64 &+ (words[index] & mask).trailingZeroBitCount }
            (index, mask) = (index &+ 1, .max)
        }
        return nil
    }

    /// How many members are less than `record`.
    func count(before record: Int) -> Int {
        let partial = words[record >> 6] & (1 << UInt64(record & 63) - 1)
        return words[..<(record >> 6)].reduce(partial.nonzeroBitCount) { $0 + $1.nonzeroBitCount }
    }

    var members: [Int] {
        // Most words have a few members at most. Writing four for each, wanted or not, leaves nothing to mispredict.
        Array(unsafeUninitializedCapacity: count + 4) { members, total in
            for index in words.indices {
                var word = words[index]
                repeat {
                    for _ in 0..<4 {
                        members.initializeElement(at: total, to: index &* 64 &+ word.trailingZeroBitCount)
                        total &+= (word != 0).bit
                        word &= word &- 1
                    }
                } while word != 0
            }
        }
    }

    @inline(__always)
    func forEachMember(_ body: (Int) -> Void) {
        for index in words.indices {
            var word = words[index]
            while let offset = word.popLowestBit() { body(index &* 64 &+ offset) }
        }
    }

    /// Replaces each word, given its index.
    @inline(__always)
    mutating func update(_ transform: (_ index: Int, _ word: UInt64) -> UInt64) {
        words.withUnsafeMutableBufferPointer { words in
            var index = 0
            while index < words.count {
                words[index] = transform(index, words[index])
                index &+= 1
            }
        }
    }

    /// Replaces each run of four words, given the index of the first.
    @inline(__always)
    mutating func updateLanes(_ transform: (_ index: Int, _ lanes: Lanes) -> Lanes) {
        let count = words.count
        if count % Lanes.wordCount != 0 { words += repeatElement(0, count: Lanes.wordCount - count % Lanes.wordCount) }
        words.withUnsafeMutableBytes { bytes in
            guard let base = bytes.baseAddress else { return }
            for index in stride(from: 0, to: count, by: Lanes.wordCount) {
                let lanes = transform(index, base.loadUnaligned(fromByteOffset: 8 &* index, as: Lanes.self))
                base.storeBytes(of: lanes, toByteOffset: 8 &* index, as: Lanes.self)
            }
        }
        if words.count > count { words.removeLast(words.count - count) }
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
