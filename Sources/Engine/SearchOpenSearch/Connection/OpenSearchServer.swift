import Foundation

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// How to reach an OpenSearch cluster.
///
///     OpenSearchServer(url: url, credentials: .bearer(token))
///
/// Redirects are not followed, so credentials go to this URL only.
public struct OpenSearchServer: Sendable {
    /// The cluster's address, with any user and password taken out.
    public let url: URL
    /// How long one attempt at a request may take, from start to finish.
    public var timeout: Duration
    /// How often a request is sent again after status 429 or 503, with a growing pause before each.
    public var retries: Int

    private let credentials: OpenSearchCredentials?
    private let transport: @Sendable (URLRequest) async throws -> HTTPAnswer
    var sleep: @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) }

    #if os(Linux)
    /// Describes a cluster.
    ///
    ///     OpenSearchServer(
    ///         url: url, credentials: .basic(user: "app", password: password),
    ///         certificateAuthority: URL(filePath: "/etc/opensearch/root-ca.pem"))
    ///
    /// - Parameters:
    ///   - url: Its address. A user and password in it serve as basic credentials if none are given.
    ///   - credentials: What it asks for, if anything.
    ///   - timeout: How long one attempt may take.
    ///   - retries: How often to try again when it is overloaded.
    ///   - certificateAuthority: A PEM file of the certificates to trust in place of the system's. It may be the
    ///     server's own, if that is self-signed. The server's name is still checked.
    ///   - proxy: The proxy to go through, such as `http://user:password@proxy:3128`. By default, the variables
    ///     `https_proxy`, `http_proxy` and `no_proxy` decide.
    public init(
        url: URL, credentials: OpenSearchCredentials? = nil, timeout: Duration = .seconds(10), retries: Int = 3,
        certificateAuthority: URL? = nil, proxy: URL? = nil
    ) {
        let route = CurlTransfer.Route(certificateAuthority: certificateAuthority, proxy: proxy)
        self.init(url: url, credentials: credentials, timeout: timeout, retries: retries) {
            try await $0.isIntercepted ? DirectExchange.send($0, through: .shared) : CurlLoop.send($0, route: route)
        }
    }
    #else
    /// Describes a cluster that the shared session can reach.
    public init(
        url: URL, credentials: OpenSearchCredentials? = nil, timeout: Duration = .seconds(10), retries: Int = 3
    ) {
        self.init(url: url, credentials: credentials, timeout: timeout, retries: retries, session: .shared)
    }
    #endif

    /// Describes a cluster that is reached through a session of your own.
    ///
    /// On Apple's systems, the session's delegate and configuration are the way to a private certificate or a proxy.
    /// On Linux they cannot do either, and a cancelled request keeps its connection until the server answers or falls
    /// silent, so give a session there only for its `URLProtocol`s.
    public init(
        url: URL, credentials: OpenSearchCredentials? = nil, timeout: Duration = .seconds(10), retries: Int = 3,
        session: URLSession
    ) {
        self.init(url: url, credentials: credentials, timeout: timeout, retries: retries) {
            try await DirectExchange.send($0, through: session)
        }
    }

    init(
        url: URL, credentials: OpenSearchCredentials?, timeout: Duration, retries: Int,
        transport: @escaping @Sendable (URLRequest) async throws -> HTTPAnswer
    ) {
        var parts = URLComponents(url: url, resolvingAgainstBaseURL: true)
        self.credentials = credentials ?? parts?.user.map { .basic(user: $0, password: parts?.password ?? "") }
        parts?.user = nil
        parts?.password = nil
        self.url = parts?.url ?? url
        self.timeout = timeout
        self.retries = retries
        self.transport = transport
    }

    /// Sends a request, again while the server is overloaded, and returns the body of a successful answer.
    func send(_ method: String, _ path: [String], options: [String: String] = [:], body: Body? = nil) async throws
        -> Data
    {
        var url = path.reduce(url) { $0.appending(component: $1) }
        if !options.isEmpty { url.append(queryItems: options.map(URLQueryItem.init)) }
        var request = URLRequest(url: url, cachePolicy: .reloadIgnoringLocalCacheData)
        // A session's own limit counts only silence. It is set past ours so that ours always decides.
        request.timeoutInterval = timeout / .seconds(1) + 1
        request.httpMethod = method
        request.httpBody = body?.data
        request.setValue(body?.type, forHTTPHeaderField: "Content-Type")
        request.setValue(credentials?.header, forHTTPHeaderField: "Authorization")
        var attempt = 0
        while true {
            let answer = try await exchange(request)
            if (200..<300).contains(answer.status) { return answer.body }
            guard Self.isOverload(answer.status), attempt < retries else {
                let error = (try? JSONDecoder().decode(JSON.self, from: answer.body)["error"]) ?? .null
                let text = error == .null ? .string(String(decoding: answer.body, as: UTF8.self)) : error
                throw OpenSearchError.refused(status: answer.status, reason: reason(in: text))
            }
            try await backOff(attempt, retryAfter: answer.retryAfter)
            attempt += 1
        }
    }

    struct Body {
        var data: Data
        var type = "application/json"
    }

    static func isOverload(_ status: Int) -> Bool { status == 429 || status == 503 }

    /// Pauses for up to 0.2 s, then 0.4 s and so on, at random so that many clients do not all come back at once.
    func backOff(_ attempt: Int, retryAfter seconds: Int = 0) async throws {
        let pause = Duration.milliseconds(200 << min(attempt, 8)) * Double.random(in: 0.5...1)
        try await sleep(min(max(pause, .seconds(seconds)), Self.longestPause))
    }

    /// One line about an error of the server's, which may be an object or just text.
    func reason(in error: JSON) -> String {
        let cause = error["root_cause"].elements.first ?? error
        let text = cause.string ?? cause["reason"].string ?? cause["type"].string ?? ""
        let detail = error["caused_by"]["reason"].string.flatMap { $0 == text ? nil : " (\($0))" } ?? ""
        let safe = credentials?.redacting(text + detail) ?? text + detail
        let words = safe.unicodeScalars.split {
            $0.properties.isWhitespace || $0.properties.generalCategory == .control
        }
        return words.isEmpty
            ? "no reason given" : String(words.map(String.init).joined(separator: " ").prefix(Self.longestReason))
    }

    func decode<Answer: Decodable>(_ type: Answer.Type, from data: Data, using decoder: JSONDecoder = JSONDecoder())
        throws -> Answer
    {
        do {
            return try decoder.decode(type, from: data)
        } catch {
            throw OpenSearchError.unreadableAnswer(reason: reason(in: .string("\(error)")))
        }
    }

    /// Someone is waiting for results, so even a server that asks for a longer pause does not get it.
    private static let longestPause = Duration.seconds(5)
    /// A proxy's error can be a whole web page.
    private static let longestReason = 400

    private func exchange(_ request: URLRequest) async throws -> HTTPAnswer {
        do {
            return try await withThrowingTaskGroup(of: HTTPAnswer.self) { group in
                group.addTask { try await transport(request) }
                group.addTask {
                    try await sleep(timeout)
                    throw OpenSearchError.timedOut(timeout)
                }
                defer { group.cancelAll() }
                guard let answer = try await group.next() else { throw CancellationError() }
                return answer
            }
        } catch let error as OpenSearchError {
            throw error
        } catch {
            try Task.checkCancellation()
            let address = (url.host() ?? url.path()) + (url.port.map { ":\($0)" } ?? "")
            throw OpenSearchError.unreachable(address: address, reason: reason(in: .string(error.localizedDescription)))
        }
    }
}
