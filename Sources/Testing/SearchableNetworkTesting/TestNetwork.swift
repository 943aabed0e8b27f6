import AppScheduling
import Foundation
@_exported import FoundationNetworking
@_exported import SearchableTesting
import Synchronization
import ViewGraph

/// Answers an app's `URLSession` requests in a test, whichever session makes them, and keeps a log.
///
///     let network = TestNetwork()
///     network.stub("/search") { request in .json(cities(matching: request.query("q"))).delayed(by: .seconds(1)) }
///     let app = await TestApp(time: .virtual, network: network) { CitySearch() }
///
/// Nothing of that app leaves the process. A request with no stub fails, and a diagnostic names its URL.
public final class TestNetwork: Sendable {
    private struct Stub {
        let pattern: String
        let method: String?
        let answer: @Sendable (Request) throws -> Reply
    }

    private struct State {
        var stubs: [Stub] = []
        var log: [Exchange] = []
        var unreported: [Exchange] = []
        var meddling = NetworkMeddling.none
    }

    private let state = Mutex(State())

    /// A network that answers nothing yet.
    public init() {}

    /// Answers the requests whose URL contains `pattern`. Of several stubs that fit, the latest answers.
    ///
    /// - Parameters:
    ///   - pattern: Part of a URL, such as `"/cities"`. The default fits every request.
    ///   - method: Such as `"POST"`, or `nil` for any.
    ///   - answer: Runs away from the main actor, once for each request. What it throws fails the request.
    public func stub(
        _ pattern: String = "", method: String? = nil, answer: @escaping @Sendable (Request) throws -> Reply
    ) {
        state.withLock { $0.stubs.append(Stub(pattern: pattern, method: method?.uppercased(), answer: answer)) }
    }

    /// Gives one reply to all the requests whose URL contains `pattern`.
    ///
    ///     network.stub("/search", with: .status(503))
    public func stub(_ pattern: String = "", method: String? = nil, with reply: Reply) {
        stub(pattern, method: method) { _ in reply }
    }

    /// Every request so far, in order, with what has become of it.
    ///
    ///     #expect(network.requests.map(\.state) == [.cancelled, .answered])
    public var requests: [Request] { state.withLock { $0.log }.map(Request.init) }

    func receive(_ exchange: Exchange) {
        let request = Request(exchange)
        let (stubs, meddling) = state.withLock { state in
            state.log.append(exchange)
            return (state.stubs, state.meddling)
        }
        let stub = stubs.last {
            ($0.pattern.isEmpty || request.url.absoluteString.contains($0.pattern))
                && ($0.method ?? request.method) == request.method
        }
        guard let stub else {
            state.withLock { $0.unreported.append(exchange) }
            return exchange.refuse()
        }
        var reply: Reply
        do { reply = try stub.answer(request) } catch { reply = .failure(error) }
        switch meddling {
        case .none: break
        case .hurrying: reply.timing = .after(.zero)
        case .holding: reply.timing = .held
        case .failing: reply = .failure(URLError(.notConnectedToInternet))
        }
        exchange.answer(with: reply)
    }
}

extension TestNetwork: AppNetwork {
    package func connect(_ app: AppScope) {
        StubProtocol.install()
        _ = app.shared { NetworkLink(self) }
    }

    package func disconnect(_ app: AppScope) {
        app.existing(NetworkLink.self)?.cut()
        for exchange in exchanges(of: app) { exchange.abandon() }
    }

    package func mistakes(of app: AppScope) -> [String] {
        let refused = state.withLock { state in
            defer { state.unreported.removeAll { $0.run.scope === app } }
            return state.unreported.filter { $0.run.scope === app }
        }
        return refused.map {
            "No stub answers \(Request($0)), so the request failed. Add one with stub(_:method:answer:)."
        }
    }

    package func calls(of app: AppScope) -> [NetworkCall] {
        exchanges(of: app).map { exchange in
            let request = Request(exchange)
            let text = "\(request.url) \(String(decoding: request.body ?? Data(), as: UTF8.self))"
            let release: @Sendable () -> Void = { exchange.release(with: nil) }
            return NetworkCall(
                summary: request.description, text: (text.removingPercentEncoding ?? text).replacing("+", with: " "),
                site: exchange.site, isPending: request.state == .pending || request.state == .held,
                release: request.state == .held ? release : nil)
        }
    }

    package func copy() -> any AppNetwork {
        let (copy, stubs) = (TestNetwork(), state.withLock { $0.stubs })
        copy.state.withLock { $0.stubs = stubs }
        return copy
    }

    package func meddle(_ meddling: NetworkMeddling) { state.withLock { $0.meddling = meddling } }

    private func exchanges(of app: AppScope) -> [Exchange] { state.withLock { $0.log }.filter { $0.run.scope === app } }
}
