import Foundation

extension OpenSearchSource {
    /// Creates the index, empty. It is an error if it exists.
    public func createIndex(shards: Int = 1, replicas: Int = 1) async throws {
        try await send("PUT", body: .init(data: layout.definition(shards: shards, replicas: replicas).encoded()))
    }

    /// Deletes the index and all that it holds, if it exists.
    public func deleteIndex() async throws {
        let rebuilt = try await existingIndexes()?.keys.filter(isRebuilt) ?? []
        for index in rebuilt.isEmpty ? [name] : rebuilt {
            try await named(index).send("DELETE", options: ["ignore_unavailable": "true"])
        }
    }

    /// Fills a new index while the old one is still searched, and then puts it in the old one's place in one step.
    ///
    ///     let report = try await source.rebuildIndex(shards: 3) { fresh in
    ///         try await fresh.index(cities, id: \.id)
    ///     }
    ///
    /// The source's name becomes an alias of `NAME-rebuilt-…`, and the index that it named before, if any, is deleted,
    /// along with any change made to it meanwhile. If `fill` throws, the old index stays and the new one is deleted, so
    /// throw there if a report's failures are too many to go on.
    ///
    /// - Parameters:
    ///   - shards: How many parts the new index has.
    ///   - replicas: How many spare copies each part has.
    ///   - isolation: The actor on which `fill` runs.
    ///   - fill: Writes every item to the source that it is given, in as many calls as it likes.
    /// - Returns: What `fill` returns.
    public func rebuildIndex<Result>(
        shards: Int = 1, replicas: Int = 1, isolation: isolated (any Actor)? = #isolation,
        filling fill: (_ fresh: Self) async throws -> Result
    ) async throws -> Result {
        let fresh = named("\(rebuiltPrefix)\(Int(Date().timeIntervalSince1970))-\(UInt32.random(in: 0 ... .max))")
        try await fresh.createIndex(shards: shards, replicas: replicas)
        var isSwapping = false
        do {
            let result = try await fill(fresh)
            try await fresh.refresh()
            let swap = try await swap(to: fresh.name).encoded()
            isSwapping = true
            _ = try await server.send("POST", ["_aliases"], body: .init(data: swap))
            return result
        } catch {
            // A swap that was not plainly refused may have happened, and then the new index is the only one.
            let isRefused = (error as? OpenSearchError)?.status.map { $0 < 500 } == true
            // A task of its own goes on when this one is cancelled.
            if !isSwapping || isRefused { _ = await Task { try await fresh.send("DELETE") }.result }
            throw error
        }
    }

    /// The indexes that the name stands for, each with its aliases, or `nil` if the role may not ask.
    func aliases() async throws -> [String: JSON]? {
        do {
            return try server.decode(JSON.self, from: await send("GET", "_alias")).members.mapValues { $0["aliases"] }
        } catch let error as OpenSearchError where error.status == 403 {
            return nil
        }
    }

    /// Makes all that was written searchable.
    func refresh() async throws {
        let shards = try server.decode(JSON.self, from: await send("POST", "_refresh"))["_shards"]
        // A replica that no node holds is neither successful nor failed.
        guard shards["failed"].int ?? 0 > 0 || shards["successful"] == 0 else { return }
        let cause = server.reason(in: shards["failures"].elements.first?["reason"] ?? .null)
        throw OpenSearchError.refused(status: 500, reason: "not every shard was refreshed: \(cause)")
    }

    private var rebuiltPrefix: String { name + "-rebuilt-" }

    private func isRebuilt(_ index: String) -> Bool { index.hasPrefix(rebuiltPrefix) }

    private func existingIndexes() async throws -> [String: JSON]? {
        do { return try await aliases() } catch let error as OpenSearchError where error.status == 404 { return [:] }
    }

    /// The request that gives the name to `fresh`. The server does all of it or none.
    private func swap(to fresh: String) async throws -> JSON {
        guard let old = try await existingIndexes() else {
            throw OpenSearchError.refused(status: 403, reason: "a rebuild needs a role that may manage aliases")
        }
        // Only one index can be written to, so of two rebuilds that end together, one is refused.
        var actions: [JSON] = [["add": ["index": .string(fresh), "alias": .string(name), "is_write_index": true]]]
        for (index, aliases) in old {
            guard index == name || isRebuilt(index) else {
                // Someone else made this index and its alias, so it is not ours to delete.
                actions.append(["remove": ["index": .string(index), "alias": .string(name)]])
                continue
            }
            actions.append(["remove_index": ["index": .string(index)]])
            for (alias, var settings) in aliases.members where alias != name {
                (settings["index"], settings["alias"]) = (.string(fresh), .string(alias))
                actions.append(["add": settings])
            }
        }
        return ["actions": .array(actions)]
    }
}
