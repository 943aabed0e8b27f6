import CGetopt
import Foundation

/// How far the reading of an input has come. Each update is whole, so missing one loses nothing.
package struct LoadUpdate: Sendable {
    package enum Phase: Equatable, Sendable {
        case loading
        case finished
        case failed(CommandError)
    }

    package let catalog: Catalog
    package let phase: Phase
    /// The share of a file that has been read, from 0 to 1, or `nil` for a pipe.
    package let progress: Double?
    /// Whether a pipe has gone quiet, so that all that it has sent is here.
    package let isPaused: Bool
}

extension Input {
    /// Reads and indexes the input on a thread of its own, which never keeps the process alive.
    ///
    /// The stream starts with an empty catalog, holds only the newest update, and ends after `.finished` or `.failed`.
    ///
    /// - Parameter requiredColumns: Columns whose absence is a failure.
    package func load(options: ReadingOptions, requiredColumns: [String] = []) -> AsyncStream<LoadUpdate> {
        let (updates, continuation) = AsyncStream<LoadUpdate>.makeStream(bufferingPolicy: .bufferingNewest(1))
        searchable_give_back_large_blocks()
        Thread.detachNewThread { [self] in
            var builder = CatalogBuilder(table: Table(name: name, format: options.format), options: options)
            var memory = MemoryWatch(name: name)
            @discardableResult
            func publish(_ phase: LoadUpdate.Phase, isPaused: Bool = false) -> Bool {
                let update = LoadUpdate(catalog: builder.catalog, phase: phase, progress: progress, isPaused: isPaused)
                if case .terminated = continuation.yield(update) { return false } else { return true }
            }
            publish(.loading)
            do {
                var reader = try TableReader(name: name, options: options)
                // What indexing a chunk leaves with the allocator is many times its size.
                try readChunks(chunkSize: 384 << 10) { chunk, horizon in
                    try reader.read(chunk, horizon: horizon)
                    try reader.table.check(columns: requiredColumns, isComplete: horizon == .end)
                    // The index takes up to twice what the table does.
                    try memory.check(holding: 3 * reader.table.byteCount)
                    builder.update(with: reader.table, isAtRest: horizon != .more)
                    return horizon == .end || publish(.loading, isPaused: horizon == .pause && !reader.table.isEmpty)
                }
                publish(.finished)
            } catch {
                publish(.failed(error as? CommandError ?? CommandError("\(error)")))
            }
            continuation.finish()
        }
        return updates
    }
}
