import Foundation
import SearchViews
import SwiftUI
import TerminalHost
import TerminalIO
import Testing

@testable import BrowserHost

@MainActor @Suite(.timeLimit(.minutes(10))) struct FrameHoldTests {
    @Observable fileprivate final class Search {
        var text = ""
        var answered = ""
    }

    /// Its answer is imminent from each key until the test gives it.
    private struct Awaiting: View {
        @Bindable var search: Search

        var body: some View {
            List { Text(verbatim: "[\(search.answered)]") }
                .searchable(text: $search.text)
                .expectingChange { [search] in search.answered != search.text }
        }
    }

    private let search = Search()

    private func focusedPage(limit: DispatchTimeInterval = .never, _ content: some View) throws -> PageModel {
        let page = try PageModel(idiom: .mac) { content }
        page.tab.host.hold.limit = limit
        try page.send(.focus(id: page.field))
        return page
    }

    private func type(_ text: String, on page: PageModel) throws {
        try page.send(.edit(id: page.field, change: FieldChange(inserted: text)))
    }

    /// Waits until the tab itself offers a frame.
    private func showNextFrame(of page: PageModel) async throws {
        await withCheckedContinuation { continuation in
            page.tab.onChange = { [tab = page.tab] in
                tab.onChange = nil
                continuation.resume()
            }
        }
        try page.send()
    }

    @Test func keysAndTheirImminentResultsShareOneFrame() async throws {
        let page = try focusedPage(Awaiting(search: search))
        defer { page.tab.close() }
        let frameCount = page.tab.frameCount
        try type("f", on: page)
        try type("i", on: page)
        await ViewHost.nextTurn()
        try page.send()
        #expect(search.text == "fi" && page.tab.frameCount == frameCount)
        search.answered = "fi"
        try await showNextFrame(of: page)
        #expect(page[page.field, "data-text"] == "fi" && page.rows == ["[fi]"])
        #expect(page.tab.frameCount == frameCount + 1)
    }

    @Test func aKeyIsShownAloneWhenItsResultsAreLate() async throws {
        let page = try focusedPage(limit: .milliseconds(1), Awaiting(search: search))
        defer { page.tab.close() }
        try type("f", on: page)
        try await showNextFrame(of: page)
        #expect(page[page.field, "data-text"] == "f" && page.rows == ["[]"])
    }

    @Test func anyOtherEventEndsTheWait() throws {
        let page = try focusedPage(Awaiting(search: search))
        defer { page.tab.close() }
        try type("f", on: page)
        try page.send(.key(name: "ArrowDown", modifiers: 0))
        #expect(page[page.field, "data-text"] == "f")
    }

    @Test func aKeyWaitsForAnIndexButNeverForAServer() async throws {
        let local = SearchModel(SearchIndex(["Fig", "Plum"]))
        let remote = SearchModel(debounce: .zero) { [$0.text] }
        for (model, isHeld) in [(local, true), (remote, false)] {
            let view = SearchResultsList(model) { Text($0) }.searchable(model)
            let host = ViewHost(view, idiom: .mac, size: CellSize(width: 40, height: 10))
            defer { host.tearDown() }
            host.hold.limit = .never
            host.handle(.key(.character("f"), .control))
            await model.settle()
            host.update()
            let before = host.screen
            host.handle(.key(.character("p"), []))
            #expect(host.hold.isActive == isHeld && (host.screen === before) == isHeld)
            await model.settle()
            #expect(!host.hold.isActive)
        }
    }
}
