import Foundation
import SearchEngine
import Testing

@testable import SearchOpenSearch

let packageRoot = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../../..").standardized

struct City: Codable, Hashable, Sendable {
    var name: String
    var country: String
    var continent: String
    var population: Int

    /// The sample cities. Of the five columns only the first two are ever quoted, and only for a comma.
    static let all: [City] = {
        let text = try? String(contentsOf: packageRoot.appending(path: "Examples/Data/cities.csv"), encoding: .utf8)
        return (text ?? "").split(whereSeparator: \.isNewline).dropFirst().map { line in
            var isQuoted = false
            let cells = line.split(omittingEmptySubsequences: false) { character in
                if character == "\"" { isQuoted.toggle() }
                return character == "," && !isQuoted
            }.map { $0.replacingOccurrences(of: "\"", with: "") }
            return City(name: cells[0], country: cells[1], continent: cells[2], population: Int(cells[4]) ?? 0)
        }
    }()

    static let index = SearchIndex(all) {
        $0.text("name", \.name, weight: 2)
        $0.text("country", \.country)
        $0.facet("country", \.country)
        $0.facet("continent", \.continent)
        $0.number("population", \.population)
        $0.popularity(\.population)
    }

    static let fields: [OpenSearchField] = [
        .text("name", weight: 2), .text("country"), .facet("country"), .facet("continent"), .number("population"),
        .popularity("population"),
    ]
}

/// The real server, if the environment names one.
enum LiveServer {
    static let url = ProcessInfo.processInfo.environment["SEARCHABLE_OPENSEARCH_URL"].flatMap { URL(string: $0) }

    /// The sample cities in three shards, indexed once for all tests.
    static let cities = Task { try await source("cities", fields: City.fields, holding: City.all) }

    static var server: OpenSearchServer {
        get throws { OpenSearchServer(url: try #require(url), timeout: .seconds(60)) }
    }

    static func indexes(startingWith name: String) async throws -> [String] {
        try await server.decode(JSON.self, from: server.send("GET", [name + "*", "_alias"])).members.keys.sorted()
    }

    /// A fresh index in which each item's id is its position.
    static func source<Item: Codable>(
        _ name: String, fields: [OpenSearchField], holding items: [Item]
    ) async throws -> OpenSearchSource<Item> {
        let source = OpenSearchSource<Item>(
            server: try server, index: "searchable-test-\(name)", fields: fields, debounce: .zero)
        try await source.deleteIndex()
        try await source.createIndex(shards: 3, replicas: 0)
        var position = -1
        let report = try await source.index(items) { _ in
            position += 1
            return String(position)
        }
        try #require(report.failures == [] && report.successCount == items.count)
        return source
    }
}

extension Trait where Self == ConditionTrait {
    static var needsServer: Self {
        .enabled(if: LiveServer.url != nil, "Set SEARCHABLE_OPENSEARCH_URL to run this; see scripts/opensearch.")
    }
}

/// The tests that may use the real server. They take turns, because one of them kills it.
@Suite(.serialized, .timeLimit(.minutes(10))) struct SourceTests {}
