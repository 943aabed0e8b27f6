import Foundation

/// The open tabs, and their requests for frames.
///
/// A tab asks for one frame at a time, and that frame is made only then. So nothing piles up for a tab that stalls, and
/// one whose connection dropped only has to ask again.
@MainActor final class Tabs {
    private final class Entry {
        let tab: BrowserTab
        /// The request for the next frame, while there is none to give.
        var held: Reply?
        var lastFrame = Data()
        var lastHeard = ContinuousClock.now
        var lastUsed = ContinuousClock.now

        init(_ tab: BrowserTab) { self.tab = tab }
    }

    let images = ImageStore()
    private let makeTab: (TabOpening, ImageStore) -> BrowserTab
    private var entries: [String: Entry] = [:]
    /// The tabs that closed last. Requests take several connections, so a goodbye can overtake the request to open.
    private var departed: [String] = []
    private var isClosed = false

    /// Tells a tab to ask again in a moment, which frees its connection.
    private static let askLater = Response(status: 202)

    init(makeTab: @escaping (TabOpening, ImageStore) -> BrowserTab) { self.makeTab = makeTab }

    func open(_ name: String, as opening: TabOpening, at now: ContinuousClock.Instant = .now) throws(Response) {
        guard entries[name] == nil, !departed.contains(name), !isClosed else { return }
        // A browser that crashes or is killed says no goodbye, and must not keep its successor out.
        if entries.count == Limits.tabs,
            let (name, entry) = entries.min(by: { $0.value.lastHeard < $1.value.lastHeard }),
            now - entry.lastHeard > Limits.silenceWhenFull
        {
            close(name)
        }
        guard entries.count < Limits.tabs else {
            throw Response(503, "\(Limits.tabs) tabs are open, which is the limit. Close one, and this one will start.")
        }
        let entry = Entry(makeTab(opening, images))
        entries[name] = entry
        entry.tab.onChange = { [weak self, weak entry] in if let entry { self?.answer(entry) } }
    }

    func close(_ name: String) {
        departed = departed.suffix(Limits.tabs - 1) + [name]
        guard let entry = entries.removeValue(forKey: name) else { return }
        entry.held?.send(.notFound)
        entry.tab.close()
        if entries.isEmpty { images.removeAll() }
    }

    func closeAll() {
        isClosed = true
        for name in entries.keys { close(name) }
    }

    func closeSilent(at now: ContinuousClock.Instant = .now) {
        for (name, entry) in entries where now - entry.lastHeard > Limits.silence { close(name) }
    }

    /// Replies once the events have been handled, so that a tab cannot send them faster than that.
    func receive(_ batch: EventBatch, for name: String, reply: Reply) throws(Response) {
        let entry = try entry(named: name)
        guard batch.events.count <= Limits.eventsPerRequest else {
            throw Response(413, "A request may have at most \(Limits.eventsPerRequest) events.")
        }
        guard (0...entry.tab.receivedCount).contains(batch.after) else {
            throw Response(409, "Events before these are missing.")
        }
        entry.lastUsed = .now
        entry.tab.receive(batch) { reply.send(.nothing) }
    }

    func ask(forFrame number: Int, of name: String, reply: Reply) throws(Response) {
        let entry = try entry(named: name)
        if number == entry.tab.frameCount, number > 0 { return reply.send(Response(json: entry.lastFrame)) }
        guard number == entry.tab.frameCount + 1 else { throw Response(409, "That is not this tab's next frame.") }
        exchange(&entry.held, with: reply)?.send(Self.askLater)
        answer(entry)
        let holding = entries.values.filter { $0.held != nil && $0.held?.answer == nil }
        guard holding.count > Limits.heldRequests, let idlest = holding.min(by: { $0.lastUsed < $1.lastUsed }) else {
            return
        }
        exchange(&idlest.held, with: nil)?.send(Self.askLater)
    }

    private func answer(_ entry: Entry) {
        guard entry.held != nil, let frame = entry.tab.nextFrame() else { return }
        entry.lastFrame = frame
        exchange(&entry.held, with: nil)?.send(Response(json: frame))
    }

    private func entry(named name: String) throws(Response) -> Entry {
        guard let entry = entries[name] else { throw .notFound }
        entry.lastHeard = .now
        return entry
    }
}
