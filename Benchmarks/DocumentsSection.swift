import Foundation
import SearchEngine

/// What an index of documents costs to build, keep, search and change, beside SQLite's FTS5 and tantivy.
struct DocumentsSection: BenchmarkSection {
    private struct Figures: Decodable {
        var build: Double
        var bytes: Double
        /// The time of each query, in milliseconds.
        var queries: [Double]
    }

    private static let sizes = [10_000, 100_000]
    /// A query's time is its least in this many rounds, here and in `peers.py`, since other work only adds to it.
    private static let rounds = 9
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

        let builds = sets.map { set in
            (0..<3).map { _ in milliseconds { _ = SearchIndex(set, schema: Self.schema) } }.median
        }
        var (own, indexes) = ([Figures](), [SearchIndex<Document>]())
        for (set, build) in zip(sets, builds) {
            let before = Self.allocatedBytes()
            let index = SearchIndex(set, schema: Self.schema)
            let bytes = Self.allocatedBytes() - before
            let rounds = (0..<Self.rounds).map { _ in
                queries.map { text in milliseconds { _ = index.search(text, limit: 10).items } }
            }
            own.append(
                Figures(
                    build: build, bytes: bytes,
                    queries: queries.indices.map { query in rounds.map { $0[query] }.min() ?? 0 }))
            indexes.append(index)
        }
        let updates = update(indexes, from: sets)

        var table = ResultTable(header: ["Documents"] + sets.map { $0.count.formatted() })
        let textSizes = sets.map { Double($0.reduce(0) { $0 + $1.byteCount }) }
        table.add("Text", textSizes.map { $0 / 1e6 }, unit: " MB")
        table.add("Build", own.map(\.build), unit: " ms")
        table.add("Index", own.map { $0.bytes / 1e6 }, unit: " MB")
        table.add("Median query", own.map(\.queries.median), unit: " ms")
        table.add("Update one, then find it", updates, unit: " ms")

        let engines = [("SearchIndex", own[1])] + (try measurePeers(on: sets[1], queries: queries))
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

    /// Runs `peers.py`, which leaves out a peer that is not installed.
    private func measurePeers(on documents: [Document], queries: [String]) throws -> [(String, Figures)] {
        let folder = URL.temporaryDirectory.appending(path: "searchable-benchmark-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        try Data(documents.map(\.line).joined(separator: "\n").utf8).write(to: folder.appending(path: "documents"))
        try Data(queries.joined(separator: "\n").utf8).write(to: folder.appending(path: "queries"))
        let script = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "peers.py")
        let python = try Process.run(URL(filePath: "/usr/bin/env"), arguments: ["python3", script.path, folder.path])
        python.waitUntilExit()
        guard python.terminationStatus == 0 else { return [] }
        let figures = try JSONDecoder().decode(
            [String: Figures].self, from: Data(contentsOf: folder.appending(path: "figures")))
        return figures.sorted { $0.key < $1.key }
    }

    /// The memory that is in use, after the allocator has given back what is free.
    private static func allocatedBytes() -> Double {
        typealias Trim = @convention(c) (Int) -> Int32
        if let trim = dlsym(nil, "malloc_trim") { _ = unsafeBitCast(trim, to: Trim.self)(0) }
        return Double((try? residentBytes()) ?? 0)
    }
}
