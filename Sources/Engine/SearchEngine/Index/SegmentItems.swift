/// A segment's items and about how many bytes of each are searched: one by one, or as the schema has packed them.
struct SegmentItems<Item: Sendable>: Sendable {
    private var stored: [Item]
    /// One for each slot, unless the items are packed.
    private var sizes: [UInt32]
    private var packed: (item: @Sendable (Int) -> Item, size: UInt32)?
    private(set) var count: Int

    init(_ items: [Item], sizes: [UInt32]) { (stored, self.sizes, count) = (items, sizes, items.count) }

    subscript(offset: Int) -> Item {
        if let packed { return packed.item(offset) }
        return stored[offset]
    }

    var all: [Item] { packed.map { (0..<count).map($0.item) } ?? stored }

    func size(inSlot slot: Int) -> UInt32 { packed?.size ?? sizes[slot] }

    /// Takes every item to be of the same size from now on.
    ///
    /// - Returns: Their total size.
    mutating func pack(with pack: SearchSchema<Item>.Packer) -> Int {
        let size = sizes.reduce(0) { $0 + Int($1) } / max(count, 1)
        packed = (pack(stored), UInt32(size))
        (stored, sizes) = ([], [])
        return size * count
    }

    mutating func replace(at offset: Int, inSlot slot: Int, with item: Item?, size: UInt32) {
        if let packed { (stored, sizes, self.packed) = (all, Array(repeating: packed.size, count: count), nil) }
        sizes[slot] = size
        if let item { stored[offset] = item } else { stored.remove(at: offset) }
        count = stored.count
    }
}
