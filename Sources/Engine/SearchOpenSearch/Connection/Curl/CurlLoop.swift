#if os(Linux)
import CSearchableCurl
import Foundation
import FoundationNetworking
import Synchronization

/// The thread that runs every request of the process, over one pool of connections.
///
/// Linux's `URLSession` cannot safely cancel a request, trust a private authority or use a given proxy.
///
/// Other threads touch only `orders`, and `multi` through the library's one call that is safe from any thread.
final class CurlLoop: @unchecked Sendable {
    private typealias Reply = AsyncThrowingStream<HTTPAnswer, any Error>.Continuation

    private enum Order {
        case start(UUID, URLRequest, CurlTransfer.Route, Reply)
        case stop(UUID)
    }

    /// Requests past this many to one server wait their turn, so that a burst cannot use up the file descriptors.
    private static let mostHostConnections = 64
    private static let shared = Result { try CurlLoop(Curl.loaded.get()) }

    private let curl: Curl
    private let multi: Curl.Handle
    private let orders = Mutex<[Order]>([])
    private var running: [UUID: (transfer: CurlTransfer, reply: Reply)] = [:]

    /// Sends a request and follows no redirect. Cancelling the task closes the request's connection.
    static func send(_ request: URLRequest, route: CurlTransfer.Route) async throws -> HTTPAnswer {
        try Task.checkCancellation()
        let (loop, id) = (try shared.get(), UUID())
        let (answers, reply) = AsyncThrowingStream<HTTPAnswer, any Error>.makeStream()
        loop.give(.start(id, request, route, reply))
        for try await answer in answers { return answer }
        loop.give(.stop(id))
        throw CancellationError()
    }

    private init(_ curl: Curl) throws {
        guard let multi = curl.makeMulti() else { throw Curl.Failure("libcurl cannot start.") }
        (self.curl, self.multi) = (curl, multi)
        searchable_curl_number(curl.setMultiOption, multi, Curl.Option.mostHostConnections, Self.mostHostConnections)
        let thread = Thread { self.run() }
        thread.name = "OpenSearch"
        thread.start()
    }

    private func give(_ order: Order) {
        orders.withLock { $0.append(order) }
        _ = curl.wake(multi)
    }

    private func run() {
        // TLS writes to a closed socket raise SIGPIPE, and other signals are the program's own business.
        var signals = sigset_t()
        sigfillset(&signals)
        pthread_sigmask(SIG_BLOCK, &signals, nil)
        var count: Int32 = 0
        while true {
            for order in orders.withLock({ exchange(&$0, with: []) }) { follow(order) }
            _ = curl.perform(multi, &count)
            while let message = curl.nextMessage(multi, &count)?.pointee {
                guard let id = running.first(where: { $0.value.transfer.handle == message.handle })?.key,
                    let (transfer, reply) = end(id)
                else { continue }
                reply.yield(with: Result { try transfer.answer(code: message.data.result) })
            }
            _ = curl.poll(multi, nil, 0, .max, nil)
        }
    }

    private func follow(_ order: Order) {
        switch order {
        case .start(let id, let request, let route, let reply):
            do {
                let transfer = try CurlTransfer(request, route: route, curl: curl)
                guard curl.add(multi, transfer.handle) == 0 else { throw Curl.Failure("libcurl took no request.") }
                running[id] = (transfer, reply)
            } catch {
                reply.finish(throwing: error)
            }
        case .stop(let id):
            _ = end(id)
        }
    }

    private func end(_ id: UUID) -> (CurlTransfer, Reply)? {
        guard let (transfer, reply) = running.removeValue(forKey: id) else { return nil }
        _ = curl.remove(multi, transfer.handle)
        return (transfer, reply)
    }
}

extension URLRequest {
    /// Whether a `URLProtocol` stands in for the network, as one does under `TestNetwork`. Only `URLSession` asks it.
    var isIntercepted: Bool {
        let native = URLSessionConfiguration.default.protocolClasses ?? []
        let taker: AnyClass? = ((URLSession.shared.configuration.protocolClasses ?? []) + native)
            .first { ($0 as? URLProtocol.Type)?.canInit(with: self) == true }
        return !native.contains { $0 == taker }
    }
}
#endif
