import BrowserHost
import Glibc
import SearchViews
import SwiftUI

/// What a key costs the process in a browser's tab, beside what it costs in the terminal, and what closed tabs leave.
///
/// The tab is a Mac's window, which shows a few more rows than 80×24 cells do. `scripts/key-to-paint` measures the rest
/// of the way, in Chromium.
struct BrowserSection: BenchmarkSection {
    let needsQueries = true

    private struct Names: View {
        @State var model: SearchModel<String>

        var body: some View { SearchResultsList(model) { Text($0) }.searchable(model) }
    }

    private static let (rounds, tabCount) = (3, 50)

    func run(on corpora: [Corpus]) async throws -> [ResultTable] {
        var (terminal, browser, bytes, kept) = ([Double](), [Double](), [Double](), [Double]())
        for corpus in corpora {
            let index = SearchIndex(corpus.names)
            var (cells, keys) = ([Double](), [(milliseconds: Double, bytes: Double)]())
            // They take turns, so that a change in the machine's load falls on both.
            for _ in 0..<Self.rounds {
                let model = SearchModel(index)
                cells += await keystrokeTimes(in: Names(model: model), typing: corpus.queries) {
                    _ = try? await model.currentResults()
                }
                keys += try await type(corpus.queries, inTabOver: index)
            }
            terminal.append(cells.median)
            browser.append(keys.map(\.milliseconds).median)
            bytes.append(keys.map(\.bytes).median / 1_000)
            let before = try await Self.megabytesInUse()
            for _ in 0..<Self.tabCount { _ = try await type(Array(corpus.queries.prefix(1)), inTabOver: index) }
            kept.append(try await Self.megabytesInUse() - before)
        }
        var table = ResultTable(header: ["Key to frame, median"] + corpora.map(\.title))
        table.add("In the terminal", terminal, unit: " ms")
        table.add("In a browser's tab", browser, unit: " ms")
        table.add("The tab against the terminal", zip(browser, terminal).map { $0 / $1 }, unit: "×")
        table.add("The tab's frames for a key", bytes, unit: " kB")
        table.add("Memory left by \(Self.tabCount) closed tabs", kept, unit: " MB")
        return [table]
    }

    /// Each key is timed from its event's JSON to that of its last frame. As a page does, it asks for one before the
    /// results are there, and again after.
    private func type(_ queries: [Query], inTabOver index: SearchIndex<String>) async throws -> [(
        milliseconds: Double, bytes: Double
    )] {
        let model = SearchModel(index)
        let tab = BrowserTab(
            { Names(model: model) }, style: BrowserStyle(idiom: .mac), opening: .usual, images: ImageStore())
        defer { tab.close() }
        var keys: [(milliseconds: Double, bytes: Double)] = []
        tab.handle(.key(name: "/", modifiers: 0))
        for query in queries {
            tab.handle(.key(name: "u", modifiers: EventModifiers.control.rawValue))
            _ = try await model.currentResults()
            _ = tab.nextFrame()
            for character in query.text {
                let json = try JSONEncoder().encode(TabEvent.key(name: String(character), modifiers: 0))
                let start = ContinuousClock.now
                tab.handle(try JSONDecoder().decode(TabEvent.self, from: json))
                var bytes = tab.nextFrame()?.count ?? 0
                _ = try await model.currentResults()
                bytes += tab.nextFrame()?.count ?? 0
                keys.append(((ContinuousClock.now - start) / .milliseconds(1), Double(bytes)))
            }
        }
        return keys
    }

    /// What the process holds once the allocator has given back all that is free.
    private static func megabytesInUse() async throws -> Double {
        // Cancelled tasks let go of what they hold when they next run.
        try await Task.sleep(for: .milliseconds(200))
        // Glibc's module leaves this function out.
        _ = unsafeBitCast(dlsym(nil, "malloc_trim"), to: (@convention(c) (Int) -> Int32)?.self)?(0)
        return try Double(residentBytes()) / 1e6
    }
}
