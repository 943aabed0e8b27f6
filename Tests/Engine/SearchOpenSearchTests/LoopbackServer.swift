import Foundation
import Synchronization
import Testing

/// A real socket on loopback, for what a mock transport cannot show. Each connection takes one request.
final class LoopbackServer: Sendable {
    enum Reply {
        case answer(
            status: Int = 200, headers: String = "", body: String = #"{"hits": {"total": {"value": 7}, "hits": []}}"#)
        /// Says nothing until the client hangs up.
        case silence
        /// Starts an answer, and adds a byte now and then until the client hangs up.
        case trickle
    }

    struct Tally {
        var open = 0
        var requests: [String] = []
    }

    let url: URL
    let tally = Mutex(Tally())
    private let listener: Int32

    /// - Parameter reply: Chooses the reply to a request, given its head and body as text.
    init(reply: @escaping @Sendable (String) -> Reply) throws {
        let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        var address = sockaddr_in()
        (address.sin_family, address.sin_addr.s_addr) = (sa_family_t(AF_INET), inet_addr("127.0.0.1"))
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutableBytes(of: &address) { bytes in
            let pointer = bytes.baseAddress?.assumingMemoryBound(to: sockaddr.self)
            return bind(listener, pointer, length) == 0 && listen(listener, 1_024) == 0
                && getsockname(listener, pointer, &length) == 0
        }
        try #require(isListening)
        self.listener = listener
        url = try #require(URL(string: "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))"))
        Thread.detachNewThread {
            while true {
                let connection = accept(listener, nil, nil)
                if connection < 0, errno == EINVAL { break }
                guard connection >= 0 else { continue }
                self.tally.withLock { $0.open += 1 }
                Thread.detachNewThread { self.serve(connection, reply: reply) }
            }
            close(listener)
        }
    }

    func stop() { shutdown(listener, Int32(SHUT_RDWR)) }

    var requests: [String] { tally.withLock(\.requests) }

    func wait(until condition: (Tally) -> Bool) async throws {
        while !tally.withLock({ condition($0) }) { try await Task.sleep(for: .milliseconds(1)) }
    }

    private func serve(_ connection: Int32, reply: (String) -> Reply) {
        defer {
            close(connection)
            tally.withLock { $0.open -= 1 }
        }
        func write(_ text: String) -> Bool { send(connection, text, text.utf8.count, Int32(MSG_NOSIGNAL)) > 0 }
        guard let request = Self.request(from: connection) else { return }
        tally.withLock { $0.requests.append(request) }
        switch reply(request) {
        case .answer(let status, let headers, let body):
            let length = "Content-Length: \(body.utf8.count)"
            _ = write("HTTP/1.1 \(status) Status\r\n\(headers)Connection: close\r\n\(length)\r\n\r\n\(body)")
        case .silence:
            while !Self.read(connection).isEmpty {}
        case .trickle:
            _ = write("HTTP/1.1 200 OK\r\nContent-Length: 100000000\r\n\r\n")
            while write(" ") { usleep(20_000) }
        }
    }

    private static func request(from connection: Int32) -> String? {
        var text = ""
        while case let more = read(connection), !more.isEmpty {
            text += String(decoding: more, as: UTF8.self)
            let parts = text.components(separatedBy: "\r\n\r\n")
            let length = parts[0].components(separatedBy: "Content-Length: ").dropFirst().first?.prefix(
                while: \.isNumber)
            if parts.count > 1, parts[1].utf8.count >= Int(length ?? "") ?? 0 { return text }
        }
        return nil
    }

    private static func read(_ connection: Int32) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: 1 << 16) { buffer, count in
            repeat { count = recv(connection, buffer.baseAddress, buffer.count, 0) } while count < 0 && errno == EINTR
            count = max(0, count)
        }
    }
}
