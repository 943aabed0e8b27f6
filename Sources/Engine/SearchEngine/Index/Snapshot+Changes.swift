// A change moves items between segments and builds no column. Each returns the sealed segments that it made, which the
// writer prepares once it has let go of the index's lock. The others are small, and wait for a search.
extension Snapshot {
    /// A segment is merged with those after it once they hold this many times as much. So each size occurs a few times
    /// at most, and an item is read again about six times on its way into a sealed segment.
    private static var mergeRatio: Double { 3 }

    mutating func append(_ items: [Item], sizes: [UInt32]) -> [Segment<Item>] {
        guard !items.isEmpty else { return [] }
        let batch = Batch(items: items, positions: Array(endPosition..<endPosition + items.count), sizes: sizes)
        endPosition += items.count
        count += items.count
        revision += 1
        return add(batch, toTail: false)
    }

    /// Replaces or removes the item at `position`, which must be there.
    mutating func replace(at position: Int, with item: Item?, size: UInt32) -> [Segment<Item>] {
        guard let home = home(of: position) else { return [] }
        var made = segments[home.segment].live.contains(home.slot) ? [] : removeFromTail([position])
        segments[home.segment].replace(at: home.slot, with: item, size: size)
        revision += 1
        if item == nil { count -= 1 }
        if segments[home.segment].isWasteful {
            made += rebuild(home.segment)
        } else if let item {
            made += add(Batch(items: [item], positions: [position], sizes: [size]), toTail: true)
        }
        return made
    }

    private func fill(_ segment: Int) -> Double {
        limits.fill(items: segments[segment].itemCount, bytes: segments[segment].bytes)
    }

    /// Puts a batch after the homes or after the tail, merged with the open segments there that it has caught up with.
    private mutating func add(_ batch: Batch<Item>, toTail: Bool) -> [Segment<Item>] {
        let run = toTail ? homeCount..<segments.count : 0..<homeCount
        var total = limits.fill(items: batch.sizes.count, bytes: batch.sizes.reduce(0) { $0 + Int($1) })
        var (firstOpen, firstMerged) = (run.upperBound, run.upperBound)
        while firstOpen > run.lowerBound, !segments[firstOpen - 1].isSealed {
            firstOpen -= 1
            if fill(firstOpen) * Self.mergeRatio <= total { firstMerged = firstOpen }
            total += fill(firstOpen)
        }
        return merge((total >= 1 ? firstOpen : firstMerged)..<run.upperBound, adding: batch, inTail: toTail)
    }

    /// Builds a segment again without its tombstones, together with neighbours that are about as small.
    private mutating func rebuild(_ segment: Int) -> [Segment<Item>] {
        let inTail = segment >= homeCount
        let run = inTail ? homeCount..<segments.count : 0..<homeCount
        var (range, total) = (segment..<segment + 1, fill(segment))
        for neighbour in [segment - 1, segment + 1] where run.contains(neighbour) {
            guard fill(neighbour) <= total * Self.mergeRatio, total + fill(neighbour) <= 1 else { continue }
            range = min(range.lowerBound, neighbour)..<max(range.upperBound, neighbour + 1)
            total += fill(neighbour)
        }
        return merge(range, adding: Batch(), inTail: inTail)
    }

    private mutating func merge(_ range: Range<Int>, adding more: Batch<Item>, inTail: Bool) -> [Segment<Item>] {
        var (batch, moved) = (Batch<Item>(), [Int]())
        for segment in segments[range] {
            batch.append(segment.batch)
            moved += segment.movedPositions
        }
        batch.append(more)
        var merged = batch.segments(within: limits)
        if !merged.isEmpty, segments[range].contains(where: \.isSealed) { merged[merged.count - 1].isSealed = true }
        if let pack = schema.packer {
            for index in merged.indices where merged[index].isSealed { merged[index].pack(with: pack) }
        }
        segments.replaceSubrange(range, with: merged)
        if !inTail { homeCount += merged.count - range.count }
        return merged.filter(\.isSealed) + removeFromTail(moved)
    }

    private mutating func removeFromTail(_ positions: [Int]) -> [Segment<Item>] {
        guard !positions.isEmpty else { return [] }
        for position in positions {
            if let old = addressInTail(of: position) { segments[old.segment].replace(at: old.slot, with: nil) }
        }
        var made: [Segment<Item>] = []
        while let wasteful = (homeCount..<segments.count).first(where: { segments[$0].isWasteful }) {
            made += rebuild(wasteful)
        }
        return made
    }
}
