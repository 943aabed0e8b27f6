import Foundation
import SearchEngine

extension OpenSearchSource: SearchSource where Item: Decodable {
    public var fields: [SearchField] { layout.fields }

    /// Returns one page of at most 1,000 hits.
    ///
    /// Following each page's cursor reaches every hit. An offset with no cursor reaches only the first 10,000.
    public func page(for request: SearchRequest) async throws -> SearchPage<Item> {
        let limit = min(max(request.limit, 0), Self.longestPage)
        var body: JSON = [
            // One hit more than the page tells whether another page follows.
            "size": JSON(limit == 0 ? 0 : limit + 1), "track_total_hits": true,
            "_source": [
                "excludes": .array([IndexLayout.idKey, IndexLayout.keysKey, IndexLayout.orderKey].map(JSON.string))
            ],
        ]
        if let cursor = request.cursor {
            body["search_after"] = try JSONDecoder().decode(JSON.self, from: Data(cursor.utf8))
        } else {
            body["from"] = JSON(request.offset)
        }
        let answer = try await search(request.query, wantsHits: true, adding: body)
        guard var total = answer.json["hits"]["total"]["value"].int else {
            throw OpenSearchError.unreadableAnswer(reason: "it has no count of hits")
        }
        let found = answer.json["hits"]["hits"].elements
        let items = try server.decode(Documents.self, from: answer.data, using: decoder).hits.hits.map(\.item)
        let highlight = highlighter(for: answer.translation)
        let hits = zip(found, items).prefix(limit).map { found, item in
            SearchHit(id: SearchID(found["_id"].string ?? ""), item: item) { highlight(found, $1) }
        }
        let cursor = found.count > limit && limit > 0 ? try found[limit - 1]["sort"].encoded() : nil
        // Documents may have come or gone since the first page. What was walked through is what there is.
        if request.cursor != nil, cursor == nil { total = request.offset + hits.count }
        return SearchPage(
            SearchResults(hits, totalCount: total), cursor: cursor.map { String(decoding: $0, as: UTF8.self) },
            partialReason: partialReason(in: answer.json))
    }

    static var longestPage: Int { 1_000 }

    /// Tells what matched in one of the server's hits, given a field's name or `nil` for the first.
    private func highlighter(for translation: QueryTranslation) -> @Sendable (JSON, String?) -> SearchHighlight? {
        let documents =
            layout.documents.isEmpty
            ? nil : DocumentHighlighting(translation.query, layout: layout, vocabulary: translation.vocabulary)
        return { [layout] hit, name in
            let field = name.map { layout.fields.named($0)?.name } ?? layout.searched.first?.name
            guard let field, layout.searched.contains(where: { $0.name == field }) else { return nil }
            return documents?.highlight(of: field, in: hit["_source"]) ?? Highlighting.highlight(of: field, in: hit)
        }
    }

    /// The items of an answer, decoded from its own bytes so that their numbers stay exact.
    private struct Documents: Decodable {
        struct Hits: Decodable {
            var hits: [Document]
        }

        struct Document: Decodable {
            enum CodingKeys: String, CodingKey { case item = "_source" }

            var item: Item
        }

        var hits: Hits
    }
}
