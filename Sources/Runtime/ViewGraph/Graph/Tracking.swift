import Foundation
@_spi(SwiftUI) import Observation
import Synchronization

/// An observable event with no value. State that is not an `@Observable` object reports through one of these, so
/// that Observation is the graph's only way of learning about change.
package final class Signal: Observable, Sendable {
    private let registrar = ObservationRegistrar()
    private var event: Bool { true }

    private static let eventPath = \Signal.event

    package init() {}

    /// Makes whatever is being evaluated depend on this signal.
    package func subscribe() { registrar.access(self, keyPath: Self.eventPath) }

    /// Call it once the new value can be read.
    package func fire() {
        notify()
        // A body that is running now may have read the old value, and is not listening until it returns.
        if !MainActor.isRunning { DispatchQueue.main.async(execute: notify) }
    }

    @Sendable fileprivate func notify() { registrar.didSet(self, keyPath: Self.eventPath) }
}

/// The evaluations of one pass. Observation ends a registration only when something in it changes, so they all read
/// one signal, which fires when the last of them has been superseded.
final class Cohort: Sendable {
    fileprivate let ending = Signal()

    deinit { ending.notify() }
}

/// Runs work, and notes when anything that it read has changed. It may be told of a change on any thread.
final class Tracker: Sendable {
    private let state = Mutex((generation: 0, hasChanged: true))
    private let scheduler: UpdateScheduler
    @MainActor private var cohort: Cohort?

    /// How many times any tracker has run work.
    @MainActor fileprivate static var runCount = 0

    init(scheduler: UpdateScheduler) { self.scheduler = scheduler }

    var isStale: Bool { state.withLock { $0.hasChanged } }

    @MainActor func track<Result>(in cohort: Cohort, _ work: () -> Result) -> Result {
        let generation = restart(asChanged: false)
        Self.runCount += 1
        // The last registration stays until this one stands, so that another thread's write between them is heard.
        defer { self.cohort = cohort }
        // Unlike the public form, this tells of a change after it: on another thread, a body could run in between.
        return withObservationTracking {
            cohort.ending.subscribe()
            return work()
        } didSet: { [weak self] tracking in
            if self?.didChange(in: generation) != true { tracking.cancel() }
        }
    }

    @MainActor func stop() {
        _ = restart(asChanged: true)
        cohort = nil
    }

    private func restart(asChanged: Bool) -> Int {
        state.withLock { state in
            state = (state.generation + 1, asChanged)
            return state.generation
        }
    }

    /// Tells whether that generation is the latest.
    private func didChange(in generation: Int) -> Bool {
        let (isLatest, isNews) = state.withLock { state in
            let isLatest = generation == state.generation
            return (isLatest, (isLatest || !MainActor.isRunning) && !exchange(&state.hasChanged, with: true))
        }
        if isNews { scheduler.setNeedsUpdate() }
        return isLatest
    }
}

/// Calls `visit` with each of `0..<count` until it returns `true`, and tells whether it did. Use it for a loop that may
/// run very many bodies.
///
/// Whenever a body returns, Observation copies all that the tracking around it has read so far. Nested batches keep
/// that short, where one flat loop over rows with state of their own would take quadratic time. But a batch watches
/// its rows' objects a second time, so the loop stays flat for as long as few bodies run, as when most rows fail a test.
@MainActor package func visitRows(count: Int, until visit: (Int) -> Bool) -> Bool {
    let (fanOut, fewBodies) = (256, Tracker.runCount + 32)
    var start = 0
    while start < count, start < fanOut || Tracker.runCount <= fewBodies {
        if visit(start) { return true }
        start += 1
    }
    func search(_ range: Range<Int>, inBatchesOf size: Int) -> Bool {
        for start in stride(from: range.lowerBound, to: range.upperBound, by: size) {
            let isDone =
                size == 1
                ? visit(start)
                : inOwnTracking { search(start..<min(start + size, range.upperBound), inBatchesOf: size / fanOut) }
            if isDone { return true }
        }
        return false
    }
    var size = fanOut
    while start < count {
        let end = start + min(count - start, size * fanOut)
        if search(start..<end, inBatchesOf: size) { return true }
        (start, size) = (end, size * fanOut)
    }
    return false
}

private func inOwnTracking(_ work: () -> Bool) -> Bool {
    let cohort = Cohort()
    defer { withExtendedLifetime(cohort) {} }
    return withObservationTracking {
        cohort.ending.subscribe()
        return work()
    } didSet: {
        $0.cancel()
    }
}
