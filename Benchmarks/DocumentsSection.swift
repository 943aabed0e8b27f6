import Foundation
import SearchEngine

/// What an index of documents costs to build, keep, search and change, beside SQLite's FTS5 and tantivy.
struct DocumentsSection: BenchmarkSection {
    private static let sizes = [10_000, 100_000]
    /// The engines take this many turns, so that they meet the same load.
    private static let turns = 15
    /// A query's time is its least in any round, here and in `peers.py`, since other work only adds to it.
    private static let roundsPerTurn = 2
    private static let schema = SearchSchema<Document> {
        $0.text("title", \.title, weight: 2)
        $0.document("body", \.body)
    }

    /// Lines with a tab in them are taken as titles and bodies. For any others, documents are generated.
    func run(on corpora: [Corpus]) throws -> [ResultTable] {
        var maker = DocumentMaker()
        let lines = corpora[corpora.count - 1].names.prefix(Self.sizes[1])
        let all =
            lines.allSatisfy { $0.contains("\t") } ? lines.map(Document.init) : maker.documents(count: Self.sizes[1])
        let kinds = maker.queries(from: all.prefix(Self.sizes[0]), each: 50)
        let queries = kinds.flatMap(\.texts)
        let sets = Self.sizes.map { Array(all.prefix($0)) }

        var own = sets.map(build)
        let indexes = sets.map { SearchIndex($0, schema: Self.schema) }
        let peerEngines = try DocumentPeers(documents: sets[1], queries: queries, roundsPerTurn: Self.roundsPerTurn)
        for _ in 0..<Self.turns {
            for (place, index) in indexes.enumerated() {
                for _ in 0..<Self.roundsPerTurn {
                    let times = queries.map { text in milliseconds { _ = index.search(text, limit: 10).items } }
                    own[place].queries = own[place].queries.isEmpty ? times : zip(own[place].queries, times).map(min)
                }
            }
            try peerEngines.takeTurn()
        }
        let engines = [("SearchIndex", own[1])] + (try peerEngines.finish())
        let updates = update(indexes, from: sets)

        var table = ResultTable(header: ["Documents"] + sets.map { $0.count.formatted() })
        let textSizes = sets.map { Double($0.reduce(0) { $0 + $1.byteCount }) }
        table.add("Text", textSizes.map { $0 / 1e6 }, unit: " MB")
        table.add("Build", own.map(\.build), unit: " ms")
        table.add("Index", own.map { $0.bytes / 1e6 }, unit: " MB")
        table.add("Median query", own.map(\.queries.median), unit: " ms")
        table.add("Update one, then find it", updates, unit: " ms")

        var peers = ResultTable(header: [sets[1].count.formatted() + " documents"] + engines.map(\.0))
        peers.add("Build", engines.map(\.1.build), unit: " ms")
        peers.add("Index, as a share of the text", engines.map { $0.1.bytes / textSizes[1] })
        peers.add("Median query", engines.map(\.1.queries.median), unit: " ms")
        var start = 0
        for (kind, texts) in kinds {
            peers.add("  " + kind, engines.map { Array($0.1.queries[start..<start + texts.count]).median }, unit: " ms")
            start += texts.count
        }
        return [table, peers]
    }

    /// The medians of three builds. Each index is kept, so that the next cannot take over its memory.
    private func build(_ documents: [Document]) -> DocumentFigures {
        var (indexes, times, sizes) = ([SearchIndex<Document>](), [Double](), [Double]())
        for _ in 0..<3 {
            let before = Self.allocatedBytes()
            times.append(milliseconds { indexes.append(SearchIndex(documents, schema: Self.schema)) })
            sizes.append(Self.allocatedBytes() - before)
        }
        return withExtendedLifetime(indexes) { DocumentFigures(build: times.median, bytes: sizes.median, queries: []) }
    }

    /// The mean time in each index while 30% of its documents change, by when each segment has been built again.
    ///
    /// The indexes take turns, so that they meet the same load. A search follows each change, because that is when the
    /// new text is indexed.
    private func update(_ indexes: [SearchIndex<Document>], from sets: [[Document]]) -> [Double] {
        let (turns, counts) = (100, sets.map { max(1, $0.count * 3 / 1_000) })
        var totals = sets.map { _ in 0.0 }
        for turn in 0..<turns {
            for (place, index) in indexes.enumerated() {
                totals[place] += milliseconds {
                    for edit in turn * counts[place]..<(turn + 1) * counts[place] {
                        let position = edit * 7_919 % sets[place].count
                        var document = sets[place][position]
                        document.body += " edit\(edit)"
                        index.update(SearchID(position: position), to: document)
                        precondition(index.search(SearchQuery(phrases: ["edit\(edit)"]), limit: 10).count == 1)
                    }
                }
            }
        }
        return zip(totals, counts).map { $0 / Double($1 * turns) }
    }

    /// The memory that is in use, after the allocator has given back what is free.
    private static func allocatedBytes() -> Double {
        typealias Trim = @convention(c) (Int) -> Int32
        if let trim = dlsym(nil, "malloc_trim") { _ = unsafeBitCast(trim, to: Trim.self)(0) }
        return Double((try? residentBytes()) ?? 0)
    }
}
