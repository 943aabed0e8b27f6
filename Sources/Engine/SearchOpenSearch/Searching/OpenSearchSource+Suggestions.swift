import Foundation
import SearchEngine

extension OpenSearchSource where Item: Decodable {
    public func countValues(
        of field: String, for query: SearchQuery, startingWith text: String, limit: Int
    ) async throws -> [FacetCount] {
        guard let name = fields.named(field)?.name, layout.hasWords(name), limit > 0 else { return [] }
        var query = query
        query.sort = []
        query.filters.removeAll { $0.isAlternative && fields.named($0.field)?.name == name }
        let size = min(limit, Self.mostValues)
        // The filter picks documents, whose other values come along and are weeded out below.
        let values: JSON = [
            "terms": [
                "field": .string(name + ".folded"), "size": JSON(size + Self.spareValues),
                "shard_size": JSON(Self.mostValues),
            ],
            "aggs": [
                "spelling": ["terms": ["field": .string(name + ".written"), "size": JSON(Self.spellingsPerValue)]]
            ],
        ]
        let starting = Clause.all(SearchQuery(text).terms.map { Clause.starts($0, in: name) })
        let body: JSON = ["size": 0, "aggs": ["starting": ["filter": starting, "aggs": ["values": values]]]]
        let answer = try await search(query, adding: body).json
        if let reason = partialReason(in: answer) { throw OpenSearchError.unreadableAnswer(reason: reason) }
        let typed = text.folded.words
        let counts = answer["aggregations"]["starting"]["values"]["buckets"].elements.compactMap {
            bucket -> FacetCount? in
            guard let key = bucket["key"].string, !key.isEmpty, let count = bucket["doc_count"].int else { return nil }
            let words = key.folded.words
            guard
                typed.allSatisfy({ start in
                    words.contains { text.isUnspaced ? $0.contains(start) : $0.hasPrefix(start) }
                })
            else { return nil }
            let spellings = bucket["spelling"]["buckets"].elements.compactMap { $0["key"].string }
            return FacetCount(field: name, value: spellings.first { $0.folded.words == words } ?? key, count: count)
        }
        return Array(counts.prefix(size))
    }

    public func complete(_ query: SearchQuery, limit: Int) async throws -> [String] {
        guard !query.terms.isEmpty, !layout.texts.isEmpty, limit > 0 else { return [] }
        // Several hits may share a text, or match only in another field.
        let hits = try await page(for: SearchRequest(query, limit: 4 * min(limit, Self.longestPage))).results
        var seen: Set<String> = []
        let texts = hits.compactMap { $0.highlight() }.filter { !$0.ranges.isEmpty }.map(\.text)
        return Array(texts.filter { seen.insert($0).inserted }.prefix(limit))
    }

    public func respell(_ query: SearchQuery) async throws -> SearchQuery? {
        let words = query.terms.indices.filter { query.terms[$0].allSatisfy(\.isLetter) }
        var suggesters: JSON = [:]
        for word in words {
            for (number, field) in layout.searched.enumerated() {
                suggesters["\(word)-\(number)"] = [
                    "text": .string(query.terms[word]),
                    "term": ["field": .string(field.name), "size": 1, "prefix_length": 0, "min_word_length": 3],
                ]
            }
        }
        guard !suggesters.members.isEmpty else { return nil }
        // A word that is somewhere in the index is left alone, though some shard or field lacks it.
        var known: JSON = [:]
        let translation = QueryTranslation(query, layout: layout)
        for word in words { known["\(word)"] = translation.nameClause(query.terms[word], in: layout.searched) }
        let body: JSON = ["size": 0, "suggest": suggesters, "aggs": ["known": ["filters": ["filters": known]]]]
        let answer = try await search(SearchQuery(), adding: body).json
        var respelt = query
        for word in words where answer["aggregations"]["known"]["buckets"]["\(word)"]["doc_count"].int == 0 {
            let options = layout.searched.indices.flatMap {
                answer["suggest"]["\(word)-\($0)"].elements.flatMap { $0["options"].elements }
            }
            let best = options.max { $0["score"].double ?? 0 < $1["score"].double ?? 0 }
            respelt.terms[word] = best?["text"].string ?? query.terms[word]
        }
        guard respelt != query else { return nil }
        return try await page(for: SearchRequest(respelt, limit: 0)).results.totalCount > 0 ? respelt : nil
    }

    /// Counts are exact while no shard has more distinct values among the matches than this.
    private static var mostValues: Int { 5_000 }
    private static var spareValues: Int { 100 }
    /// A value's documents bring the spellings of their other values too.
    private static var spellingsPerValue: Int { 5 }
}
