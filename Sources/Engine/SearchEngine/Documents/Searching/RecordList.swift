/// Lists the members of some blocks of 64 records, with no branch that depends on which they are.
struct RecordList: ~Copyable {
    /// For each byte, the places of its bits, lowest first.
    private static let places = (0..<256).map { (byte: Int) -> SIMD8<UInt16> in
        var (places, bits) = (SIMD8<UInt16>(), byte)
        for lane in places.indices { (places[lane], bits) = (UInt16(bits.trailingZeroBitCount), bits & (bits - 1)) }
        return places
    }

    private let places = Self.places
    private let members: Storage<UInt64>
    private let firsts: Storage<UInt16>
    /// Eight are written at a time, into the room that storage has past its end.
    private let records: Storage<UInt16>

    init(blockCount: Int) {
        members = Storage(uninitializedCount: blockCount)
        firsts = Storage(uninitializedCount: blockCount)
        records = Storage(uninitializedCount: blockCount * 64)
    }

    @inline(__always) subscript(place: Int) -> Int { Int(records[place]) }

    /// Keeps a block after `count` others, and counts it, unless it has no member.
    @inline(__always)
    func keep(_ bits: UInt64, ofBlock block: Int, after count: inout Int) {
        (members[count], firsts[count]) = (bits, UInt16(truncatingIfNeeded: block &* 64))
        count &+= bits == 0 ? 0 : 1
    }

    /// Lists the members of the blocks that were kept, and returns how many they are.
    @inline(never)
    func list(blockCount: Int) -> Int {
        places.withUnsafeBufferPointer { places in
            var count = 0
            for block in 0..<blockCount {
                let bits = members[block]
                var sizes = bits &- (bits &>> 1 & 0x5555_5555_5555_5555)
                sizes = (sizes & 0x3333_3333_3333_3333) &+ (sizes &>> 2 & 0x3333_3333_3333_3333)
                sizes = (sizes &+ sizes &>> 4) & 0x0F0F_0F0F_0F0F_0F0F
                var first = SIMD8(repeating: firsts[block])
                for shift in stride(from: 0 as UInt64, to: 64, by: 8) {
                    UnsafeMutableRawPointer(records.base + count).storeBytes(
                        of: first &+ places[Int(bits &>> shift & 0xFF)], as: SIMD8<UInt16>.self)
                    (first, count) = (first &+ 8, count &+ Int(sizes &>> shift & 0xFF))
                }
            }
            return count
        }
    }
}
