import Foundation
import SearchEngine
import SearchOpenSearch
import SearchViews
import SearchableTesting
import SwiftUI
import Testing

private struct Note: Codable, Equatable {
    var title: String
    var tags: [String] = []
    var size = "1"

    static let fields: [OpenSearchField] = [.text("title"), .facet("tags"), .number("size")]
}

extension SourceTests {
    @Suite(.needsServer) struct RealServer {
        private func notes(_ notes: [Note]) async throws -> OpenSearchSource<Note> {
            try await LiveServer.source("notes", fields: Note.fields, holding: notes)
        }

        @Test @MainActor func aModelPagesPastTenThousandEqualHits() async throws {
            let source = try await notes((0..<10_500).map { Note(title: "note \($0)") })
            let model = SearchModel(source, options: SearchOptions(pageSize: 1000))
            model.text = "note"
            #expect(try await model.currentResults().totalCount == 10_500)
            model.loadMore(upTo: .max)
            await model.settle()
            #expect(Set(model.results.map(\.item.title)).count == 10_500 && !model.hasMore && model.phase == .results)
        }

        @Test func symbolsAndOperatorsFindOnlyTheirOwnText() async throws {
            let titles = [
                "a:b AND (c)", "say \"hi\"", "C:\\temp", "5 * 3", "report 2018", "明天去图书馆还书", "👩‍🚀 Cafe\u{301} <em>",
            ]
            let source = try await notes(titles.map { Note(title: $0) })
            let expected = [
                "a:b AND (": ["a:b", "AND", "("], "\"": ["\"", "\""], "\\": ["\\"], "*": ["*"],
                "reprot 2018": ["report", "2018"],
                "图书馆": ["图书馆"], "cafe": ["Cafe\u{301}"], "2019": [], "?": [],
            ]
            for (text, matches) in expected {
                let hits = try await source.page(for: SearchRequest(SearchQuery(text))).results
                #expect(hits.count == min(matches.count, 1), "\(text)")
                let marked = hits.first?.highlight()?.matches.joined() ?? ""
                #expect(marked.filter { $0 != ":" && $0 != " " } == matches.joined().filter { $0 != ":" }, "\(text)")
            }
        }

        @Test(arguments: [("すし", "しす"), ("カメラ", "ラメカ"), ("กบ", "บก")])
        func charactersWithoutSpacesKeepTheirOrder(word: String, jumbled: String) async throws {
            let source = try await notes([word, jumbled].map { Note(title: $0, tags: [$0]) })
            for (text, title) in [(word, word), ("!" + word, jumbled), ("tags:~" + word, word)] {
                let query = try SearchQuery(parsing: text, fields: source.fields)
                #expect(try await source.page(for: SearchRequest(query)).results.map(\.item.title) == [title])
            }
            let counts = try await source.countValues(of: "tags", for: SearchQuery(), startingWith: word, limit: 9)
            #expect(counts.map(\.value) == [word])
        }

        @Test(arguments: [false, true])
        func theLongestQueryFitsTheServersLimitOverTenFields(hasDocuments: Bool) async throws {
            let letters = "bcdfghjklmnpqrvwxz".map(String.init)
            let words = letters.flatMap { first in letters.map { first + $0 } }
            let names = (0..<10).map { "field\($0)" }
            let item = Dictionary(grouping: words.indices) { names[$0 % 10] }
                .mapValues { $0.map { words[$0] }.joined(separator: " ") }
            let source = try await LiveServer.source(
                "wide", fields: names.map { hasDocuments ? .document($0) : .text($0) },
                holding: [item, ["field0": "a"]])
            for count in [33, 35, 102, 103, words.count] {
                let query = SearchQuery(terms: Array(words.prefix(count)))
                let hits = try await source.page(for: SearchRequest(query)).results
                #expect(hits.items == [item] && hits.first?.highlight()?.matches.first?.hasPrefix("bb") == true)
                #expect(try await source.page(for: SearchRequest(query.sorted(by: .insertionOrder))).results.count == 1)
                #expect(try await source.respell(query) == nil)
            }
            let choices = (0..<2_000).map { SearchFilter.value($0 == 7 ? "a" : "\($0)", in: "field0") }
            #expect(try await source.page(for: SearchRequest(SearchQuery(filters: choices))).results.count == 1)
            let refusals = (0..<2_000).map {
                SearchFilter(field: "field0", condition: .value("\($0)"), isNegated: true)
            }
            await #expect(throws: UnsupportedQueryError.self) {
                try await source.page(for: SearchRequest(SearchQuery(filters: refusals)))
            }
        }

        @Test func aFieldOfOverAMillionCharactersIsFoundAndMarked() async throws {
            let source = try await notes([Note(title: " needle " + String(repeating: "haystacks ", count: 100_100))])
            let hits = try await source.page(for: SearchRequest(SearchQuery("needle"))).results
            #expect(hits.first?.highlight()?.matches == ["needle"])
        }

        @Test func severalValuesOfAFieldAreCountedApart() async throws {
            let source = try await notes([
                Note(title: "a", tags: ["Blue", "Red"]), Note(title: "b", tags: ["Blue", "Rose"]),
                Note(title: "c", tags: ["RED"]),
            ])
            let counts = try await source.countValues(of: "tags", for: SearchQuery(), startingWith: "r", limit: 9)
            #expect(counts.map { "\($0.value.lowercased()) \($0.count)" } == ["red 2", "rose 1"])
            #expect(counts.last?.value == "Rose")
        }

        @Test func aBadItemIsReportedAndTheOthersAreKept() async throws {
            let source = try await notes([])
            let items = [Note(title: "a"), Note(title: "b", size: "big"), Note(title: ""), Note(title: "c\nd")]
            let report = try await source.index(items, id: \.title)
            #expect(report.successCount == 2 && report.failures.map(\.position) == [1, 2])
            #expect(report.failures.first?.reason.contains("size") == true)
            #expect(try await source.remove(ids: ["a", "absent"]).failures == [])
            #expect(try await source.page(for: SearchRequest(SearchQuery())).results.items == [items[3]])
        }

        @Test func indexingIntoAMissingIndexIsRefused() async throws {
            let source = try await notes([])
            try await source.deleteIndex()
            await #expect(throws: OpenSearchError.refused(status: 404, reason: "no such index [searchable-test-notes]"))
            {
                try await source.index([Note(title: "a")], id: \.title)
            }
        }

        @Test func aWordTooFarOffToMatchIsRespelt() async throws {
            let source = try await LiveServer.cities.value
            #expect(try await source.respell(SearchQuery("arakipa peru")) == nil)
            #expect(try await source.respell(SearchQuery("arekipa peru")) == SearchQuery("arequipa peru"))
        }

        @Test @MainActor func fastTypingCancelsRequestsAndEndsOnTheLastText() async throws {
            let model = SearchModel(try await LiveServer.cities.value)
            for city in City.all.prefix(200) {
                model.text = city.name
                for _ in 0..<city.population % 50 { await Task.yield() }
            }
            model.text = "oslo"
            #expect(try await model.currentResults().first?.item.name == "Oslo")
        }

        @Test(
            .enabled(
                if: ProcessInfo.processInfo.environment["SEARCHABLE_OPENSEARCH_RESTART"] == "1",
                "Set SEARCHABLE_OPENSEARCH_RESTART=1 to let this kill and restart the server of scripts/opensearch."))
        @MainActor func aKilledServerIsShownAsAFailureAndRetryWorksAfterItsRestart() async throws {
            let model = SearchModel(try await LiveServer.cities.value)
            let app = await TestApp(idiom: .mac) { SearchResultsList(model) { Text($0.item.name) }.searchable(model) }
            try await app.activateSearch()
            try await app.type("lima")
            await model.settle()
            async let killing: Void = runScript("stop")
            while model.phase.error == nil {
                try Task.checkCancellation()
                model.refresh()
                await model.settle()
            }
            try await killing
            #expect(app.searchField?.text == "lima" && app.rows.first == "Lima" && app.texts.contains("Retry"))
            try await app.clearSearch()
            try await app.type("oslo")
            await model.settle()
            #expect(app.texts.contains { $0.hasPrefix("Cannot reach the search server at 127.0.0.1") })
            try await runScript("start")
            try await app.tap("Retry")
            await model.settle()
            #expect(app.searchField?.text == "oslo" && app.rows.first == "Oslo" && !app.texts.contains("Retry"))
        }

        private func runScript(_ verb: String) async throws {
            let process = Process()
            process.executableURL = packageRoot.appending(path: "scripts/opensearch")
            process.arguments = [verb]
            let status = try await withCheckedThrowingContinuation {
                (continuation: CheckedContinuation<Int32, any Error>) in
                process.terminationHandler = { continuation.resume(returning: $0.terminationStatus) }
                do { try process.run() } catch { continuation.resume(throwing: error) }
            }
            try #require(status == 0)
        }
    }
}
