/// A string literal for display. There are no string tables here, so the key is the text.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
    package let runs: [TextRun]

    public init(_ value: String) { runs = [TextRun(value)] }

    public init(stringLiteral value: String) { self.init(value) }

    public init(stringInterpolation: StringInterpolation) { runs = stringInterpolation.runs }

    public struct StringInterpolation: StringInterpolationProtocol {
        package var runs: [TextRun] = []

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) { runs.append(TextRun(literal)) }

        public mutating func appendInterpolation<T>(_ value: T) { appendLiteral(String(describing: value)) }
    }
}

/// A string for display that can be stored and passed around. Foundation has no such type on Linux.
public struct LocalizedStringResource: Equatable, Sendable, ExpressibleByStringInterpolation {
    public let key: String

    public init(stringLiteral value: String) { key = value }
}
