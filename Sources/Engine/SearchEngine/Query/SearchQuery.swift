/// What to look for, apart from any index.
///
///     SearchQuery("san fran")                                       // plain text, no syntax
///     SearchQuery("san", filters: [.value("Peru", in: "country")])
///     try SearchQuery(parsing: "san !isidro country:peru", fields: index.fields)
///
/// An item matches when it has every term and phrase, has no exclusion, and passes the filters. Where the
/// schema has a document, items with only some of the terms match too, after the others.
public struct SearchQuery: Hashable, Sendable {
    /// The longest text that a query may hold, in UTF-8 bytes. A longer query matches nothing.
    public static let maximumLength = 1_024

    /// Words that may come in any order and any field, and may be cut short or misspelt.
    public var terms: [String]
    /// Runs of text that must appear as written, apart from case, accents and spacing.
    public var phrases: [String]
    /// Runs of text that must not appear.
    public var exclusions: [String]
    /// Conditions on fields. Values of one field mean *or*; everything else means *and*.
    public var filters: [SearchFilter]
    /// The order of the matches. Each sort decides the ties of those before it, and relevance decides the rest.
    public var sort: [SearchSort] = []
    /// Whether each term must appear letter for letter, apart from case and accents. Nothing else is forgiven then: no
    /// typo, abbreviation, other form or other script.
    ///
    ///     var query = SearchQuery("connection refused")
    ///     query.isExact = true  // No longer finds "connection reused".
    public var isExact = false

    /// Creates a query from its parts. With none, it matches every item.
    public init(terms: [String] = [], phrases: [String] = [], exclusions: [String] = [], filters: [SearchFilter] = []) {
        self.terms = terms
        self.phrases = phrases
        self.exclusions = exclusions
        self.filters = filters
    }

    /// Creates a query for the words of `text`, in which no character has a special meaning.
    public init(_ text: String, filters: [SearchFilter] = []) {
        self.init(terms: text.spaceSeparated, filters: filters)
    }

    /// The same query with its matches in this order.
    ///
    ///     SearchQuery("invoice").sorted(by: .descending("sent"))
    public func sorted(by sort: SearchSort...) -> SearchQuery {
        var query = self
        query.sort = sort
        return query
    }

    /// Whether the query asks for nothing, and so matches every item.
    public var isEmpty: Bool { terms.isEmpty && phrases.isEmpty && exclusions.isEmpty && filters.isEmpty }

    /// Whether the texts to search for, those within fields included, together pass ``maximumLength``.
    public var isTooLong: Bool {
        [terms, phrases, exclusions, filters.compactMap(\.searchText)].joined().reduce(0) { $0 + $1.utf8.count }
            > Self.maximumLength
    }
}

/// A reason why a query cannot be run.
public enum SearchQueryError: Error, Hashable, Sendable, CustomStringConvertible {
    /// The query is longer than ``SearchQuery/maximumLength``.
    case tooLong
    /// A field of numbers was compared with something else, as in `population>many`.
    ///
    /// For a field of dates, as in `sent>soon`, `field` is `the dates of sent`.
    case notANumber(String, field: String)
    /// A field that holds no numbers was compared, as in `name>5`.
    case notANumberField(String)

    private static let datesOf = "the dates of "

    static func notADate(_ text: String, field: String) -> Self { .notANumber(text, field: datesOf + field) }

    public var description: String {
        switch self {
        case .notANumber(let text, let field) where field.hasPrefix(Self.datesOf):
            "Cannot compare \(field) with \"\(text)\": \(DateText.fault(in: text))."
        case .tooLong:
            "The query is longer than the limit of \(SearchQuery.maximumLength) bytes."
        case .notANumber(let text, let field):
            "Cannot compare \(field) with \"\(text)\": write a number, such as 1500 or 2.5."
        case .notANumberField(let field):
            "Cannot compare \(field), which does not hold numbers. To match a value, use \(field):value."
        }
    }
}
