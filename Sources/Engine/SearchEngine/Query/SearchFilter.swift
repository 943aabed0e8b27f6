/// A condition on one field. It can serve as a search token.
///
///     SearchFilter.value("Peru", in: "country").description                  // "country: Peru"
///     SearchFilter.number("population", .greater, 1_000_000).description    // "population > 1000000"
///
/// A filter on a field that the index lacks matches nothing.
public struct SearchFilter: Hashable, Sendable, Codable, Identifiable, CustomStringConvertible {
    /// What a field's value must be.
    public enum Condition: Hashable, Sendable, Codable {
        /// The whole value is this text, apart from case, accents, spacing and a full stop at the end.
        case value(String)
        /// The value is a number, and compares so with this one.
        case number(Comparison, Double)
    }

    /// How a field's number relates to a given one. The raw value is the sign.
    public enum Comparison: String, Hashable, Sendable, Codable, CaseIterable {
        /// The field is below the number, as in `price<5`.
        case less = "<"
        /// The field is at most the number, as in `price<=5`.
        case lessOrEqual = "<="
        /// The field is the number, as in `price:5`.
        case equal = "="
        /// The field is at least the number, as in `price>=5`.
        case greaterOrEqual = ">="
        /// The field is above the number, as in `price>5`.
        case greater = ">"
    }

    /// The name of the field.
    public var field: String
    /// What the field's value must be.
    ///
    /// A range, a date or a search within the field is a `value` here, as it would be typed: `10..20`, `~text`. A source
    /// reads those from ``numbers``, ``integers``, ``dates`` and ``searchText``. Assigning a condition clears them.
    public var condition: Condition { didSet { detail = nil } }
    /// Whether the filter keeps the items that fail the condition instead.
    public var isNegated: Bool
    var detail: Detail?

    /// Creates a filter on the field named `field`.
    public init(field: String, condition: Condition, isNegated: Bool = false) {
        self.field = field
        self.condition = condition
        self.isNegated = isNegated
    }

    /// Keeps the items whose `field` is `value`.
    public static func value(_ value: String, in field: String) -> Self {
        Self(field: field, condition: .value(value))
    }

    /// Keeps the items whose `field` compares so with `number`.
    public static func number(_ field: String, _ comparison: Comparison, _ number: Double) -> Self {
        Self(field: field, condition: .number(comparison, number))
    }

    /// Keeps the items whose `field` compares so with an integer, exactly.
    public static func number(_ field: String, _ comparison: Comparison, _ number: Int) -> Self {
        integer(field, comparison, Int64(number))
    }

    public var id: Self { self }

    /// Whether this is one of a field's choices, of which an item needs only one: a value, an equal number or a range.
    public var isAlternative: Bool { isChoice && !isNegated }

    var isChoice: Bool { written.comparison == .equal && searchText == nil }

    /// The sign and the text after it, as they are typed.
    var written: (comparison: Comparison, text: String) {
        if let detail { return (detail.comparison, detail.text) }
        switch condition {
        case .value(let value): return (.equal, value)
        case .number(let comparison, let number): return (comparison, ExactNumber(number).description)
        }
    }

    public var description: String {
        let (negation, (comparison, text)) = (isNegated ? "not " : "", written)
        if let searchText { return "\(negation)\(field) has \(searchText)" }
        if isBlank { return "\(field) is \(negation)blank" }
        if case .value = condition, comparison == .equal { return "\(negation)\(field): \(text)" }
        return "\(negation)\(field) \(comparison.rawValue) \(text)"
    }
}
