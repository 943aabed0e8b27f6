import Foundation

/// A reason why a request to OpenSearch failed. It never holds credentials.
public enum OpenSearchError: Error, Hashable, Sendable, CustomStringConvertible, LocalizedError {
    /// No answer came from the server at this host and port.
    case unreachable(address: String, reason: String)
    /// The server did not answer within the time allowed.
    case timedOut(Duration)
    /// The server answered with an error. For 429 and 503, it did so on every attempt.
    case refused(status: Int, reason: String)
    /// The answer was not what OpenSearch sends, or a document in it is not an item.
    case unreadableAnswer(reason: String)
    /// The name cannot be that of a single index.
    case invalidIndexName(String)

    public var description: String {
        switch self {
        case .unreachable(let address, let reason):
            "Cannot reach the search server at \(address): \(reason)"
        case .timedOut(let limit):
            "The search server did not answer within \(limit)."
        case .refused(let status, let reason) where status == 401 || status == 403:
            "The search server did not accept the credentials (status \(status)): \(reason)"
        case .refused(let status, let reason):
            "The search server refused the request (status \(status)): \(reason)"
        case .unreadableAnswer(let reason):
            "Cannot read the search server's answer: \(reason)"
        case .invalidIndexName(let name):
            "\"\(name)\" cannot name an index. Start with a small letter or a digit, and use only those and \"-\", \"_\" or \".\"."
        }
    }

    public var errorDescription: String? { description }

    /// The status with which the server refused, if it did.
    var status: Int? { if case .refused(let status, _) = self { status } else { nil } }
}
