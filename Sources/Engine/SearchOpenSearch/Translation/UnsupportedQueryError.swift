import Foundation

/// A query asks for something that an OpenSearch source cannot do. Nothing was sent to the server.
public struct UnsupportedQueryError: Error, Hashable, Sendable, CustomStringConvertible, LocalizedError {
    let feature: String

    public var description: String { "An OpenSearch source cannot \(feature)." }
    public var errorDescription: String? { description }
}
