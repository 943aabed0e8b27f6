import Foundation

/// What became of the items of a bulk change.
public struct OpenSearchBulkReport: Hashable, Sendable {
    /// An item that was not taken.
    public struct Failure: Hashable, Sendable {
        /// The item's place among those given, counting from zero.
        public let position: Int
        /// The item's id.
        public let id: String
        /// Why it was not taken.
        public let reason: String
    }

    /// How many items were taken.
    public internal(set) var successCount = 0
    /// The items that were not, in the order given.
    public internal(set) var failures: [Failure] = []
    /// Why searches may not see the change yet, or `nil` if they do.
    ///
    /// The change itself is stored. It shows at the server's next refresh, which by default comes within a second.
    public internal(set) var delayReason: String?
}

extension OpenSearchSource where Item: Encodable {
    /// Adds items, replacing those with the same id. They can be found when this returns, unless the report has a
    /// ``OpenSearchBulkReport/delayReason``.
    ///
    /// An item that cannot be encoded or that the server rejects is reported, and does not stop the others. A role
    /// that may only write is enough.
    ///
    /// - Throws: ``OpenSearchError`` if the index does not exist or a whole batch fails. Earlier batches stay, and it
    ///   is safe to send everything again.
    public func index(_ items: some Sequence<Item>, id: (Item) -> String) async throws -> OpenSearchBulkReport {
        // No item is written within a nanosecond, so a later call's numbers are greater.
        var order = Int64(Date().timeIntervalSince1970 * 1e9)
        return try await change(items, id: id) { item, id in
            order += 1
            // Line feeds in JSON are only ever layout, and a bulk request needs each document on one line.
            let json = try encoder.encode(item).filter { $0 != 10 }
            guard json.first == UInt8(ascii: "{") else {
                throw BulkMistake(description: "An item must encode as a JSON object.")
            }
            let parsed = try JSONDecoder().decode(JSON.self, from: json)
            let added = try JSON.object([
                IndexLayout.idKey: .string(id), IndexLayout.orderKey: .integer(order),
                IndexLayout.keysKey: layout.keys(of: parsed, decoder: decoder),
            ]).encoded()
            let document = parsed.members.isEmpty ? added : added.dropLast() + Data(",".utf8) + json.dropFirst()
            return [try JSON.object(["index": ["_id": .string(id)]]).encoded(), document]
        }
    }
}

extension OpenSearchSource {
    /// Removes the items with these ids. An id that is not there counts as removed.
    public func remove(ids: some Sequence<String>) async throws -> OpenSearchBulkReport {
        try await change(ids, id: \.self) { _, id in [try JSON.object(["delete": ["_id": .string(id)]]).encoded()] }
    }

    private struct Action {
        var position: Int
        var id: String
        var lines: Data
    }

    /// Small enough for a server to take well within the time-out, large enough that round trips do not count.
    private static var batchLimit: (actions: Int, bytes: Int) { (1_000, 4 << 20) }

    private func change<Element>(
        _ elements: some Sequence<Element>, id: (Element) -> String, lines: (Element, String) throws -> [Data]
    ) async throws -> OpenSearchBulkReport {
        // Fails if there is no index. A bulk request would make one, without our analysis.
        // A role that may not ask may not refresh the index either, but each of its batches can ask for that.
        let refreshesBatches = try await aliases() == nil
        var report = OpenSearchBulkReport()
        var batch: [Action] = []
        var bytes = 0
        for (position, element) in elements.enumerated() {
            let id = id(element)
            do {
                // The server would refuse the whole batch over one such id.
                guard (1...512).contains(id.utf8.count) else {
                    throw BulkMistake(description: "An id must have 1 to 512 bytes.")
                }
                let data = try lines(element, id).reduce(Data()) { $0 + $1 + [10] }
                batch.append(Action(position: position, id: id, lines: data))
                bytes += data.count
            } catch {
                report.failures.append(.init(position: position, id: id, reason: "\(error)"))
            }
            if batch.count >= Self.batchLimit.actions || bytes >= Self.batchLimit.bytes {
                try await send(batch, refreshing: refreshesBatches, report: &report)
                (batch, bytes) = ([], 0)
            }
        }
        try await send(batch, refreshing: refreshesBatches, report: &report)
        do {
            if !refreshesBatches { try await refresh() }
        } catch let error as OpenSearchError {
            report.delayReason = error.description
        }
        report.failures.sort { $0.position < $1.position }
        return report
    }

    /// Sends a batch, and again those of its actions that the server was too busy for.
    private func send(
        _ batch: [Action], refreshing: Bool, report: inout OpenSearchBulkReport, attempt: Int = 0
    ) async throws {
        guard !batch.isEmpty else { return }
        let body = OpenSearchServer.Body(
            data: batch.reduce(into: Data()) { $0 += $1.lines }, type: "application/x-ndjson")
        var options = ["filter_path": "items.*.status,items.*.error"]
        if refreshing { options["refresh"] = "true" }
        let data = try await send("POST", "_bulk", options: options, body: body)
        let outcomes = try server.decode(JSON.self, from: data)["items"].elements.compactMap(\.members.values.first)
        guard outcomes.count == batch.count else {
            throw OpenSearchError.unreadableAnswer(
                reason: "it tells of \(outcomes.count) of the \(batch.count) items sent")
        }
        var again: [Action] = []
        // A later action on the same id supersedes an earlier one, which must not be replayed over it.
        let lastPositions = Dictionary(batch.map { ($0.id, $0.position) }) { $1 }
        for (action, outcome) in zip(batch, outcomes) {
            let isBusy = outcome["status"].int.map(OpenSearchServer.isOverload) == true
            if outcome["error"] == .null {
                report.successCount += 1
            } else if isBusy, attempt < server.retries, lastPositions[action.id] == action.position {
                again.append(action)
            } else {
                report.failures.append(
                    .init(position: action.position, id: action.id, reason: server.reason(in: outcome["error"])))
            }
        }
        if !again.isEmpty { try await server.backOff(attempt) }
        try await send(again, refreshing: refreshing, report: &report, attempt: attempt + 1)
    }
}

/// Why an item is not sent.
struct BulkMistake: Error, CustomStringConvertible {
    let description: String
}
