/// A few thousand consecutive items, with what searches have worked out about them.
///
/// A change touches one segment, and only forgets what was worked out: the next search that needs it does it again.
/// A search holds copies of the segments, so it sees no later change.
struct Segment<Item: Sendable>: Sendable {
    private struct Derived {
        var text: SegmentText?
        var values: [String: ValueColumn] = [:]
        var numbers: [String: [Double]] = [:]
    }

    /// A removed item leaves its slot empty, so that positions never change.
    private(set) var slots: [Item?] = []
    private(set) var live = BitSet()
    private var derived = Locked(Derived())

    mutating func append(contentsOf items: some Sequence<Item>) {
        for item in items {
            live.insert(slots.count)
            slots.append(item)
        }
        derived = Locked(Derived())
    }

    mutating func replace(at slot: Int, with item: Item?) {
        slots[slot] = item
        if item == nil { live.remove(slot) }
        derived = Locked(Derived())
    }

    func text(_ schema: SearchSchema<Item>) -> SegmentText {
        cached(\.text) {
            var text = FoldedText()
            var scratch: [UInt8] = []
            let folder = Folder()
            for item in slots { schema.fold(item, into: &text, folder: folder, scratch: &scratch) }
            let obscurity = schema.popularity.map { read in slots.map { Rank.obscurity(popularity: $0.map(read) ?? 0) }
            }
            return SegmentText(text, records: slots.count, width: schema.texts.count, obscurity: obscurity ?? [])
        }
    }

    func values(of field: String, _ schema: SearchSchema<Item>) -> ValueColumn {
        cached(\.values[field]) {
            var (values, records) = (FacetValues(), [Int]())
            let read = schema.valueReader(for: field)
            for record in slots.indices {
                if let item = slots[record] { read?(item, &values) }
                while records.count < values.ends.count { records.append(record) }
            }
            return ValueColumn(values, records: records)
        }
    }

    /// An item with no number has NaN, which fails every comparison.
    func numbers(of field: String, _ schema: SearchSchema<Item>) -> [Double] {
        cached(\.numbers[field]) {
            let read = schema.numbers[field]
            return slots.map { $0.flatMap { read?($0) } ?? .nan }
        }
    }

    private func cached<Value>(_ path: WritableKeyPath<Derived, Value?>, make: () -> Value) -> Value {
        derived.withLock { derived in
            if let value = derived[keyPath: path] { return value }
            let value = make()
            derived[keyPath: path] = value
            return value
        }
    }
}
