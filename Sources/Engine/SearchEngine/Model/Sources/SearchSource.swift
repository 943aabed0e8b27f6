/// Something that a ``SearchModel`` can search: an index, a server or a closure.
///
/// Only ``page(for:)`` is required. The model calls every method away from the main actor, and cancels the task of a
/// call whose answer it no longer needs. A source that ignores the cancellation is still safe.
public protocol SearchSource<Item>: Sendable {
    /// What each hit holds.
    associatedtype Item: Sendable

    /// The fields that filters may name. The default is none.
    var fields: [SearchField] { get }

    /// How long typing must pause before the source is asked. The default is zero.
    var debounce: Duration { get }

    /// Whether the source is asked about a query with nothing in it, and answers with every item. The default is `true`.
    var listsEverything: Bool { get }

    /// Whether the source answers without waiting for anything, and makes long pages cheaply. The default is `false`.
    ///
    /// The model asks such a source for one ever longer first page, which stays consistent while its items change.
    var isInMemory: Bool { get }

    /// Returns one page of the matches, best first or in the order of the query's ``SearchQuery/sort``.
    func page(for request: SearchRequest) async throws -> SearchPage<Item>

    /// Counts the values of `field` among the matches, most common first. The default finds none.
    ///
    /// The query's own choices for that field are set aside. Only values with a word that starts with `text` count.
    func countValues(
        of field: String, for query: SearchQuery, startingWith text: String, limit: Int
    ) async throws -> [FacetCount]

    /// Returns texts that finish what is being typed, best first. The default finds none.
    func complete(_ query: SearchQuery, limit: Int) async throws -> [String]

    /// Returns a query that matches nothing with its terms respelt so that it does match. The default is `nil`.
    func respell(_ query: SearchQuery) async throws -> SearchQuery?
}

extension SearchSource {
    public var fields: [SearchField] { [] }
    public var debounce: Duration { .zero }
    public var listsEverything: Bool { true }
    public var isInMemory: Bool { false }

    public func countValues(
        of field: String, for query: SearchQuery, startingWith text: String, limit: Int
    ) async throws -> [FacetCount] { [] }

    public func complete(_ query: SearchQuery, limit: Int) async throws -> [String] { [] }
    public func respell(_ query: SearchQuery) async throws -> SearchQuery? { nil }
}

/// What a source is asked for.
public struct SearchRequest: Hashable, Sendable {
    /// What to look for, with tokens and the scope among its filters.
    public var query: SearchQuery
    /// The most hits wanted. Zero asks only for the total.
    public var limit: Int
    /// How many hits the earlier pages held.
    public var offset: Int
    /// The ``SearchPage/cursor`` of the page before, if it had one.
    public var cursor: String?

    /// Creates a request, by default for the first page.
    public init(_ query: SearchQuery, limit: Int = 100, offset: Int = 0, cursor: String? = nil) {
        self.query = query
        self.limit = limit
        self.offset = offset
        self.cursor = cursor
    }

    /// The query's terms and phrases, joined by spaces, for a service that takes one string.
    public var text: String { (query.terms + query.phrases).joined(separator: " ") }

    /// The request for the page that follows `page`, or `nil` if that was the last.
    public func next<Item>(after page: SearchPage<Item>) -> SearchRequest? {
        let end = offset + page.results.count
        // A page may be empty and still lead on, as when a server filters what it has read.
        let leadsOn =
            page.results.isEmpty
            ? page.cursor != nil && page.cursor != cursor : page.cursor != nil || end < page.results.totalCount
        guard leadsOn else { return nil }
        return SearchRequest(query, limit: limit, offset: end, cursor: page.cursor)
    }
}

/// A source's answer to one request.
public struct SearchPage<Item: Sendable>: Sendable {
    /// The hits, and the total over all pages.
    public var results: SearchResults<Item>
    /// Where the next page starts, for a source that pages by cursor. The last page has none.
    public var cursor: String?
    /// Why matches may be missing, as when part of a server did not answer. `nil` for a full answer.
    public var partialReason: String?

    /// Creates a page.
    public init(_ results: SearchResults<Item>, cursor: String? = nil, partialReason: String? = nil) {
        self.results = results
        self.cursor = cursor
        self.partialReason = partialReason
    }
}
