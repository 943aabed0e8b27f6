import Foundation
import Observation
import SearchViews
import SearchableTestSupport
import SearchableTesting
import SwiftUI
import TerminalHost
import TerminalIO
import Testing

@testable import BrowserHost

/// `SEARCHABLE_LEAK_ROUNDS` sets how often each screen is opened and closed, and has resident memory printed.
@MainActor @Suite(.serialized) struct LeakTests {
    private let census = Census()

    /// Each screen of `Home`, and the key that opens it with Control.
    private nonisolated static let screens: [(String, Character)] = [
        ("a push", "p"), ("a sheet", "s"), ("a search", "f"),
    ]

    @Test(arguments: screens)
    func aClosedScreenLeavesNothingBehind(screen: String, key: Character) async throws {
        let host = ViewHost(Home(census: census), idiom: .iPhone, size: CellSize(width: 40, height: 10))
        defer { host.tearDown() }
        try await openAndClose(screen, on: host) {
            host.handle(.key(.character(key), .control))
        } close: {
            host.handle(.key(.escape, []))
        }
    }

    @Test(arguments: screens)
    func aScreenClosedInABrowserLeavesNothingBehind(screen: String, key: Character) async throws {
        let tab = openTab()
        defer { tab.close() }
        var elementCounts: Set<Int?> = []
        try await openAndClose("\(screen) in a browser", on: tab.host, rounds: 6) {
            tab.handle(.key(name: String(key), modifiers: EventModifiers.control.rawValue))
            #expect(tab.nextFrame() != nil)
        } close: {
            tab.handle(.key(name: "Escape", modifiers: 0))
            #expect(tab.nextFrame() != nil)
            elementCounts.insert(tab.shown?.nodes.count)
        }
        #expect(elementCounts.count == 1)
    }

    @Test func aClosedTabLeavesNothingBehind() async throws {
        try await repeatRounds(of: "a browser's tab", rounds: 6) {
            try await useATab()
            try await wait { census.count == 0 }
        }
    }

    private func openTab() -> BrowserTab {
        BrowserTab({ Home(census: census) }, style: BrowserStyle(idiom: .iPhone), opening: .usual, images: ImageStore())
    }

    private func useATab() async throws {
        let tab = census.adding(openTab())
        defer { tab.close() }
        tab.handle(.key(name: "p", modifiers: EventModifiers.control.rawValue))
        await tab.host.settle()
        try #require(tab.nextFrame() != nil && census.count > 1)
    }

    private func openAndClose(
        _ screen: String, on host: ViewHost, rounds: Int = 24, open: () -> Void, close: () -> Void
    ) async throws {
        await host.settle()
        var nodeCounts: Set<Int> = []
        try await repeatRounds(of: screen, rounds: rounds) {
            open()
            await host.settle()
            try #require(census.count > 0 && host.graph.taskCount > 0, "The screen did not open.")
            close()
            try await wait {
                await host.settle()
                return census.count == 0 && host.graph.taskCount == 0
            }
            nodeCounts.insert(host.graph.nodeCount)
        }
        #expect(nodeCounts.count == 1)
    }

    @Test func aReleasedTestAppLeavesNothingBehind() async throws {
        try await repeatRounds(of: "a TestApp") {
            try await useAnApp()
            try await wait { census.count == 0 }
        }
    }

    private func useAnApp() async throws {
        let app = await TestApp(size: (40, 10)) { Home(census: census) }
        try await app.press("p", modifiers: .control)
        try await app.activateSearch()
        try await app.type("l")
        try #require(census.count > 0 && app.suggestions.contains("Lima"))
    }

    private func repeatRounds(of name: String, rounds: Int = 24, _ round: () async throws -> Void) async throws {
        let requested = setting("SEARCHABLE_LEAK_ROUNDS")
        // The first rounds fill the caches that last as long as the process.
        for _ in 0..<(requested == nil ? 0 : 50) { try await round() }
        let before = try residentMemory()
        for _ in 0..<(requested ?? rounds) { try await round() }
        if let requested { report("\(name), \(requested) times: \(before) before, \(try residentMemory()) after") }
    }

    /// A cancelled task lets go of what it holds only when it next runs.
    private func wait(until isClean: () async -> Bool) async throws {
        // Both limits must pass, since other work can keep the main actor or the other threads busy for long.
        let deadline = ContinuousClock.now + .seconds(10)
        for turn in 0... {
            guard turn < 2_000 || ContinuousClock.now < deadline else { break }
            if await isClean() { return }
            await Task.detached {}.value
        }
        try #require(await isClean(), "A task still runs, or these are alive: \(census.names)")
    }

    private func residentMemory() throws -> String {
        let lines = try String(contentsOfFile: "/proc/self/status", encoding: .utf8).split(separator: "\n")
        return try #require(lines.first { $0.hasPrefix("VmRSS:") }).dropFirst(6).trimmingCharacters(in: .whitespaces)
    }
}

/// Weak references to the objects that screens have made.
@MainActor private final class Census {
    private struct Entry { weak var object: AnyObject? }

    private var entries: [Entry] = []

    var count: Int {
        entries.removeAll { $0.object == nil }
        return entries.count
    }

    var names: [String] { entries.compactMap(\.object).map { "\(type(of: $0))" } }

    func adding<Object: AnyObject>(_ object: Object) -> Object {
        entries.append(Entry(object: object))
        return object
    }
}

private struct Home: View {
    let census: Census
    @State private var isPushed = false
    @State private var showsSheet = false
    @State private var text = ""

    var body: some View {
        NavigationStack {
            VStack {
                Button("Push") { isPushed = true }.keyboardShortcut("p", modifiers: .control)
                Button("Sheet") { showsSheet = true }.keyboardShortcut("s", modifiers: .control)
            }
            .navigationDestination(isPresented: $isPushed) { Deferred { Cities(census: census) } }
            .searchable(text: $text)
            .searchSuggestions { Deferred { Busy(census: census) }.searchCompletion("busy") }
        }
        .sheet(isPresented: $showsSheet) { NavigationStack { Cities(census: census) } }
    }
}

/// Makes its content only when shown. A view that `Home` made itself would keep its state's first value alive.
private struct Deferred<Content: View>: View {
    let content: () -> Content

    var body: some View { content() }
}

/// A screen with a search of its own.
private struct Cities: View {
    let census: Census
    @State private var model = SearchModel(SearchIndex(["Lima", "Oslo"]))

    var body: some View {
        VStack {
            Busy(census: census)
            SearchResultsList(model) { Text($0) }
        }
        .searchable(model)
        .onAppear { _ = census.adding(model) }
    }
}

/// A view whose object is held by its state, by an observation and by a task that never ends of itself.
private struct Busy: View {
    @Observable final class Counter { var value = 0 }

    let census: Census
    @State private var counter = Counter()

    var body: some View {
        Text("Count \(counter.value)").task {
            census.adding(counter).value += 1
            // Not a long sleep: the Swift runtime keeps a cancelled one's timer until its deadline.
            let (silence, continuation) = AsyncStream.makeStream(of: Void.self)
            for await _ in silence {}
            continuation.finish()
            counter.value += 1
        }
    }
}
