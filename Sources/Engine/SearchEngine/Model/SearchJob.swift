/// One kind of background work, of which only the newest run counts.
///
/// A run's outcome is delivered on the main actor only if the run was not cancelled, and cancelling happens on the
/// main actor too. So no late answer gets through, whatever the work does about cancellation.
@MainActor final class SearchJob {
    /// Work that began at once.
    struct BegunWork {
        let cancel: @Sendable () -> Void
        let wait: @Sendable () async -> Void
    }

    private var task: Task<Void, Never>?
    private(set) var begunWork: BegunWork?
    private var followUp: (() -> Void)?
    private var waiters: [Int: CheckedContinuation<Void, Never>] = [:]
    private var waiterCount = 0

    /// Whether the run is still in its pause, and has asked nothing of the source.
    private(set) var isPausing = false

    var isRunning: Bool { task != nil }

    deinit {
        task?.cancel()
        begunWork?.cancel()
    }

    /// Cancels the present run, and runs `work` away from the main actor.
    ///
    /// - Parameters:
    ///   - atOnce: Whether work with no pause begins before the main actor is free, while that draws the key. Otherwise
    ///     a run that is replaced in the same turn never begins, which spares a server.
    ///   - hold: Delays the delivery of an outcome that is ready.
    func start<Value: Sendable>(
        pause: (@Sendable () async throws -> Void)? = nil, atOnce: Bool = false,
        hold: (@MainActor () async -> Void)? = nil,
        work: @escaping @Sendable () async throws -> Value,
        deliver: @escaping @MainActor (Result<Value, any Error>) -> Void
    ) {
        cancel()
        isPausing = pause != nil
        let work = atOnce && pause == nil ? begin(work) : work
        task = Task { [weak self] in
            let outcome: Result<Value, any Error>
            do {
                try await pause?()
                try Task.checkCancellation()
                self?.isPausing = false
                outcome = .success(try await work())
            } catch {
                outcome = .failure(error)
            }
            await hold?()
            guard let self, !Task.isCancelled else { return }
            end()
            deliver(outcome)
            if !isRunning { followUp.take()?() }
        }
    }

    /// Starts `work`, and returns a closure that waits for it.
    private func begin<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value)
        -> @Sendable () async throws -> Value
    {
        let begun = Task(operation: work)
        begunWork = BegunWork(cancel: begun.cancel) { _ = await begun.result }
        return { try await begun.value }
    }

    func cancel() {
        task?.cancel()
        begunWork?.cancel()
        followUp = nil
        end()
    }

    /// Calls `action` now, or once after the present run however often it is asked for meanwhile.
    func whenFree(_ action: @escaping () -> Void) {
        if isRunning { followUp = action } else { action() }
    }

    /// Returns when the present run has ended or been replaced, or the caller is cancelled.
    func wait() async {
        guard isRunning else { return }
        waiterCount += 1
        let number = waiterCount
        // An `AsyncStream` would be shorter, but it wakes its reader by way of another thread.
        await withTaskCancellationHandler {
            await withCheckedContinuation { waiter in
                if isRunning, !Task.isCancelled { waiters[number] = waiter } else { waiter.resume() }
            }
        } onCancel: {
            Task { @MainActor in self.waiters.removeValue(forKey: number)?.resume() }
        }
    }

    private func end() {
        (task, begunWork) = (nil, nil)
        isPausing = false
        for (_, waiter) in waiters.sorted(by: { $0.key < $1.key }) { waiter.resume() }
        waiters = [:]
    }
}
