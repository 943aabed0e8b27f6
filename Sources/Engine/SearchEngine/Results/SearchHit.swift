/// The identity of an item in an index or on a server. It stays the same across searches and updates.
public struct SearchID: Hashable, Sendable, CustomStringConvertible {
    private enum Storage: Hashable {
        case position(Int)
        case name(String)
    }

    private let storage: Storage

    /// The identity of the item that an index was given in this position, counting from zero.
    public init(position: Int) { storage = .position(position) }

    /// An identity that a server chose.
    public init(_ name: String) { storage = .name(name) }

    /// How many items the index had been given before this one. Removals do not change it.
    public var position: Int? { if case .position(let position) = storage { position } else { nil } }

    public var description: String {
        switch storage {
        case .position(let position): String(position)
        case .name(let name): name
        }
    }
}

/// A field's text and the parts of it that matched.
public struct SearchHighlight: Hashable, Sendable {
    /// The text as it was given to the index.
    public var text: String
    /// The parts of ``text`` that matched: whole characters, in order, none touching another.
    public var ranges: [Range<String.Index>]

    /// Creates a highlight from ranges of `text`.
    public init(text: String, ranges: [Range<String.Index>] = []) {
        self.text = text
        self.ranges = ranges
    }

    /// The text of each range.
    public var matches: [Substring] { ranges.map { text[$0] } }
}

/// An item that matched a query.
public struct SearchHit<Item: Sendable>: Identifiable, Sendable {
    public let id: SearchID
    /// The item as it was when the search ran.
    public let item: Item
    private let origin: Origin

    private enum Origin: Sendable {
        case index(HitReader<Item>, place: Int)
        case elsewhere(highlight: @Sendable (Item, String?) -> SearchHighlight?)
    }

    init(position: Int, item: Item, reader: HitReader<Item>, place: Int) {
        (id, self.item, origin) = (SearchID(position: position), item, .index(reader, place: place))
    }

    /// Creates a hit for a search source of your own.
    ///
    /// - Parameters:
    ///   - id: What tells the item from the others, in this search and the next.
    ///   - item: What was found.
    ///   - highlight: Given the item and a field's name, or `nil` for the first text field, says what matched.
    public init(
        id: SearchID, item: Item,
        highlight: @escaping @Sendable (Item, String?) -> SearchHighlight? = { _, _ in nil }
    ) {
        self.id = id
        self.item = item
        origin = .elsewhere(highlight: highlight)
    }

    /// What matched in the text or document field named `field`, or in the first one; `nil` if there is none.
    ///
    ///     SearchIndex(["São Paulo"]).search("sao")[0].highlight()?.matches  // ["São"]
    ///
    /// The work is done on each call, so hits that are never shown cost nothing.
    public func highlight(in field: String? = nil) -> SearchHighlight? {
        switch origin {
        case .index(let reader, _): reader.highlight(item, in: field)
        case .elsewhere(let highlight): highlight(item, field)
        }
    }

    /// Whether the item matches only because something was forgiven: a typo, a loose abbreviation or, in documents, a
    /// missing word. Unless the query sorts, such hits come after all the others.
    ///
    ///     let hits = SearchIndex(["connection refused", "connection reused"]).search("connection refused")
    ///     hits.map(\.isForgiven)  // [false, true]
    ///
    /// It is always `false` for a hit that does not come from a ``SearchIndex``.
    public var isForgiven: Bool {
        guard case .index(let reader, let place) = origin, let position = id.position else { return false }
        return reader.isForgiven(item, place: place, position: position)
    }

    /// Why the item matched and why it ranks where it does, or `nil` if it does not come from a ``SearchIndex``.
    public var explanation: SearchExplanation? {
        guard case .index(let reader, let place) = origin, let position = id.position else { return nil }
        return reader.explanation(of: item, place: place, position: position)
    }

    /// The passage of a field that matches best, with every match in it marked; `nil` if no such field is searched.
    ///
    ///     hit.snippet(in: "body")?.text  // "…the ferry to Oslo leaves at noon, so…"
    ///
    /// It has at most `length` characters. See ``SearchHighlight/snippet(length:)``.
    public func snippet(in field: String, length: Int = 300) -> SearchHighlight? {
        highlight(in: field)?.snippet(length: length)
    }

    /// The parts of the first text field that matched. For an index of strings, these are ranges of ``item``.
    public var ranges: [Range<String.Index>] { highlight()?.ranges ?? [] }
}
