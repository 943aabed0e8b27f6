import Foundation

extension TestNetwork {
    /// A request of the app's, as it stood when the log was read.
    public struct Request: Sendable, CustomStringConvertible {
        /// What has become of a request. Later releases may add states.
        public struct State: Hashable, Sendable, CustomStringConvertible {
            public let description: String

            /// Its reply is waiting for a delay to pass.
            public static let pending = Self(description: "pending")
            /// Its reply is waiting for `TestApp.release(_:with:)`.
            public static let held = Self(description: "held")
            /// It got a response, with whatever status.
            public static let answered = Self(description: "answered")
            /// It got an error, or had no stub.
            public static let failed = Self(description: "failed")
            /// The app cancelled it before its reply came.
            public static let cancelled = Self(description: "cancelled")
        }

        /// The whole address. ``query(_:)`` reads one of its parameters.
        public let url: URL
        /// In capitals, such as `"GET"`.
        public let method: String
        /// The headers that the request was sent with.
        public let headers: [String: String]
        /// The request's `httpBody`.
        public let body: Data?
        /// How far it had come when `requests` was read.
        public let state: State
        let exchange: Exchange

        init(_ exchange: Exchange) {
            let request = exchange.request
            (url, method) = (exchange.url, request.httpMethod?.uppercased() ?? "GET")
            (headers, body) = (request.allHTTPHeaderFields ?? [:], request.httpBody)
            (state, self.exchange) = (exchange.state, exchange)
        }

        /// The decoded value of a parameter of the URL. For `/search?q=S%C3%A3o`, `query("q")` is `"São"`.
        public func query(_ name: String) -> String? {
            URLComponents(url: url, resolvingAgainstBaseURL: true)?.queryItems?.first { $0.name == name }?.value
        }

        /// The method and the URL.
        public var description: String { "\(method) \(url.absoluteString)" }
    }
}
