import Foundation
import SearchEngine
import Testing

@testable import SearchOpenSearch

private struct Town: Codable {
    var name: String
    var population: Int
    var founded = "1900-01-01"
}

/// What version 0.1 sent to create an index for `[.text("name"), .number("population")]`.
private let releasedDefinition = #"""
    {"settings": {"number_of_shards": 2, "number_of_replicas": 0, "analysis": {
      "char_filter": {
        "accents": {"type": "pattern_replace", "pattern": "[\\u0300-\\u036f]", "replacement": ""},
        "spaces": {"type": "pattern_replace", "pattern": "[\\s\\p{Z}]+", "replacement": " "}},
      "tokenizer": {
        "words": {"type": "pattern", "group": 0, "pattern":
          "[\#(unspaced)]|[\\p{L}\\p{N}\\p{M}&&[^\#(unspaced)]]+"},
        "symbols": {"type": "pattern", "group": 0, "pattern": "[^\\p{L}\\p{N}\\p{M}\\p{Z}\\s]"}},
      "analyzer": {
        "words": {"char_filter": ["accents"], "tokenizer": "words", "filter": ["lowercase", "asciifolding"]},
        "symbols": {"tokenizer": "symbols", "filter": ["asciifolding"]}},
      "normalizer": {"folded": {
        "type": "custom", "char_filter": ["accents", "spaces"], "filter": ["lowercase", "asciifolding", "trim"]}}}},
     "mappings": {"dynamic": false, "properties": {
      "searchable_id": {"type": "keyword"},
      "population": {"type": "double"},
      "name": {"type": "text", "analyzer": "words", "fields": {
        "written": {"type": "keyword", "ignore_above": 8191},
        "folded": {"type": "keyword", "ignore_above": 8191, "normalizer": "folded"},
        "symbols": {"type": "text", "analyzer": "symbols"}}}}}}
    """#
private let unspaced = #"\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}"#

/// What it sent to fill the index.
private let releasedItems = """
    {"index":{"_id":"Oslo"}}
    {"searchable_id":"Oslo","name":"Oslo","population":700,"founded":"1040-01-01"}
    {"index":{"_id":"Łódź"}}
    {"searchable_id":"Łódź","name":"Łódź","population":650,"founded":"1423-07-29T12:00:00Z"}

    """

extension SourceTests {
    @Suite(.needsServer) struct ReleasedIndex {
        private static let fields: [OpenSearchField] = [.text("name"), .number("population")]

        init() async throws {
            let source = try Self.source(Self.fields)
            try await source.deleteIndex()
            try await source.send("PUT", body: .init(data: Data(releasedDefinition.utf8)))
            try await source.send(
                "POST", "_bulk", options: ["refresh": "true"],
                body: .init(data: Data(releasedItems.utf8), type: "application/x-ndjson"))
        }

        private static func source(_ fields: [OpenSearchField]) throws -> OpenSearchSource<Town> {
            OpenSearchSource(server: try LiveServer.server, index: "searchable-test-released", fields: fields)
        }

        private func names(_ text: String, by sort: SearchSort..., in source: OpenSearchSource<Town>) async throws
            -> [String]
        {
            var query = try SearchQuery(parsing: text, fields: source.fields)
            query.sort = sort
            return try await source.page(for: SearchRequest(query)).results.map(\.item.name)
        }

        @Test func itIsStillSearchedAndWritten() async throws {
            let source = try Self.source(Self.fields)
            #expect(try await source.index([Town(name: "Lima", population: 9_000)], id: \.name).successCount == 1)
            #expect(try await names("lodz", in: source) == ["Łódź"])
            #expect(try await names("name:~lmia", in: source) == ["Lima"])
            #expect(
                try await names("population:600..700", by: .descending("population"), in: source) == ["Oslo", "Łódź"])
            #expect(try await names("", by: .ascending("name"), in: source) == ["Lima", "Łódź", "Oslo"])
            #expect(try await source.remove(ids: ["Oslo"]).successCount == 1)
            #expect(try await names("", in: source) == ["Lima", "Łódź"])
        }

        @Test func aNewFieldAsksForARebuildAndWorksAfterIt() async throws {
            let source = try Self.source(Self.fields + [.date("founded")])
            let error = await #expect(throws: UnsupportedQueryError.self) {
                try await names("founded>1400", in: source)
            }
            #expect(
                error?.description
                    == "An OpenSearch source cannot use the field founded until its index is rebuilt with it.")
            let towns = try await source.page(for: SearchRequest(SearchQuery())).results.items
            let report = try await source.rebuildIndex(replicas: 0) {
                try await $0.index(towns + [Town(name: "Ys", population: 0, founded: "long ago")], id: \.name)
            }
            #expect(report.failures.map(\.reason) == ["\"long ago\" in founded is not a date."])
            #expect(try await names("founded>1400", in: source) == ["Łódź"])
        }
    }
}
