import Foundation
import SearchEngine

/// An index on an OpenSearch cluster, as a source for a `SearchModel`.
///
///     let source = OpenSearchSource<City>(
///         server: OpenSearchServer(url: url), index: "cities",
///         fields: [.text("name"), .facet("country"), .popularity("population")])
///     let model = SearchModel(source)
///
/// Make the index with ``createIndex(shards:replicas:)``, which sets up the analysis that searches rely on, and fill it
/// with ``index(_:id:)``. Its documents are the items' own JSON. To replace them all while people search, call
/// ``rebuildIndex(shards:replicas:isolation:filling:)``.
public struct OpenSearchSource<Item: Sendable>: Sendable {
    /// How long typing must pause before the server is asked.
    public var debounce: Duration

    let server: OpenSearchServer
    private(set) var name: String
    let layout: IndexLayout
    let encoder: JSONEncoder
    let decoder: JSONDecoder

    /// Describes an index. Nothing is sent until it is used.
    public init(
        server: OpenSearchServer, index name: String, fields: [OpenSearchField],
        debounce: Duration = .milliseconds(150), encoder: JSONEncoder = JSONEncoder(),
        decoder: JSONDecoder = JSONDecoder()
    ) {
        self.server = server
        self.name = name
        self.debounce = debounce
        self.encoder = encoder
        self.decoder = decoder
        layout = IndexLayout(fields)
    }

    /// The same source, with its items in another index.
    func named(_ name: String) -> Self {
        var source = self
        source.name = name
        return source
    }

    @discardableResult
    func send(
        _ method: String, _ endpoint: String? = nil, options: [String: String] = [:], body: OpenSearchServer.Body? = nil
    ) async throws -> Data {
        // The server reads `*`, `_all` and commas as many indexes, which would be a disaster to delete.
        let isPlain = { (character: Character) in character.isLowercase || character.isNumber }
        guard name.first.map(isPlain) == true, name.allSatisfy({ isPlain($0) || "-_.".contains($0) }) else {
            throw OpenSearchError.invalidIndexName(name)
        }
        return try await server.send(method, [name, endpoint].compactMap(\.self), options: options, body: body)
    }
}
