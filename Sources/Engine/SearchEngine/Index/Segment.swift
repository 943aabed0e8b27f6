/// Some items, and the columns that are searched in their place.
///
/// A column is built when it is first needed and never changes. Replacing or removing an item only takes its slot out
/// of `live`, which leaves a tombstone. A search holds copies of the segments, so it sees no later change.
struct Segment<Item: Sendable>: Sendable {
    let positions: Positions
    /// Whether the segment has been full, after which it takes no new items.
    var isSealed: Bool
    /// The slots that the columns still describe.
    private(set) var live: BitSet
    private(set) var liveCount: Int
    /// The bytes of the items that are here now.
    private(set) var bytes: Int
    /// The slots that hold an item: the live ones, and those whose new item is searched in the tail.
    private var present: BitSet
    /// One for each of `present`.
    private var items: SegmentItems<Item>
    private var deadBytes = 0
    private let cache = ColumnCache()

    init(_ items: [Item], at positions: Positions, sizes: [UInt32], isSealed: Bool) {
        (self.items, self.positions, self.isSealed) = (SegmentItems(items, sizes: sizes), positions, isSealed)
        live = BitSet(all: items.count)
        (present, liveCount, bytes) = (live, items.count, sizes.reduce(0) { $0 + Int($1) })
    }

    var slotCount: Int { positions.count }
    var itemCount: Int { items.count }

    /// Whether a quarter of the columns is tombstones. Building them again then costs three items for each change.
    var isWasteful: Bool { liveCount * 4 < slotCount * 3 || deadBytes * 3 > bytes }

    subscript(slot: Int) -> Item? { present.contains(slot) ? items[offset(of: slot)] : nil }

    private func offset(of slot: Int) -> Int { items.count == slotCount ? slot : present.count(before: slot) }

    /// The items that are here now, from which the segment can be built again.
    var batch: Batch<Item> {
        let slots = present.members
        return Batch(items: items.all, positions: slots.map { positions[$0] }, sizes: slots.map(items.size))
    }

    /// The positions of the items that are kept here but searched in the tail.
    var movedPositions: [Int] { present.subtracting(live).members.map { positions[$0] } }

    /// Replaces or removes the item in a slot that holds one.
    mutating func replace(at slot: Int, with item: Item?, size: UInt32 = 0) {
        if live.contains(slot) {
            live.remove(slot)
            liveCount -= 1
            deadBytes += Int(items.size(inSlot: slot))
        }
        bytes += Int(size) - Int(items.size(inSlot: slot))
        items.replace(at: offset(of: slot), inSlot: slot, with: item, size: size)
        if item == nil { present.remove(slot) }
    }

    /// Packs the items of a new segment.
    mutating func pack(with pack: SearchSchema<Item>.Packer) { bytes = items.pack(with: pack) }

    // MARK: Columns

    /// Builds the columns that every search for words needs.
    func prepare(_ schema: SearchSchema<Item>) {
        _ = names(schema)
        if schema.hasDocuments { _ = words(schema) }
    }

    func names(_ schema: SearchSchema<Item>) -> NameColumn {
        cache.names.column(covering: liveCount) {
            NameColumn(schema.readText(of: liveItems), live: live, slotCount: slotCount, keepsText: schema.keepsText)
        }
    }

    /// The text fields of some live slots.
    func readText(of slots: [Int], _ schema: SearchSchema<Item>) -> RawRecords {
        schema.readText(of: slots.map { items[offset(of: $0)] })
    }

    func words(_ schema: SearchSchema<Item>) -> InvertedIndex {
        cache.words.column(covering: liveCount) {
            var builder = InvertedIndexBuilder(slotCount: slotCount, weights: schema.frequencyWeights, bytes: bytes)
            var buffer: [UInt8] = []
            let fields = schema.searchedFields
            for (slot, item) in zip(live.members, liveItems) {
                for field in fields.indices {
                    buffer.removeAll(keepingCapacity: true)
                    fields[field].write(item, &buffer)
                    builder.add(buffer, field: field, slot: slot)
                }
            }
            return InvertedIndex(builder)
        }
    }

    func values(of field: String, _ schema: SearchSchema<Item>) -> ValueColumn {
        cache.values.column(of: field, covering: liveCount) {
            let ((values, owners), slots) = (schema.readValues(of: liveItems, in: field), live.members)
            return ValueColumn(values, records: owners.map { slots[$0] })
        }
    }

    func numbers(of field: String, _ schema: SearchSchema<Item>) -> NumberColumn {
        cache.numbers.column(of: field, covering: liveCount) {
            NumberColumn(schema.readNumbers(of: liveItems, in: field), records: live.members, slotCount: slotCount)
        }
    }

    func sortKeys(of field: String, _ schema: SearchSchema<Item>) -> SortColumn {
        cache.sortKeys.column(of: field, covering: liveCount) {
            let slots = live.members
            if schema.hasNumbers(in: field) {
                return SortColumn(schema.readNumbers(of: liveItems, in: field), records: slots, slotCount: slotCount)
            }
            let (values, owners) = schema.readValues(of: liveItems, in: field)
            return SortColumn(values, records: owners.map { slots[$0] }, slotCount: slotCount)
        }
    }

    private var liveItems: [Item] {
        liveCount == items.count ? items.all : zip(present.members, items.all).filter { live.contains($0.0) }.map(\.1)
    }
}
