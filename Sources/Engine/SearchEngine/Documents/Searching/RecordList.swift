/// Lists the members of some blocks of 64 records, in no order, with no branch that depends on which they are.
struct RecordList: ~Copyable {
    private let members: Storage<UInt64>
    private let firsts: Storage<UInt16>
    private let records: Storage<UInt16>

    init(blockCount: Int) {
        members = Storage(uninitializedCount: blockCount)
        firsts = Storage(uninitializedCount: blockCount)
        records = Storage(uninitializedCount: blockCount * 64)
    }

    @inline(__always) subscript(place: Int) -> Int { Int(records[place]) }

    /// Keeps a block after `count` others, and counts it, unless it has no member.
    @inline(__always)
    func keep(_ bits: UInt64, from first: Int, after count: inout Int) {
        (members[count], firsts[count]) = (bits, UInt16(truncatingIfNeeded: first))
        count &+= (bits != 0).bit
    }

    /// Lists the members of the blocks that were kept, and returns how many they are.
    @inline(never)
    func list(blockCount: Int) -> Int {
        var (blockCount, count) = (blockCount, 0)
        while blockCount > 0 {
            var kept = 0
            for block in 0..<blockCount {
                let (bits, first) = (members[block], Int(firsts[block]))
                records[count &+ block] = UInt16(truncatingIfNeeded: first &+ bits.trailingZeroBitCount)
                keep(bits & (bits &- 1), from: first, after: &kept)
            }
            (count, blockCount) = (count &+ blockCount, kept)
        }
        return count
    }
}
