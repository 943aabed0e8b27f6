import Dispatch
import Searching

/// Keeps back the frame for a typed key while its results are about to arrive, so that the screen is drawn once for
/// both and the search has every core. If they are late, the key is shown without them.
@MainActor package final class FrameHold {
    /// Half the time between two frames of a display, which nobody sees as a delay.
    package var limit = DispatchTimeInterval.milliseconds(8)

    private let graph: Graph
    private var timeout: DispatchWorkItem?

    init(_ graph: Graph) { self.graph = graph }

    /// Whether a host should leave the screen as it is. The scheduler calls when that ends.
    package var isActive: Bool {
        if timeout != nil, !graph.expectsChange() { end() }
        return timeout != nil
    }

    /// Holds the frame if results are near, and tells whether it does. The limit runs from the first key that waits.
    func begin() -> Bool {
        if timeout != nil { return isActive }
        guard graph.expectsChange() else { return false }
        let item = DispatchWorkItem { [weak self] in
            MainActor.assumeIsolated {
                self?.timeout = nil
                self?.graph.scheduler.setNeedsUpdate()
            }
        }
        timeout = item
        DispatchQueue.main.asyncAfter(deadline: .now() + limit, execute: item)
        return true
    }

    func end() { timeout.take()?.cancel() }
}
