import Foundation
import SearchEngine

/// The in-memory searches that one app's models have started. They run off the main actor but wait for nothing, so
/// the screen has not settled until they end. `lock` guards the list.
final class RunningSearches: @unchecked Sendable {
    private let lock = NSLock()
    private var tasks: [Task<Void, Never>] = []

    private var observer: @Sendable (Task<Void, Never>) -> Void {
        { [weak self] task in self?.lock.withLock { self?.tasks.append(task) } }
    }

    @MainActor func observing<Result>(_ work: @MainActor () throws -> Result) rethrows -> Result {
        try SearchActivity.$observer.withValue(observer) { try work() }
    }

    @MainActor func observing(_ work: @MainActor () async -> Void) async {
        await SearchActivity.$observer.withValue(observer) { await work() }
    }

    /// Waits for those started so far, and tells whether there were any.
    func finish() async -> Bool {
        let started = lock.withLock { exchange(&tasks, with: []) }
        for task in started { await task.value }
        return !started.isEmpty
    }
}
