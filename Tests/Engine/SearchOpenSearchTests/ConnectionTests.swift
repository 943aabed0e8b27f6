import Foundation
import SearchEngine
import Testing

@testable import SearchOpenSearch

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// Stands in for the network and the clock: gives scripted answers, and notes requests and pauses.
private actor MockServer {
    struct Answer {
        var status = 200
        var body = #"{"hits": {"total": {"value": 0}, "hits": []}}"#
        var retryAfter = 0
    }

    static let timeout = Duration.seconds(30)
    private var answers: [Answer]
    private(set) var requests: [URLRequest] = []
    private(set) var pauses: [Duration] = []

    /// With no answers, the server is silent and the time runs out.
    init(_ answers: Answer...) { self.answers = answers }

    func source(
        _ address: String = "https://search.invalid/base", index: String = "cities",
        credentials: OpenSearchCredentials? = nil
    ) throws -> OpenSearchSource<[String: String]> {
        var server = OpenSearchServer(
            url: try #require(URL(string: address)), credentials: credentials, timeout: Self.timeout, retries: 3,
            transport: { try await self.answer($0) })
        server.sleep = { [isSilent = answers.isEmpty] duration in
            if duration != Self.timeout { await self.pause(duration) } else if !isSilent { try await Self.hang() }
        }
        return OpenSearchSource(server: server, index: index, fields: [.text("name")])
    }

    private func pause(_ duration: Duration) { pauses.append(duration) }

    private func answer(_ request: URLRequest) async throws -> HTTPAnswer {
        requests.append(request)
        if answers.isEmpty { try await Self.hang() }
        let answer = answers.count > 1 ? answers.removeFirst() : answers[0]
        return HTTPAnswer(status: answer.status, body: Data(answer.body.utf8), retryAfter: answer.retryAfter)
    }

    private static func hang() async throws {
        let (stream, continuation) = AsyncStream<Never>.makeStream()
        for await _ in stream {}
        continuation.finish()
        throw CancellationError()
    }
}

@Suite(.timeLimit(.minutes(10))) struct ConnectionTests {
    private let request = SearchRequest(SearchQuery("lima"))

    @Test func anOverloadedServerIsTriedAgainAfterThePauseItAsksFor() async throws {
        let mock = MockServer(
            .init(status: 429, retryAfter: 2), .init(status: 503, retryAfter: 3_600),
            .init())
        #expect(try await mock.source().page(for: request).results.isEmpty)
        #expect(await mock.pauses == [.seconds(2), .seconds(5)])
        #expect(await mock.requests.last?.url?.path() == "/base/cities/_search")
    }

    @Test(arguments: [(429, 4), (503, 4), (400, 1), (500, 1)])
    func retriesAreBoundedAndOnlyForOverload(status: Int, attempts: Int) async throws {
        let mock = MockServer(.init(status: status, body: #"{"error": {"root_cause": [{"reason": "no\nway"}]}}"#))
        await #expect(throws: OpenSearchError.refused(status: status, reason: "no way")) {
            try await mock.source().page(for: request)
        }
        #expect(await mock.requests.count == attempts)
        #expect(await mock.pauses.sorted() == mock.pauses)
    }

    @Test func aSilentServerTimesOut() async {
        await #expect(throws: OpenSearchError.timedOut(MockServer.timeout)) {
            try await MockServer().source().page(for: request)
        }
    }

    @Test(arguments: [
        (#""timed_out": true"#, "The server ran out of time."),
        (#""_shards": {"total": 3, "successful": 2, "failed": 0}"#, "1 of 3 shards did not answer."),
        (
            #""_shards": {"total": 3, "successful": 1, "failures": [{"reason": {"reason": "disk"}}]}"#,
            "2 of 3 shards did not answer: disk"
        ),
    ])
    func aPartialAnswerSaysSo(member: String, reason: String) async throws {
        let hits = #""hits": {"total": {"value": 1}, "hits": [{"_id": "7", "_source": {"name": "Lima"}}]}"#
        let page = try await MockServer(.init(body: "{\(member), \(hits)}")).source().page(for: request)
        #expect(page.partialReason == reason && page.results.items == [["name": "Lima"]])
    }

    @Test(arguments: ["<html>Sign in</html>", "{}", #"{"hits": {"total": {"value": 1}, "hits": [{"_source": 5}]}}"#])
    func anAnswerOfAnotherShapeIsAnError(body: String) async {
        let error = await #expect(throws: OpenSearchError.self) {
            try await MockServer(.init(body: body)).source().page(for: request)
        }
        #expect(error?.description.hasPrefix("Cannot read the search server's answer") == true)
    }

    @Test(arguments: [
        ("https://search.invalid", OpenSearchCredentials.bearer("s3cret\n"), "Bearer s3cret"),
        ("https://search.invalid", .basic(user: "ann", password: "s3cret"), "Basic YW5uOnMzY3JldA=="),
        ("https://ann:s3cret@search.invalid", nil, "Basic YW5uOnMzY3JldA=="),
    ])
    func credentialsGoInTheHeaderAndNowhereElse(address: String, credentials: OpenSearchCredentials?, header: String)
        async throws
    {
        let mock = MockServer(.init(status: 401, body: "Rejected \(header), that is s3cret"))
        let source = try await mock.source(address, credentials: credentials)
        let error = await #expect(throws: OpenSearchError.self) { try await source.page(for: request) }
        let sent = try #require(await mock.requests.first)
        #expect(sent.value(forHTTPHeaderField: "Authorization") == header)
        var shown =
            "\(source) \(String(reflecting: source)) \(String(reflecting: error)) \(String(describing: sent.url))"
        dump(source, to: &shown)
        dump(error, to: &shown)
        #expect(
            shown.contains("did not accept the credentials") && !shown.contains("s3cret") && !shown.contains("YW5u"))
    }

    @Test(arguments: ["*", "_all", "a,b", "../x", "", "Cities"])
    func aNameThatIsNotOneIndexIsNeverSent(name: String) async {
        let mock = MockServer(.init())
        await #expect(throws: OpenSearchError.invalidIndexName(name)) {
            try await mock.source(index: name).deleteIndex()
        }
        #expect(await mock.requests.isEmpty)
    }

    @Test func onlyTheItemsThatTheServerWasTooBusyForAreSentAgain() async throws {
        let busy = #"{"index": {"status": 429, "error": {"reason": "busy"}}}"#
        let taken = #"{"index": {"status": 201}}"#
        let mock = MockServer(
            .init(), .init(body: #"{"items": [\#(taken), \#(busy), \#(busy)]}"#),
            .init(body: #"{"items": [\#(taken), \#(busy)]}"#),
            .init(body: #"{"items": [\#(busy)]}"#))
        let report = try await mock.source().index(["a", "b", "c"].map { ["name": $0] }) { $0["name"] ?? "" }
        #expect(report.successCount == 2 && report.failures.map { "\($0.id) \($0.reason)" } == ["c busy"])
        #expect(await mock.requests.compactMap { $0.httpBody?.count { $0 == 10 } } == [6, 4, 2, 2])
    }

    @Test(arguments: [
        (403, #"{"error": {"reason": "no permissions"}}"#, "no permissions"),
        (200, #"{"_shards": {"successful": 0, "failed": 2, "failures": [{"reason": {"reason": "disk"}}]}}"#, "disk"),
    ])
    func aRefreshThatFailsIsToldInTheReport(status: Int, body: String, cause: String) async throws {
        let mock = MockServer(
            .init(), .init(body: #"{"items": [{"delete": {"status": 200}}]}"#), .init(status: status, body: body))
        let report = try await mock.source().remove(ids: ["a"])
        #expect(report.successCount == 1 && report.delayReason?.hasSuffix(cause) == true)
    }

    @Test(arguments: [(400, true), (502, false)])
    func aNewIndexIsDeletedOnlyIfItsSwapSurelyFailed(status: Int, isDeleted: Bool) async throws {
        let mock = MockServer(.init(), .init(), .init(body: #"{"cities": {}}"#), .init(status: status), .init())
        await #expect(throws: OpenSearchError.self) { try await mock.source().rebuildIndex { _ in } }
        let deleted = await mock.requests.filter { $0.httpMethod == "DELETE" }.compactMap(\.url?.lastPathComponent)
        #expect(deleted.map { $0.hasPrefix("cities-rebuilt-") } == (isDeleted ? [true] : []))
    }
}
