import Foundation

/// A query asks for something that an OpenSearch source cannot do, or not until its index is rebuilt.
///
/// Its description names what was asked, and the cure if there is one. Asking again gives the same error.
public struct UnsupportedQueryError: Error, Hashable, Sendable, CustomStringConvertible, LocalizedError {
    let feature: String

    public var description: String { "An OpenSearch source cannot \(feature)." }
    public var errorDescription: String? { description }
}
