import SearchEngine

extension BatchSearch {
    /// Reads the input as a table and searches it.
    ///
    /// - Parameters:
    ///   - requiredColumns: Columns whose absence is a failure.
    ///   - deliver: Receives the matches in order, in one batch or several, with a table that has their columns.
    /// - Returns: What a person should be told besides.
    func run(
        onTable input: Input, options: ReadingOptions, requiredColumns: [String],
        deliver: ([Record], Table) throws -> Void
    ) throws -> [String] {
        var reader = try TableReader(name: input.name, options: options)
        let comparesValues = text.mayNameColumn || sort.contains { $0.field != nil }
        var profile = TableProfile(options: options, depth: comparesValues ? .conventions : .kinds)
        var schema: TableSchema { TableSchema(columns: profile.columns, of: reader.table, options: options) }
        // What a word says about a document depends on all the others.
        let needsEveryRecord = options.documents == .always
        var (candidates, sample) = (Candidates(), [Record]())
        var memory = MemoryWatch(name: input.name)
        var (found, recordCount, hasChosenSieve) = (0, 0, needsEveryRecord)

        try input.readChunks { chunk, horizon in
            guard horizon != .pause || streams else { return true }
            try reader.read(chunk, horizon: horizon)
            try reader.table.check(columns: requiredColumns, isComplete: horizon == .end)
            profile.update(with: reader.table, from: 0)
            let records = reader.table.records(from: 0)
            sample += records.prefix(QueryHint.sampleSize - sample.count)
            recordCount += records.count
            candidates.add(records, byteCount: reader.table.byteCount)
            reader.table.dropRecords()

            if horizon == .end || streams && !needsEveryRecord && !records.isEmpty {
                let matches = try rank(candidates.records[...], schema: schema, limit: limit.map { $0 - found })
                try deliver(matches.map { candidates.records[$0] }, reader.table)
                (found, candidates) = (found + matches.count, Candidates())
            } else if !needsEveryRecord, candidates.newByteCount > pruningSize(for: input) {
                candidates.prune(all: limit != nil) { try? rank($0, schema: schema, limit: limit) }
            }
            try memory.check(holding: candidates.byteCount * (needsEveryRecord ? 3 : 1))
            if !hasChosenSieve, profile.hasSample {
                hasChosenSieve = true
                if let letters = requiredLetters(schema: schema) { reader.requiredLetters = letters }
            }
            return found != limit
        }
        let isWhole = recordCount == sample.count && !reader.table.isSieved
        let hint = (try? schema.query(parsing: text)).flatMap {
            QueryHint(schema: schema, sample: sample, isWholeTable: isWhole).text(for: $0, hasMatches: found > 0)
        }
        return reader.table.notes + [hint].compactMap(\.self)
    }

    private func rank(_ records: ArraySlice<Record>, schema: TableSchema, limit: Int?) throws(CommandError) -> [Int] {
        var query = try schema.query(parsing: text, sort: sort)
        // The engine sorts with an index, which these two orders are not worth.
        guard sort == [.insertionOrder] || sort == [.reverseInsertionOrder] else {
            return query.rank(records, schema: schema.searchSchema(for: query), limit: limit)
        }
        query.sort = []
        let matches = query.rank(records, schema: schema.searchSchema(for: query))
        return Array((sort[0].isDescending ? matches.sorted(by: >) : matches.sorted()).prefix(limit ?? .max))
    }

    /// The letters without which a record need not be kept, if the rest of the input cannot change what they are.
    private func requiredLetters(schema: TableSchema) -> RequiredLetters? {
        guard schema.format != .lines, let query = try? schema.query(parsing: text, sort: sort),
            !(query.terms + query.exclusions).contains(where: \.mayNameColumn)
        else { return nil }
        var options = [RequiredLetters(query)]
        for filter in query.filters {
            // Whether `1.10` is also `1.1` depends on the records that would be left out.
            if case .number(.equal, let number) = filter.condition, number != number.rounded() { return nil }
            guard filter.isPlain, !filter.isNegated, case .value(let value) = filter.condition,
                query.filters.count(where: { $0.field == filter.field }) == 1,
                schema.column(named: filter.field)?.kind == .text
            else { continue }
            options.append(RequiredLetters(SearchQuery(phrases: [value])))
        }
        func strength(_ required: RequiredLetters) -> Int { required.letters.count - 2 * required.mostAbsent }
        // One letter is in so many records that looking for it first would only add to the work.
        return options.compactMap(\.self).filter { $0.letters.count > 1 }.max { strength($0) < strength($1) }
    }
}

/// The records that may match, in file order.
private struct Candidates {
    private(set) var records: [Record] = []
    private(set) var byteCount = 0
    /// How much has been added since the last pruning.
    private(set) var newByteCount = 0
    private var prunedCount = 0

    mutating func add(_ more: [Record], byteCount added: Int) {
        records += more
        (byteCount, newByteCount) = (byteCount + added, newByteCount + added)
    }

    /// Keeps only the records at the offsets that `choose` returns, copied so that the others' memory is freed.
    ///
    /// - Parameter all: Whether to choose again among those that were kept before.
    mutating func prune(all: Bool, choose: (ArraySlice<Record>) -> [Int]?) {
        let first = all ? 0 : prunedCount
        defer { (prunedCount, newByteCount) = (records.count, 0) }
        guard let offsets = choose(records[first...])?.sorted() else { return }
        // A chunk's offsets have 32 bits, and a record can have 24.
        let chunks = stride(from: 0, to: offsets.count, by: 128).map { start in
            Chunk.gathering(offsets[start...].prefix(128).map { records[first + $0] })
        }
        records.removeSubrange(first...)
        byteCount = all ? 0 : byteCount - newByteCount
        for chunk in chunks {
            records += (0..<chunk.count).map { Record(id: $0, chunk: chunk, row: $0) }
            byteCount += chunk.byteCount
        }
    }
}
