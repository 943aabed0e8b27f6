import Foundation
import SearchEngine
import SearchOpenSearch
import SearchViews
import SearchableTesting
import SwiftUI
import Testing

private struct Memo: Codable, Sendable {
    var title: String
    var body = ""
    var tags: [String] = []
    var owner: String?
    var sent: Date?
    var serial: Int64?
    var price: Double?

    static let zone = TimeZone(secondsFromGMT: 3_600)
    static let filler = String(repeating: "Nothing much happened on that day. ", count: 20)

    static let all = [
        Memo(
            title: "Ferry times", body: filler + "From Oslo the night ferry leaves at ten. " + filler,
            tags: ["Travel", "Asia."], owner: "Åse", sent: date("2024-10-31T23:00:00Z"),
            serial: 1_234_567_890_123_456_789, price: 2.5),
        Memo(
            title: "file10", body: "Ferries are slow. The status of the ferries is unknown.", tags: ["Work", "Asia"],
            owner: "bob", sent: date("2024-10-31T22:59:59Z"), serial: 1_234_567_890_123_456_790, price: 10),
        Memo(
            title: "File9", body: "A statue stands in Oslo, by the state of the art museum.", tags: ["", "Art"],
            owner: "", sent: date("2024-11-30T22:59:59Z"), serial: .max, price: 20),
        Memo(title: "Écoles", body: "She was running while the mitochondria worked.", owner: " ", serial: -5),
        Memo(
            title: "zebra", body: "He runs past a cat of that category.", tags: ["Work"], owner: "Bob",
            sent: date("2023-01-15T12:00:00Z"), serial: 15, price: -1),
        Memo(title: "#1 すし", body: "明天去图书馆还书", owner: "Zoë Ek", sent: date("2025-02-01T00:00:00Z"), price: 20.5),
        Memo(title: "2 しす", body: "The category is art."),
    ]

    static let index = SearchIndex(all) {
        $0.text("title", \.title, weight: 2)
        $0.document("body", \.body)
        $0.facet("tags", values: \.tags)
        $0.facet("owner", \.owner)
        $0.date("sent", \.sent, timeZone: zone)
        $0.integer("serial", \.serial)
        $0.number("price", \.price)
    }

    static let server = Task {
        let fields: [OpenSearchField] = [
            .text("title", weight: 2), .document("body"), .facet("tags"), .facet("owner"),
            .date("sent", timeZone: zone), .integer("serial"), .number("price"),
        ]
        return try await LiveServer.source("memos", fields: fields, holding: all)
    }

    private static func date(_ text: String) -> Date? { try? Date(text, strategy: .iso8601) }
}

extension Backend {
    fileprivate var memos: any SearchSource<Memo> {
        get async throws { self == .index ? Memo.index : try await Memo.server.value }
    }

    /// Every hit, fetched two at a time.
    fileprivate func memos(_ text: String, by sort: [SearchSort] = [], isExact: Bool = false) async throws
        -> [SearchHit<Memo>]
    {
        let source = try await memos
        var query = try SearchQuery(parsing: text, fields: source.fields)
        (query.sort, query.isExact) = (sort, isExact)
        var (hits, request) = ([SearchHit<Memo>](), Optional(SearchRequest(query, limit: 2)))
        while let current = request {
            let page = try await source.page(for: current)
            hits += page.results
            request = current.next(after: page)
        }
        return hits
    }
}

extension [SearchHit<Memo>] {
    fileprivate var places: [Int] { compactMap { Int($0.id.description) } }
}

extension SourceTests {
    /// Documents, dates, integers, ranges, blanks and sorting, with the same expectations in memory and on a server.
    @Suite struct Parity {
        @Test(arguments: Backend.available)
        func filtersKeepTheSameItems(backend: Backend) async throws {
            let expected: KeyValuePairs<String, [Int]> = [
                "sent:2024-11": [0, 2], "sent<2024-11": [1, 4], "sent>2024-11": [5], "sent:2023..2024-10": [1, 4],
                "sent:2023 sent:2025": [4, 5], "!sent:2024": [3, 4, 5, 6], "sent:2024-10-31T23:59:59": [1],
                "serial>1234567890123456789": [1, 2], "serial:1234567890123456789": [0],
                "serial:9223372036854775807": [2], "serial:-5..15": [3, 4], "serial<15.5": [3, 4], "serial:15.5": [],
                "price:10..20": [1, 2], "price:20..": [2, 5], "price>20": [5], "!price:..2.5": [1, 2, 3, 5, 6],
                "owner:\"\"": [2, 3, 6], "!owner:\"\"": [0, 1, 4, 5], "tags:\"\"": [3, 5, 6], "sent:\"\"": [3, 6],
                "serial:\"\"": [5, 6], "price:\"\"": [3, 6], "body:\"\"": [], "owner:\"\" owner:ase": [0, 2, 3, 6],
                "tags:asia": [0, 1], "title:~ferr": [0], "body:~ferry": [0, 1], "body:~\"oslo ferry\"": [0],
                "!body:~oslo": [1, 3, 4, 5, 6], "owner:~zoe": [5], "title:~oslo": [],
            ]
            for (text, places) in expected {
                #expect(try await backend.memos(text).places.sorted() == places, "\(text)")
            }
        }

        @Test(arguments: Backend.available)
        func documentsMatchByTheirWords(backend: Backend) async throws {
            let expected: KeyValuePairs<String, [Int]> = [
                "running": [3, 4], "runs": [4, 3], "mitoch": [3], "mitocondria": [3], "statue": [2], "the statue": [2],
                "\"state of the art\"": [2], "category !cat": [6], "xqzj statue": [2], "xqzj": [],
                "图书馆": [5], "すし": [5], "#": [5],
            ]
            for (text, places) in expected { #expect(try await backend.memos(text).places == places, "\(text)") }
            #expect(try await backend.memos("ferry").places.sorted() == [0, 1])
            let some = try await backend.memos("oslo ferries").places
            #expect(some.first == 0 && some.sorted() == [0, 1, 2])
        }

        @Test(arguments: Backend.available)
        func anExactQueryNeedsEveryWordAsTyped(backend: Backend) async throws {
            let expected: KeyValuePairs<String, [Int]> = [
                "ferries": [1], "RUNNING": [3], "ecoles": [3], "mitoch": [3], "mitocondria": [], "oslo ferry": [0],
                "oslo ferries": [], "xqzj statue": [], "mitoch worked": [], "body:~ferries": [1], "title:~zebar": [],
            ]
            for (text, places) in expected {
                for sort in [[], [SearchSort.ascending("sent")]] {
                    #expect(try await backend.memos(text, by: sort, isExact: true).places == places, "\(text)")
                }
            }
        }

        @Test(arguments: Backend.available)
        func snippetsAreTheSame(backend: Backend) async throws {
            let snippet = try await backend.memos("oslo ferries").first?.snippet(in: "body", length: 50)
            #expect(snippet?.text == "…From Oslo the night ferry leaves at ten. Nothing…")
            #expect(snippet?.matches == ["Oslo", "ferry"])
            let marks = try await backend.memos("statue slow").map { $0.snippet(in: "body")?.matches ?? [] }
            #expect(Set(marks) == [["statue"], ["slow"]])
            #expect(try await backend.memos("mitocondria").first?.snippet(in: "body")?.matches == ["mitochondria"])
            #expect(try await backend.memos("title:~ferry").first?.highlight()?.matches == ["Ferry"])
        }

        @Test(arguments: Backend.available)
        func sortsGiveTheSameOrder(backend: Backend) async throws {
            let expected: [([SearchSort], [Int])] = [
                ([.ascending("title")], [5, 6, 3, 0, 2, 1, 4]), ([.descending("title")], [4, 1, 2, 0, 3, 6, 5]),
                ([.ascending("sent")], [4, 1, 0, 2, 5, 3, 6]), ([.descending("sent")], [5, 2, 0, 1, 4, 3, 6]),
                ([.ascending("serial")], [3, 4, 0, 1, 2, 5, 6]), ([.descending("serial")], [2, 1, 0, 4, 3, 5, 6]),
                ([.descending("price")], [5, 2, 1, 0, 4, 3, 6]), ([.ascending("tags")], [2, 0, 1, 4, 3, 5, 6]),
                ([.ascending("owner"), .ascending("price")], [0, 4, 1, 5, 2, 3, 6]),
                ([.reverseInsertionOrder], [6, 5, 4, 3, 2, 1, 0]), ([.ascending("absent")], [0, 1, 2, 3, 4, 5, 6]),
            ]
            for (sort, places) in expected {
                #expect(try await backend.memos("", by: sort).places == places, "\(sort)")
            }
            // Only the documents with the most words are sorted.
            #expect(try await backend.memos("oslo ferry", by: [.descending("sent")]).places == [0])
            #expect(try await backend.memos("statue slow", by: [.ascending("sent")]).places == [1, 2])
        }

        @Test(arguments: Backend.available)
        func thousandsOfNamesSortAlike(backend: Backend) async throws {
            let query = SearchQuery(filters: [.value("Europe", in: "continent")]).sorted(by: .ascending("name"))
            let page = try await backend.source.page(for: SearchRequest(query, limit: 1_000))
            #expect(page.results.map(\.item.name) == City.index.search(query, limit: 1_000).map(\.item.name))
        }

        @Test(arguments: Backend.available) @MainActor
        func aScreenShowsTheSameRows(backend: Backend) async throws {
            let source: any SearchSource<Memo> = try await backend.memos
            let model = SearchModel<Memo>(source, options: SearchOptions(readsQuerySyntax: true))
            model.sort = [.descending("sent")]
            let app = await TestApp(idiom: .mac) {
                SearchResultsList(model) { Text($0, snippet: "body", length: 30) }.searchable(model)
            }
            try await app.activateSearch()
            try await app.type("sent:2024-11 oslo")
            try await app.press(.return)
            await model.settle()
            #expect(app.rows == ["…stands in Oslo, by the state…", "…From Oslo the night ferry…"])
        }
    }
}
