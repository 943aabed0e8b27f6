extension SearchQuery {
    /// Searches `items` once, keeping no index, and ranks exactly as ``SearchIndex`` does.
    ///
    /// - Returns: The offsets in `items` of the matches, best first.
    @inlinable
    public func rank<Items: RandomAccessCollection & Sendable>(
        _ items: Items, schema: SearchSchema<Items.Element>, limit: Int? = nil
    ) -> [Int] where Items.Element: Sendable {
        rank(count: items.count, schema: schema, limit: limit ?? .max) {
            Array(items.dropFirst($0.lowerBound).prefix($0.count))
        }
    }

    @usableFromInline
    func rank<Item>(count: Int, schema: SearchSchema<Item>, limit: Int, items: @Sendable (Range<Int>) -> [Item])
        -> [Int]
    {
        if isTooLong { return [] }
        requireNotNegative(limit, "A search's limit")
        // What a word stands for, and how much it says, depend on every document. A sort needs every match's keys.
        if schema.hasDocuments || !sort.isEmpty {
            let snapshot = Snapshot(items(0..<count), schema: schema)
            let matches = snapshot.matches(self, limit: min(limit, count))
            return (0..<min(limit, matches.count)).map(snapshot.positions(of: matches))
        }
        let (pattern, filters) = (Pattern(self, schema: schema), FilterPlan(of: self, schema: schema))
        // The text of this many items stays in the cache between being read and being matched.
        let (fieldRanks, size) = (schema.fieldRanks, 2_048)
        let stripes = Stripes.map(count, grain: size) { stripe in
            var scan = OneShotScan(pattern, fieldRanks: fieldRanks, limit: limit)
            for start in stride(from: stripe.lowerBound, to: stripe.upperBound, by: size) {
                var batch = items(start..<min(start + size, stripe.upperBound))
                var offsets = Array(batch.indices)
                if !filters.isEmpty {
                    let segment = Segment(batch, at: Positions(offsets[...]), sizes: [], isSealed: true)
                    offsets = filters.records(in: segment, schema: schema).members
                    batch = offsets.map { batch[$0] }
                }
                scan.offer(pattern.isEmpty ? nil : schema.readText(of: batch), positions: offsets.map { start + $0 })
            }
            return scan.best
        }
        return BestRanks.merge(stripes).map(\.position)
    }

    /// Searches the lines of UTF-8 text once, keeping no index, and ranks exactly as ``SearchIndex`` does.
    ///
    /// A line ends at a line feed or at the end of `text`. Lines have no fields, so a filter matches nothing, and
    /// only the order of insertion sorts.
    ///
    /// - Parameter body: Receives each matching line's bytes, without the line feed, best first.
    package func rankLines(
        in text: UnsafeRawBufferPointer, limit: Int? = nil, body: (UnsafeRawBufferPointer) throws -> Void
    ) rethrows {
        guard !isTooLong, filters.isEmpty, let lines = Lines(text) else { return }
        try lines.forEachMatch(of: Pattern(self), sort: sort.first { $0.field == nil }, limit: limit ?? .max, body)
    }
}
