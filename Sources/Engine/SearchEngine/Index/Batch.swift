/// Items on their way into segments.
struct Batch<Item: Sendable> {
    var items: [Item] = []
    var positions: [Int] = []
    /// About how many bytes of each item are searched.
    var sizes: [UInt32] = []

    mutating func append(_ other: Batch) {
        if items.isEmpty {
            self = other
            return
        }
        items += other.items
        positions += other.positions
        sizes += other.sizes
    }

    /// Cuts the items, in order of position, into full segments and at most one that is not.
    func segments(within limits: SegmentLimits) -> [Segment<Item>] {
        guard zip(positions, positions.dropFirst()).allSatisfy(<) else {
            let order = positions.indices.sorted { positions[$0] < positions[$1] }
            return Batch(
                items: order.map { items[$0] }, positions: order.map { positions[$0] }, sizes: order.map { sizes[$0] }
            ).segments(within: limits)
        }
        var (segments, start, bytes) = ([Segment<Item>](), 0, 0)
        for index in sizes.indices {
            bytes += Int(sizes[index])
            let isFull = index + 1 - start == limits.items || bytes >= limits.bytes
            guard isFull || index + 1 == sizes.count else { continue }
            segments.append(
                Segment(
                    Array(items[start...index]), at: Positions(positions[start...index]),
                    sizes: Array(sizes[start...index]), isSealed: isFull))
            (start, bytes) = (index + 1, 0)
        }
        return segments
    }
}

/// When a segment is full. A smaller one is cheaper to build again; a larger one is cheaper to search.
struct SegmentLimits: Sendable {
    var items: Int
    var bytes = 16 << 20

    /// With this many names, reading a segment's signatures takes longer than reaching them.
    static var names: SegmentLimits { SegmentLimits(items: 8_192) }
    /// Each segment has a dictionary of its own, which is a small part of it only when it holds this much. Every
    /// word of a query is looked up in each.
    static var documents: SegmentLimits { SegmentLimits(items: Postings.mostRecords, bytes: 24 << 20) }

    /// How much of a segment some items take up, where 1 is all of it.
    func fill(items: Int, bytes: Int) -> Double {
        max(Double(items) / Double(self.items), Double(bytes) / Double(self.bytes))
    }
}

/// The position in the index of each slot of a segment, in rising order. There is at least one.
struct Positions: Sendable {
    let first: Int
    let count: Int
    /// Empty when the positions are consecutive.
    private let listed: [Int]

    init(_ positions: ArraySlice<Int>) {
        (first, count) = (positions[positions.startIndex], positions.count)
        listed = positions.last == first + count - 1 ? [] : Array(positions)
    }

    @inline(__always) subscript(slot: Int) -> Int { listed.isEmpty ? first &+ slot : listed[slot] }

    func slot(of position: Int) -> Int? {
        let slot = listed.isEmpty ? position - first : listed.indices.partitionPoint { listed[$0] >= position }
        return (0..<count).contains(slot) && self[slot] == position ? slot : nil
    }
}

extension Range<Int> {
    /// The first number that passes a test which every later one passes too, or the upper bound if none does.
    @inline(__always)
    func partitionPoint(where isPast: (Int) -> Bool) -> Int {
        var (low, high) = (lowerBound, upperBound)
        while low < high {
            let middle = (low &+ high) &>> 1
            if isPast(middle) { high = middle } else { low = middle &+ 1 }
        }
        return low
    }
}
