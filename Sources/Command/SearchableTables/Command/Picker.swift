import SearchEngine

/// Shows the screen and says how it ended. What it throws is reported as one line, with status 2.
package typealias Picker = @MainActor (PickerRequest) async throws -> PickerOutcome

/// What the screen is given.
package struct PickerRequest: Sendable {
    /// The file's name without its folder, or "standard input".
    package let title: String
    package let initialQuery: String
    package let allowsMultiple: Bool
    /// Past queries, newest first.
    package let recentQueries: [String]
    /// The input as it loads. Reading has already begun.
    package var updates: AsyncStream<LoadUpdate>
    /// The order to start with. It names columns as they were typed.
    package var sort: [SearchSort] = []
    package var isExact = false
    package var preview: PreviewCommand?
    /// How much of the terminal to take, below the prompt. With `nil` it is the whole screen.
    package var height: PickerHeight?
    /// Whether the screen is a page in a browser. That is asked for one choice after another, until it is cancelled.
    package var isForBrowser = false
}

package enum PickerHeight: Equatable, Sendable {
    case rows(Int)
    case percent(Int)
}

package enum PickerOutcome: Sendable {
    /// The records to print, which may be none, the latest table, and the query to remember.
    case chose([Record], from: Table, query: String)
    case cancelled
}

extension PickerRequest {
    /// Reads until it is plain whether the starting query leaves a choice to make.
    ///
    /// - Returns: The outcome, if there is no need of a screen. Otherwise `updates` starts again from the latest.
    mutating func outcomeWithoutChoice(selectsOnlyMatch: Bool, exitsWithNoMatch: Bool) async throws -> PickerOutcome? {
        let source = updates
        for await update in source {
            if case .failed(let error) = update.phase { throw error }
            let hits = (try? update.catalog.query(parsing: initialQuery)).map {
                update.catalog.index.search($0, limit: 1)
            }
            let mostWithoutChoice = selectsOnlyMatch ? 1 : 0
            if update.phase == .loading, hits?.totalCount ?? 0 <= mostWithoutChoice { continue }
            if let hits, hits.totalCount == 0 ? exitsWithNoMatch : hits.totalCount <= mostWithoutChoice {
                return .chose(hits.items, from: update.catalog.table, query: initialQuery)
            }
            updates = AsyncStream(bufferingPolicy: .bufferingNewest(1)) { continuation in
                continuation.yield(update)
                Task {
                    for await later in source { continuation.yield(later) }
                    continuation.finish()
                }
            }
            break
        }
        return nil
    }
}
