import SearchableGallery
import SearchableTestSupport
import Searching
import TerminalHost
import TerminalIO
import Testing

/// `SEARCHABLE_RANDOM_EVENTS` sets the total number of events, and `SEARCHABLE_RANDOM_SEED` the first session's seed.
/// A seed decides the app, the idiom and the actions, so a failure's seed replays it as the first session.
@MainActor struct RandomSessionTests {
    private static let starts = Idiom.allCases.flatMap { idiom in Example.allCases.map { ($0, idiom) } }
    private static let longestSession = 500
    /// Well above the largest screen of any app, and far below what a node left behind by each event would reach.
    private static let nodeLimit = 3_000

    @Test func noSequenceOfEventsBreaksAnInvariant() async throws {
        let requested = setting("SEARCHABLE_RANDOM_EVENTS")
        let total = requested ?? 480
        let length = max(1, min(total / Self.starts.count, Self.longestSession))
        let firstSeed = abs(setting("SEARCHABLE_RANDOM_SEED") ?? 0)
        var mostNodes = 0
        for (session, done) in stride(from: 0, to: total, by: length).enumerated() {
            if requested != nil { report("seed \(firstSeed + session), after \(done) events; most nodes \(mostNodes)") }
            mostNodes = max(mostNodes, try await play(seed: firstSeed + session, events: min(length, total - done)))
        }
    }

    /// Returns the most nodes that were alive at once.
    private func play(seed: Int, events: Int) async throws -> Int {
        let (example, idiom) = Self.starts[seed % Self.starts.count]
        let host = ViewHost(
            Gallery(opening: example, idiom: idiom), idiom: idiom, size: CellSize(width: 80, height: 24))
        defer { host.tearDown() }
        host.update()
        var user = RandomUser(seed: seed)
        var mostNodes = 0
        for step in 0..<events {
            let action = user.next(on: host)
            switch action {
            case .event(let event): host.handle(event)
            case .resize(let size): host.resize(to: size)
            }
            if user.pauses() { await host.settle() }
            mostNodes = max(mostNodes, host.graph.nodeCount)
            let broken = brokenInvariants(of: host)
            try #require(
                broken.isEmpty,
                "Seed \(seed), \(example) on \(host.idiom), event \(step): \(action)\n\(host.grid.plainText)")
        }
        return mostNodes
    }

    private func brokenInvariants(of host: ViewHost) -> [String] {
        let grid = host.grid
        let searches = SearchRegistry.of(host.graph.pass).controllers
        let invariants: KeyValuePairs = [
            "The screen settles": !host.isLooping,
            "A field with the keyboard is presented": host.screen.layers.flatMap(\.searchBars).allSatisfy { bar in
                bar.session.isPresented || bar.field !== host.graph.focus.node
            },
            "At most one field is focused": searches.count { $0.session.isFocused } <= 1,
            "The grid has the window's size": grid.columns == host.size.width && grid.rows == host.size.height,
            "No cell holds a control character": grid.lines.allSatisfy { line in
                line.unicodeScalars.allSatisfy { $0.value >= 0x20 && !(0x7F...0x9F).contains($0.value) }
            },
            "The cursor is inside the grid": grid.cursor.map {
                (0..<grid.columns).contains($0.column) && (0..<grid.rows).contains($0.row)
            } ?? true,
            "The number of nodes is bounded": host.graph.nodeCount <= Self.nodeLimit,
        ]
        return invariants.filter { !$0.value }.map(\.key) + host.diagnostics.all.map(\.description)
    }
}
