import Searching
import TerminalIO

/// Connects a host to a real terminal for one showing. It does nothing between events, so an idle screen sleeps.
@MainActor final class TerminalSession {
    private let host: ViewHost
    private let device: TerminalDevice
    private let ending: Ending
    /// Events that have been read and not yet handled. Drawing waits until there are none.
    private var backlog: ArraySlice<TerminalEvent> = []
    private var isHandling = false
    private var drawn: Screen?

    private static let longestPatientBacklog = 100

    init(host: ViewHost, device: TerminalDevice, ending: Ending) {
        (self.host, self.device, self.ending) = (host, device, ending)
    }

    func run() async {
        host.graph.scheduler.onNeedsUpdate = { self.draw() }
        device.start(onEvents: receive, onResize: repaint)
        draw()
        await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                if ending.hasEnded { continuation.resume() } else { ending.onEnd = { continuation.resume() } }
            }
        } onCancel: { [ending] in
            Task { @MainActor in ending.end() }
        }
        device.stop()
    }

    private func receive(_ events: [TerminalEvent]) {
        backlog += events
        // Text that was pasted as thousands of keys must not keep Ctrl-C waiting.
        if backlog.count > Self.longestPatientBacklog, events.contains(.key(.character("c"), .control)) {
            return ending.end()
        }
        guard !exchange(&isHandling, with: true) else { return }
        Task {
            // What the first screen, or the last event, queued on the main actor must run before the next event.
            while !ending.hasEnded, let event = backlog.popFirst() {
                handle(event)
                if !backlog.isEmpty { await ViewHost.nextTurn() }
            }
            (backlog, isHandling) = ([], false)
            draw()
        }
    }

    private func handle(_ event: TerminalEvent) {
        TerminalDevice.guardAgainstStackOverflow()
        switch event {
        case .key(.character("c"), .control): ending.end()
        case .key(.character("z"), .control): device.suspend()
        default: host.handle(event)
        }
    }

    private func repaint() {
        host.resize(to: CellSize(width: device.size.columns, height: device.size.rows))
        draw()
    }

    private func draw() {
        guard !isHandling, !ending.hasEnded, !host.hold.isActive else { return }
        TerminalDevice.guardAgainstStackOverflow()
        host.update()
        if exchange(&drawn, with: host.screen) !== host.screen { device.draw(host.grid) }
    }
}
