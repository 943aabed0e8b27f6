import Foundation
import FoundationNetworking
import SearchEngine
import SearchOpenSearch
import SearchViews
import SearchableNetworkTesting
import SearchableTesting
import SwiftUI
import Testing

@Suite(.timeLimit(.minutes(10))) struct TransportTests {
    private static let patience = Duration.seconds(500)

    private static func source(_ server: OpenSearchServer) -> OpenSearchSource<[String: String]> {
        OpenSearchSource(server: server, index: "cities", fields: [.text("name")], debounce: .zero)
    }

    private static func count(_ text: String, on server: OpenSearchServer) async throws -> Int {
        try await source(server).page(for: SearchRequest(SearchQuery(text))).results.totalCount
    }

    private static func server(_ url: URL, usesSession: Bool) -> OpenSearchServer {
        let credentials = OpenSearchCredentials.basic(user: "ann", password: "wrong")
        return usesSession
            ? OpenSearchServer(url: url, credentials: credentials, timeout: patience, session: .shared)
            : OpenSearchServer(url: url, credentials: credentials, timeout: patience)
    }

    @Test(
        arguments: [(307, "Location: /elsewhere"), (401, #"WWW-Authenticate: Basic realm="Security""#)], [false, true])
    func aRedirectOrAChallengeIsTheAnswer(answer: (status: Int, header: String), usesSession: Bool) async throws {
        let mock = try LoopbackServer { _ in .answer(status: answer.status, headers: answer.header + "\r\n", body: "") }
        defer { mock.stop() }
        let error = await #expect(throws: OpenSearchError.self) {
            try await Self.count("lima", on: Self.server(mock.url, usesSession: usesSession))
        }
        #expect(error?.description.contains("status \(answer.status)") == true)
        #expect(mock.requests.count == 1)
    }

    @Test func aThousandCancelledSearchesLeaveNoConnectionOpen() async throws {
        let mock = try LoopbackServer { $0.contains("slow") ? .silence : $0.contains("drip") ? .trickle : .answer() }
        defer { mock.stop() }
        let server = OpenSearchServer(url: mock.url, timeout: Self.patience)
        for round in 1...20 {
            let searches = (0..<50).map { number in
                Task { try await Self.count(number.isMultiple(of: 5) ? "drip" : "slow", on: server) }
            }
            try await mock.wait { $0.requests.count == 50 * round }
            for search in searches { search.cancel() }
            for search in searches { await #expect(throws: CancellationError.self) { try await search.value } }
        }
        // The mock never ends these by itself, so a search that waited for one of them would not return.
        #expect(try await Self.count("lima", on: server) == 7)
        try await mock.wait { $0.open == 0 }
    }

    @Test func aTimeOutEndsAnAnswerThatKeepsTrickling() async throws {
        let mock = try LoopbackServer { _ in .trickle }
        defer { mock.stop() }
        await #expect(throws: OpenSearchError.timedOut(.milliseconds(300))) {
            try await Self.count("lima", on: OpenSearchServer(url: mock.url, timeout: .milliseconds(300)))
        }
        try await mock.wait { $0.open == 0 }
    }

    @Test func aProxyGetsTheRequestAndItsOwnPassword() async throws {
        let (direct, proxy) = (try LoopbackServer { _ in .answer(status: 500) }, try LoopbackServer { _ in .answer() })
        defer { _ = (direct.stop(), proxy.stop()) }
        let address = URL(string: proxy.url.absoluteString.replacing("//", with: "//ann:s3cret@"))
        let server = OpenSearchServer(url: direct.url, timeout: Self.patience, proxy: address)
        #expect(try await Self.count("lima", on: server) == 7)
        let request = try #require(proxy.requests.first)
        #expect(request.hasPrefix("POST \(direct.url)/cities/_search "))
        #expect(request.contains("Proxy-Authorization: Basic YW5uOnMzY3JldA=="))
        var shown = ""
        dump(server, to: &shown)
        #expect(direct.requests.isEmpty && !shown.contains("s3cret"))
    }

    @Test func aSessionOfTheCallersIsUsed() async throws {
        let mock = try LoopbackServer { _ in .answer() }
        defer { mock.stop() }
        let configuration = URLSessionConfiguration.ephemeral
        configuration.httpAdditionalHeaders = ["X-Team": "maps"]
        let session = URLSession(configuration: configuration)
        let server = OpenSearchServer(url: mock.url, timeout: Self.patience, session: session)
        #expect(try await Self.count("lima", on: server) == 7)
        #expect(mock.requests.first?.contains("X-Team: maps") == true)
    }

    @Test @MainActor func aTestNetworkStandsInForTheServer() async throws {
        let mock = try LoopbackServer { _ in .answer(status: 500) }
        defer { mock.stop() }
        let network = TestNetwork()
        network.stub("/cities/_search") { _ in .json(["hits": ["total": ["value": 0]]]) }
        let model = SearchModel(Self.source(OpenSearchServer(url: mock.url, timeout: Self.patience)))
        let app = await TestApp(idiom: .mac, time: .virtual, network: network) {
            SearchResultsList(model) { Text($0, field: "name") }.searchable(model)
        }
        try await app.advance(by: .seconds(1))
        #expect(!network.requests.isEmpty && mock.requests.isEmpty)
    }
}
