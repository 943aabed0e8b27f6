import Foundation
import SearchEngine

extension OpenSearchSource {
    /// The server's answer to a search, and how the query was put to it.
    struct Answer {
        let data: Data
        let json: JSON
        let translation: QueryTranslation
    }

    /// Searches, with `members` in the request besides the query and its order.
    ///
    /// - Parameter wantsHits: Whether the hits are wanted in order, with their marks, and not just counted.
    func search(_ query: SearchQuery, wantsHits: Bool = false, adding members: JSON) async throws -> Answer {
        guard !query.isTooLong else { throw SearchQueryError.tooLong }
        var translation = QueryTranslation(query, layout: layout)
        translation.vocabulary = Vocabulary(query, layout: layout)
        if let question = translation.vocabulary?.question(in: layout.searched) {
            let answer = try await ask(question).json
            translation.vocabulary?.learn(from: answer)
        }
        do {
            return try await search(translation, wantsHits: wantsHits, adding: members)
        } catch OpenSearchError.refused(400, let reason) where reason.contains("No mapping found for [searchable_") {
            translation.hasKeys = false
            return try await search(translation, wantsHits: wantsHits, adding: members)
        }
    }

    func partialReason(in answer: JSON) -> String? {
        var reasons = answer["timed_out"] == true ? ["The server ran out of time."] : []
        let shards = answer["_shards"]
        // A shard that no node holds is not counted as failed. It is only missing from the successful ones.
        if let total = shards["total"].int, let successful = shards["successful"].int, successful < total {
            let cause = shards["failures"].elements.first.map { ": " + server.reason(in: $0["reason"]) } ?? "."
            reasons.append("\(total - successful) of \(total) shards did not answer\(cause)")
        }
        return reasons.isEmpty ? nil : reasons.joined(separator: " ")
    }

    private func search(_ translation: QueryTranslation, wantsHits: Bool, adding members: JSON) async throws -> Answer {
        var translation = translation
        var body = try translation.body(isOrdered: wantsHits)
        var options: [String: String] = [:]
        if let vocabulary = translation.vocabulary {
            let query = translation.query
            if !query.sort.isEmpty, !query.isExact, vocabulary.terms.count(where: vocabulary.isFound) > 1 {
                // A sort has no front to put the better matches at, so it keeps only those with the most words.
                let counting: JSON = ["bool": ["must": translation.wordCount(vocabulary), "filter": body["query"]]]
                translation.fewestWords = try await mostWords(counting) ?? 1
                body = try translation.body(isOrdered: wantsHits)
            }
            // Scores must be the same on every shard, and for every page of one query.
            let preference = "q\(UInt(bitPattern: query.hashValue))"
            if wantsHits { options = ["search_type": "dfs_query_then_fetch", "preference": preference] }
        } else if wantsHits, layout.documents.isEmpty {
            body["highlight"] = Highlighting.request(
                for: layout.texts.map(\.name), anywhere: translation.thrift == .oneField)
        }
        for (key, value) in members.members { body[key] = value }
        let (data, json) = try await ask(body, options: options)
        return Answer(data: data, json: json, translation: translation)
    }

    private func mostWords(_ counting: JSON) async throws -> Int? {
        guard Clause.count(counting) <= Clause.limit else {
            throw UnsupportedQueryError(feature: "sort the documents that match so many words")
        }
        let answer = try await ask(["size": 1, "_source": false, "query": counting]).json
        return answer["hits"]["max_score"].int
    }

    /// Sends a search, and once more if its index went while it ran, as at the end of a rebuild.
    private func ask(_ body: JSON, options: [String: String] = [:]) async throws -> (data: Data, json: JSON) {
        var body = body
        // The server gives up before we do, so that what it has found by then still reaches us.
        body["timeout"] = .string("\(Int(server.timeout * 0.8 / .milliseconds(1)))ms")
        let request = OpenSearchServer.Body(data: try body.encoded())
        func attempt() async throws -> (data: Data, json: JSON) {
            let data = try await send("POST", "_search", options: options, body: request)
            return (data, try server.decode(JSON.self, from: data))
        }
        do {
            let answer = try await attempt()
            if !Self.lostShards(answer.json["_shards"]) { return answer }
        } catch let error as OpenSearchError where error.status == 404 {}
        return try await attempt()
    }

    /// Whether shards are missing from an answer only because they were not there to ask.
    private static func lostShards(_ shards: JSON) -> Bool {
        let losses = ["not_found", "context_missing", "shard_state", "already_closed", "no_shard_available"]
        let lost = shards["failures"].elements.filter {
            losses.contains(where: ($0["reason"]["type"].string ?? "").contains)
        }
        guard shards["successful"].int ?? 0 < shards["total"].int ?? 0 else { return false }
        return shards["failed"] == 0 || !lost.isEmpty
    }
}
