/// The items of an index at one moment. It is a value, so a search holds its own and takes no lock.
///
/// Each item is kept in a *home* segment, and those are in order of position. An item that was replaced is searched in
/// the *tail*, a few more segments after them, until its home is built again.
struct Snapshot<Item: Sendable>: Sendable {
    let schema: SearchSchema<Item>
    let limits: SegmentLimits
    var segments: [Segment<Item>] = [] { didSet { knownCorpus = Locked(nil) } }
    /// What a search of documents makes of the segments. The copies of this snapshot share it until they change.
    private var knownCorpus = Locked<Corpus?>(nil)
    /// How many of the segments are homes.
    var homeCount = 0
    /// How many items there are.
    var count = 0
    /// How many items there have been.
    var endPosition = 0
    /// Grows with every change.
    var revision = 0

    /// Creates a snapshot that is ready to search.
    init(_ items: [Item], schema: SearchSchema<Item>, limits: SegmentLimits? = nil) {
        (self.schema, self.limits) = (schema, limits ?? (schema.hasDocuments ? .documents : .names))
        _ = append(items, sizes: schema.sizes(of: items))
        segments.prepare(schema)
    }

    subscript(position: Int) -> Item? {
        guard let home = home(of: position) else { return nil }
        return segments.withUnsafeBufferPointer { $0[home.segment][home.slot] }
    }

    /// Where the item with this position is kept, or was.
    func home(of position: Int) -> Address? {
        segments.withUnsafeBufferPointer { segments in
            // A closure for each step would have to look up the type of the segments each time.
            var (low, high) = (0, homeCount)
            while high - low > 1 {
                let middle = (low + high) / 2
                if segments[middle].positions.first > position { high = middle } else { low = middle }
            }
            guard low < high, let slot = segments[low].positions.slot(of: position) else { return nil }
            return Address(segment: low, slot: slot)
        }
    }

    /// The documents, whose columns are built if need be. After a cancellation, some may be left out.
    func corpus(until cancellation: Cancellation) -> Corpus {
        if let known = knownCorpus.withLock({ $0 }) { return known }
        let parts = segments.compactMap { cancellation.isRequested ? nil : Corpus.Part($0, schema: schema) }
        let corpus = Corpus(
            parts: parts, weights: schema.frequencyWeights, fieldRanks: schema.fieldRanks, synonyms: schema.synonyms)
        if parts.count == segments.count { knownCorpus.withLock { $0 = corpus } }
        return corpus
    }

    /// Where the item with this position is searched.
    func address(of position: Int) -> Address? {
        if let home = home(of: position), segments[home.segment].live.contains(home.slot) { return home }
        return addressInTail(of: position)
    }

    func addressInTail(of position: Int) -> Address? {
        for segment in (homeCount..<segments.count).reversed() {
            if let slot = segments[segment].positions.slot(of: position), segments[segment].live.contains(slot) {
                return Address(segment: segment, slot: slot)
            }
        }
        return nil
    }
}

/// A slot of a segment.
struct Address: Sendable {
    var segment: Int
    var slot: Int
}

extension Array {
    /// Builds the columns of these segments now, on every core, so that no search has to.
    func prepare<Item>(_ schema: SearchSchema<Item>) where Element == Segment<Item> {
        _ = Stripes.map(count, grain: 1) { stripe in for index in stripe { self[index].prepare(schema) } }
    }
}
