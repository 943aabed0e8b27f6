import Foundation

/// The parts of a server's answer that matter here.
struct HTTPAnswer: Sendable {
    var status: Int
    var body = Data()
    /// The seconds that the server asks us to wait before another attempt.
    var retryAfter = 0
}
