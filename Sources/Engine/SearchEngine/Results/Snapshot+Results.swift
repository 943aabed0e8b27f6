extension Snapshot {
    func results(for query: SearchQuery, limit: Int?, offset: Int, scan: Matches.Scan) -> SearchResults<Item> {
        requireNotNegative(limit, "A search's limit")
        requireNotNegative(offset, "A search's offset")
        if query.isTooLong { return SearchResults() }
        let (offset, limit) = (min(offset, count), min(limit ?? count, count))
        let matches = scan(offset + limit)
        let (total, position) = (matches.count, positions(of: matches))
        let reader = HitReader(matches, of: query, schema: schema)
        return SearchResults(count: max(0, min(limit, total - offset)), totalCount: total) { index in
            let position = position(offset + index)
            guard let item = self[position] else { preconditionFailure("A match is never a removed item") }
            return SearchHit(position: position, item: item, reader: reader, place: offset + index)
        }
    }

    /// Leads from a match's place in the results to its position.
    func positions(of matches: Matches) -> @Sendable (Int) -> Int {
        if let sorted = matches.sorted { return { sorted[$0] } }
        if let ranks = matches.ranks { return { ranks[$0].position } }
        let listed = ListedMatches(matches, in: self)
        return { number in
            let home = listed[number]
            return segments[home.segment].positions[home.slot]
        }
    }
}

/// Stops the program with a message that, unlike a precondition's, an optimised build keeps.
func requireNotNegative(_ value: Int?, _ name: String) {
    if let value, value < 0 { fatalError("\(name) cannot be negative, but is \(value).") }
}
