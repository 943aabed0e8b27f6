import Foundation

/// Items that can be searched, and changed while searches run.
public final class SearchIndex<Item: Sendable>: @unchecked Sendable {
    private let schema: SearchSchema<Item>
    private let lock = NSLock()
    private var slots: [Item?]

    /// Indexes `items` by the fields of `schema`.
    public init(_ items: some Sequence<Item>, schema: SearchSchema<Item>) {
        self.schema = schema
        slots = items.map { $0 }
    }

    /// Indexes `items` by the fields that `declare` adds. See ``SearchSchema``.
    public convenience init(_ items: some Sequence<Item>, fields declare: (inout SearchSchema<Item>) -> Void) {
        self.init(items, schema: SearchSchema(declare))
    }

    /// Indexes strings, as one text field named `text`.
    public convenience init(_ items: some Sequence<Item>) where Item: StringProtocol {
        self.init(items) { $0.text("text") { item, buffer in buffer.append(contentsOf: item.utf8) } }
    }

    /// The fields, as ``SearchQuery/init(parsing:fields:)`` needs them.
    public var fields: [SearchField] { schema.fields }

    /// How many items the index holds.
    public var count: Int { lock.withLock { slots.count { $0 != nil } } }

    /// The item with this identity, unless it was removed.
    public subscript(id: SearchID) -> Item? {
        lock.withLock { id.position.flatMap { slots.indices.contains($0) ? slots[$0] : nil } }
    }

    /// Adds an item after all others, and returns its identity.
    @discardableResult
    public func insert(_ item: Item) -> SearchID {
        lock.withLock {
            slots.append(item)
            return SearchID(position: slots.count - 1)
        }
    }

    /// Adds items after all others. Searches that have begun do not see them.
    public func append(contentsOf items: some Sequence<Item>) { lock.withLock { slots += items.map { $0 } } }

    /// Replaces an item, which keeps its identity and its place among equal matches. Returns the old item, if any.
    @discardableResult
    public func update(_ id: SearchID, to item: Item) -> Item? { replace(id, with: item) }

    /// Removes an item and returns it, if it was there.
    @discardableResult
    public func remove(_ id: SearchID) -> Item? { replace(id, with: nil) }

    private func replace(_ id: SearchID, with item: Item?) -> Item? {
        guard let old = self[id], let position = id.position else { return nil }
        lock.withLock { slots[position] = item }
        return old
    }

    /// Returns the items that match the words of `text`, best first. No character has a special meaning.
    public func search(_ text: String, limit: Int? = nil, offset: Int = 0) -> SearchResults<Item> {
        search(SearchQuery(text), limit: limit, offset: offset)
    }

    /// Returns the items that match `query`, best first. With no terms or phrases, they keep the order of insertion.
    public func search(_ query: SearchQuery, limit: Int? = nil, offset: Int = 0) -> SearchResults<Item> {
        let ranked =
            query.isTooLong
            ? []
            : lock.withLock { slots }.enumerated().compactMap { position, item in
                item.flatMap { item in rank(item, query).map { (rank: $0, position: position, item: item) } }
            }.sorted { ($0.rank, $0.position) < ($1.rank, $1.position) }
        let hits = ranked.dropFirst(offset).prefix(limit ?? .max).map { [schema] in
            SearchHit(id: SearchID(position: $0.position), item: $0.item) { item, name in
                schema.texts.first { name == nil || $0.name == name }.map { query.highlight(Self.text($0, item)) }
            }
        }
        return SearchResults(hits, totalCount: ranked.count)
    }

    /// Searches away from the caller's actor, and stops early when the task is cancelled.
    ///
    /// - Throws: `CancellationError`, or ``SearchQueryError/tooLong``.
    public func results(for query: SearchQuery, limit: Int? = nil, offset: Int = 0) async throws -> SearchResults<Item>
    {
        try Task.checkCancellation()
        if query.isTooLong { throw SearchQueryError.tooLong }
        return search(query, limit: limit, offset: offset)
    }

    /// Counts the values of `field` among the matches of `query`, most common first.
    ///
    /// The query's own choices for that field are set aside, so each count is what choosing that value would add.
    ///
    /// - Parameter text: Keeps only the values with a word that starts so, as when completing `country:pe`.
    public func facetCounts(
        of field: String, for query: SearchQuery = SearchQuery(), startingWith text: String = "", limit: Int? = nil
    ) -> [FacetCount] {
        guard let name = fields.named(field)?.name else { return [] }
        var query = query
        query.filters.removeAll { $0.isAlternative && fields.named($0.field)?.name == name }
        let all = search(query).flatMap { values(name, $0.item) }
        let groups = Dictionary(grouping: all.filter { !$0.isEmpty }, by: Folding.fold)
        let counts = groups.filter { (" " + $0.key).contains(" " + Folding.fold(text)) }
            .map { FacetCount(field: name, value: $0.value[0], count: $0.value.count) }
        return Array(counts.sorted { ($1.count, $0.value) < ($0.count, $1.value) }.prefix(limit ?? .max))
    }

    /// Texts that finish what is being typed, best first and none twice.
    public func completions(for query: SearchQuery, limit: Int = 10) -> [String] {
        var seen: Set<String> = []
        let texts = query.terms.isEmpty ? [] : search(query).compactMap { $0.highlight() }.filter { !$0.ranges.isEmpty }
        return Array(texts.map(\.text).filter { seen.insert($0).inserted }.prefix(limit))
    }

    /// "Did you mean": `query` with its terms respelt as the items spell them, or `nil` if that would not help.
    public func correction(for query: SearchQuery) -> SearchQuery? {
        guard search(query, limit: 0).totalCount == 0 else { return nil }
        var shorter = query
        shorter.terms = query.terms.map { String($0.prefix(4)) }
        guard let text = completions(for: shorter, limit: 1).first else { return nil }
        shorter.terms = SearchQuery(text).terms
        return shorter
    }

    private static func text(_ field: SearchSchema<Item>.Text, _ item: Item) -> String {
        var bytes: [UInt8] = []
        field.write(item, &bytes)
        return String(decoding: bytes, as: UTF8.self)
    }

    private func values(_ name: String, _ item: Item) -> [String] {
        var values = FacetValues()
        schema.valueReader(for: name)?(item, &values)
        return zip([0] + values.ends, values.ends).map { String(decoding: values.bytes[$0..<$1], as: UTF8.self) }
    }

    private func passes(_ item: Item, _ filter: SearchFilter) -> Bool {
        guard let name = fields.named(filter.field)?.name else { return false }
        switch filter.condition {
        case .value(let value):
            return values(name, item).map(Folding.fold).contains(Folding.fold(value)) != filter.isNegated
        case .number(let comparison, let bound):
            return (schema.numbers[name]?(item).map { comparison.holds($0, bound) } ?? false) != filter.isNegated
        }
    }

    private func rank(_ item: Item, _ query: SearchQuery) -> Int? {
        let choices = Dictionary(grouping: query.filters.filter(\.isAlternative)) { Folding.fold($0.field) }
        guard choices.values.allSatisfy({ $0.contains { passes(item, $0) } }),
            query.filters.allSatisfy({ $0.isAlternative || passes(item, $0) })
        else { return nil }
        let text = schema.texts.map { " " + Folding.fold(Self.text($0, item)) }.joined()
        let wanted = (query.terms + query.phrases).map(Folding.fold)
        guard wanted.allSatisfy(text.contains), !query.exclusions.map(Folding.fold).contains(where: text.contains)
        else { return nil }
        return wanted.isEmpty ? 0 : wanted.count { !text.contains(" " + $0) } << 32 + text.utf8.count
    }
}

extension SearchQuery {
    /// The parts of any text that this query's terms and phrases match.
    public func highlight(_ text: String) -> SearchHighlight {
        let found = (terms + phrases).compactMap {
            text.range(of: $0, options: [.caseInsensitive, .diacriticInsensitive])
        }
        var ranges: [Range<String.Index>] = []
        for range in found.sorted(by: { $0.lowerBound < $1.lowerBound })
        where ranges.last.map({ $0.upperBound < range.lowerBound }) ?? true {
            ranges.append(range)
        }
        return SearchHighlight(text: text, ranges: ranges)
    }

    /// Searches `items` once, keeping no index, and ranks exactly as ``SearchIndex`` does.
    ///
    /// - Returns: The offsets in `items` of the matches, best first.
    public func rank<Items: RandomAccessCollection & Sendable>(
        _ items: Items, schema: SearchSchema<Items.Element>, limit: Int? = nil
    ) -> [Int] where Items.Element: Sendable {
        SearchIndex(items, schema: schema).search(self, limit: limit).compactMap(\.id.position)
    }

    /// Searches the lines of UTF-8 text once, keeping no index, and ranks exactly as ``SearchIndex`` does.
    ///
    /// A line ends at a line feed or at the end of `text`. Lines have no fields, so a filter matches nothing.
    ///
    /// - Parameter body: Receives each matching line's bytes, without the line feed, best first.
    package func rankLines(
        in text: UnsafeRawBufferPointer, limit: Int? = nil, body: (UnsafeRawBufferPointer) throws -> Void
    ) rethrows {
        var lines = text.split(separator: 10, omittingEmptySubsequences: false)
        if lines.last?.isEmpty == true { lines.removeLast() }
        for hit in SearchIndex(lines.map { String(decoding: $0, as: UTF8.self) }).search(self, limit: limit) {
            if let position = hit.id.position { try body(UnsafeRawBufferPointer(rebasing: lines[position])) }
        }
    }
}
