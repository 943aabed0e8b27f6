import Foundation

/// One use of a key in an item's JSON. Name a key twice to give it two uses, and use dots for nested keys.
///
///     [.text("name", weight: 2), .facet("country"), .number("population"), .popularity("population")]
///
/// Fields shape the index, so after changing them call ``OpenSearchSource/rebuildIndex(shards:replicas:isolation:filling:)``.
public struct OpenSearchField: Hashable, Sendable {
    enum Use: Hashable {
        case text(weight: Double)
        case document(weight: Double)
        case facet
        case number
        case integer
        case date(TimeZone?)
        case popularity
    }

    let name: String
    let use: Use

    /// Searches this text. Between equally good matches, the one in the field of greater `weight` comes first.
    public static func text(_ name: String, weight: Double = 1) -> Self {
        precondition(weight > 0, "A field's weight must be above zero.")
        return Self(name: name, use: .text(weight: weight))
    }

    /// Searches this long text by its words, in any of their English forms, and gives each hit a snippet of it.
    ///
    ///     [.text("title", weight: 2), .document("body")]
    ///
    /// With a document among the fields, items with only some of the words follow those with all of them.
    public static func document(_ name: String, weight: Double = 1) -> Self {
        precondition(weight > 0, "A field's weight must be above zero.")
        return Self(name: name, use: .document(weight: weight))
    }

    /// Offers this value, or each of these values, as a filter with counts.
    public static func facet(_ name: String) -> Self { Self(name: name, use: .facet) }

    /// Lets filters compare this number, as a `Double`.
    public static func number(_ name: String) -> Self { Self(name: name, use: .number) }

    /// Lets filters compare this integer exactly, even one with more digits than a `Double` keeps.
    public static func integer(_ name: String) -> Self { Self(name: name, use: .integer) }

    /// Lets filters compare this date, as in `sent>=2024-01-01` and `sent:2024-11`.
    ///
    /// The value is a `Date` as the source's decoder reads one, or text in ISO 8601.
    ///
    /// - Parameters:
    ///   - name: The key.
    ///   - timeZone: Where the days and months of a typed query begin. The default is the current time zone.
    public static func date(_ name: String, timeZone: TimeZone? = nil) -> Self {
        Self(name: name, use: .date(timeZone))
    }

    /// Between equally good matches, puts the item with the greater value first.
    public static func popularity(_ name: String) -> Self { Self(name: name, use: .popularity) }
}
