/// One page of hits, best first, indexed from zero.
///
/// Later changes to the index do not alter it. Each hit is made when it is read, so a long page is cheap.
public struct SearchResults<Item: Sendable>: RandomAccessCollection, Sendable {
    /// How many items matched, on every page.
    public let totalCount: Int
    public let endIndex: Int
    private let hit: @Sendable (Int) -> SearchHit<Item>

    /// Creates results for a search source of your own. `totalCount` defaults to the number of hits.
    public init(_ hits: [SearchHit<Item>] = [], totalCount: Int? = nil) {
        self.init(count: hits.count, totalCount: totalCount ?? hits.count) { hits[$0] }
    }

    init(count: Int, totalCount: Int, hit: @escaping @Sendable (Int) -> SearchHit<Item>) {
        endIndex = count
        self.totalCount = totalCount
        self.hit = hit
    }

    public var startIndex: Int { 0 }

    public subscript(position: Int) -> SearchHit<Item> {
        precondition(position >= 0 && position < endIndex, "Index out of range")
        return hit(position)
    }

    /// The item of each hit.
    public var items: [Item] {
        var items: [Item] = []
        items.reserveCapacity(endIndex)
        for position in 0..<endIndex { items.append(hit(position).item) }
        return items
    }
}

/// One value of a field, and how many matches have it.
public struct FacetCount: Hashable, Sendable, Identifiable {
    /// The name of the field.
    public var field: String
    /// The value, spelt as the first item that has it spells it.
    public var value: String
    /// How many matches have the value.
    public var count: Int

    /// Creates a count for a search source of your own.
    public init(field: String, value: String, count: Int) {
        self.field = field
        self.value = value
        self.count = count
    }

    /// The filter that keeps these matches.
    public var filter: SearchFilter { .value(value, in: field) }

    public var id: SearchFilter { filter }
}
