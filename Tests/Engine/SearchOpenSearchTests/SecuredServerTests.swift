import Foundation
import SearchEngine
import SearchOpenSearch
import Testing

/// TLS, passwords and roles in front of the real server, if the environment names them.
private enum Gateway {
    static let folder = ProcessInfo.processInfo.environment["SEARCHABLE_OPENSEARCH_GATEWAY"].map { URL(filePath: $0) }

    static func address(_ name: String) throws -> URL {
        let file = try #require(folder).appending(path: name)
        return try #require(URL(string: String(contentsOf: file, encoding: .utf8)))
    }

    static func source(
        as user: String, password: String? = nil, authority: String? = "authority.pem", proxy: URL? = nil
    ) throws -> OpenSearchSource<[String: String]> {
        let server = OpenSearchServer(
            url: try address("url"), credentials: .basic(user: user, password: password ?? user + "-secret"),
            timeout: .seconds(60), certificateAuthority: authority.flatMap { folder?.appending(path: $0) }, proxy: proxy
        )
        return OpenSearchSource(server: server, index: "searchable-test-secured", fields: [.text("name")])
    }
}

extension OpenSearchSource<[String: String]> {
    @discardableResult
    fileprivate func add(_ names: [String]) async throws -> OpenSearchBulkReport {
        try await index(names.map { ["name": $0] }) { $0["name"] ?? "" }
    }

    fileprivate func find(_ text: String = "") async throws -> SearchPage<Item> {
        try await page(for: SearchRequest(SearchQuery(text)))
    }
}

extension SourceTests {
    @Suite(
        .enabled(if: Gateway.folder != nil, "Set SEARCHABLE_OPENSEARCH_GATEWAY; see scripts/opensearch-gateway."))
    struct SecuredServer {
        private let admin: OpenSearchSource<[String: String]>

        init() async throws {
            admin = try Gateway.source(as: "admin")
            try await admin.deleteIndex()
            try await admin.createIndex(shards: 3, replicas: 0)
            try await admin.add(["Lima", "Oslo"])
        }

        @Test func aWrongPasswordIsCalledOne() async throws {
            let error = await #expect(throws: OpenSearchError.refused(status: 401, reason: "Unauthorized")) {
                try await Gateway.source(as: "admin", password: "guess").find()
            }
            #expect(error?.description.contains("did not accept the credentials") == true)
        }

        @Test(arguments: [
            (nil, "give OpenSearchServer a certificateAuthority"), ("other.pem", "certificate"), ("no.pem", "no.pem"),
        ])
        func aCertificateNeedsItsOwnAuthority(authority: String?, advice: String) async throws {
            let error = await #expect(throws: OpenSearchError.self) {
                try await Gateway.source(as: "reader", authority: authority).find()
            }
            #expect(error?.description.hasPrefix("Cannot reach") == true && error?.description.contains(advice) == true)
        }

        @Test func aProxyTunnelsToTheServer() async throws {
            let proxy = try Gateway.address("proxy")
            let wrong = URL(string: proxy.absoluteString.replacing("secret", with: "guess"))
            let error = await #expect(throws: OpenSearchError.self) {
                try await Gateway.source(as: "reader", proxy: wrong).find()
            }
            #expect(error?.description.contains("CONNECT") == true)
            #expect(try await Gateway.source(as: "reader", proxy: proxy).find("oslo").results.totalCount == 1)
        }

        @Test func aRoleThatCanOnlyWriteGetsItsReportAndItsItemsAreFound() async throws {
            let (writer, reader) = (try Gateway.source(as: "writer"), try Gateway.source(as: "reader"))
            let report = try await writer.add((0..<1_001).map { "Town \($0)" } + [""])
            #expect(report.successCount == 1_001 && report.failures.map(\.position) == [1_001])
            #expect(try await reader.find("town").results.totalCount == 1_001 && report.delayReason == nil)
            #expect(try await writer.remove(ids: ["Lima"]).successCount == 1)
            #expect(try await reader.find("lima").results.isEmpty)
            await #expect(throws: OpenSearchError.refused(status: 403, reason: "no permissions")) {
                try await writer.find()
            }
        }

        @Test func searchesDuringRebuildsSeeOneWholeIndexOrTheOther() async throws {
            let reader = try Gateway.source(as: "reader")
            let editions = [["Lima", "Oslo"]] + (1...4).map { edition in (0...edition + 1).map { "\(edition)-\($0)" } }
            let searchers = (0..<4).map { _ in
                Task {
                    while true {
                        let page = try await reader.find()
                        #expect(editions.contains(page.results.map(\.id.description)) && page.partialReason == nil)
                    }
                }
            }
            defer { for searcher in searchers { searcher.cancel() } }
            for names in editions.dropFirst() {
                try await admin.rebuildIndex(shards: 3, replicas: 0) { fresh in
                    for name in names { try await fresh.add([name]) }
                }
                #expect(try await reader.find().results.map(\.id.description) == names)
            }
            for searcher in searchers {
                searcher.cancel()
                await #expect(throws: CancellationError.self) { try await searcher.value }
            }
            #expect(try await Gateway.source(as: "writer").add(["Rome"]).successCount == 1)
            #expect(try await reader.find("rome").results.totalCount == 1)
            #expect(try await LiveServer.indexes(startingWith: "searchable-test-secured").count == 1)
            try await admin.deleteIndex()
            #expect(try await LiveServer.indexes(startingWith: "searchable-test-secured") == [])
        }

        @Test func aRebuildThatFailsLeavesTheOldIndexAndNothingElse() async throws {
            await #expect(throws: CancellationError.self) {
                try await Task {
                    try await admin.rebuildIndex(replicas: 0) { fresh in
                        try await fresh.add(["Rome"])
                        withUnsafeCurrentTask { $0?.cancel() }
                    }
                }.value
            }
            #expect(try await admin.find().results.totalCount == 2)
            #expect(
                try await LiveServer.indexes(startingWith: "searchable-test-secured") == ["searchable-test-secured"])
        }
    }
}
