import SwiftUI
import Testing

@testable import BrowserHost

@MainActor struct TabsTests {
    private func makeTabs(_ content: @escaping () -> some View = { Fruit() }) -> Tabs {
        Tabs { BrowserTab(content, style: BrowserStyle(), opening: $0, images: $1) }
    }

    private func ask(_ tabs: Tabs, _ name: String, _ number: Int) throws -> Reply {
        let reply = Reply()
        try tabs.ask(forFrame: number, of: name, reply: reply)
        return reply
    }

    @Test func aBatchThatIsSentTwiceActsOnceAndALostFrameIsSentAgain() async throws {
        let tabs = makeTabs()
        defer { tabs.closeAll() }
        try tabs.open("a", as: TabOpening())
        #expect(try ask(tabs, "a", 1).answer?.body == ask(tabs, "a", 1).answer?.body)
        let events = ["/", "P", "e"].map { TabEvent.key(name: $0, modifiers: 0) }
        let (frame, reply) = (try ask(tabs, "a", 2), Reply())
        try tabs.receive(EventBatch(after: 0, events: Array(events.prefix(2))), for: "a", reply: Reply())
        try tabs.receive(EventBatch(after: 0, events: events), for: "a", reply: reply)
        while reply.answer == nil || frame.answer == nil { await Task.yield() }
        let json = String(decoding: try #require(frame.answer).body, as: UTF8.self)
        #expect(json.contains(#"\n=data-text Pe\n"#) && json.contains(#""handled":3"#))
        #expect(throws: Response.self) {
            try tabs.receive(EventBatch(after: 9, events: events), for: "a", reply: Reply())
        }
    }

    @Test func theIdlestTabsLetGoOfTheirConnections() throws {
        let tabs = makeTabs { Text("Still") }
        defer { tabs.closeAll() }
        let held = try ["a", "b", "c", "d", "e"].map { name in
            try tabs.open(name, as: TabOpening())
            _ = try ask(tabs, name, 1)
            return try ask(tabs, name, 2)
        }
        #expect(held.map(\.answer?.status) == [202, 202, nil, nil, nil])
    }

    @Test func closedAndSilentTabsFreeTheirState() throws {
        final class Model {}
        struct Owner: View {
            @State var model: Model

            var body: some View { List { Button("Keep") { _ = model } }.searchable(text: .constant("")) }
        }
        var areAlive: [() -> Bool] = []
        let tabs = makeTabs {
            let model = Model()
            areAlive.append { [weak model] in model != nil }
            return Owner(model: model)
        }
        for name in (0..<50).map(String.init) {
            try tabs.open(name, as: TabOpening())
            _ = try ask(tabs, name, 1)
        }
        for name in (0..<25).map(String.init) { tabs.close(name) }
        tabs.closeSilent()
        #expect(areAlive.count { $0() } == 25)
        tabs.closeSilent(at: .now + Limits.silence + .seconds(1))
        #expect(areAlive.count { $0() } == 0)
    }

    @Test func aGoodbyeThatOvertakesTheOpeningLeavesNoTab() throws {
        let tabs = makeTabs()
        defer { tabs.closeAll() }
        tabs.close("a")
        try tabs.open("a", as: TabOpening())
        let refusal = #expect(throws: Response.self) { try ask(tabs, "a", 1) }
        #expect(refusal?.status == 404)
    }

    @Test func aTabPastTheLimitIsRefusedUnlessAnotherHasFallenSilent() throws {
        let tabs = makeTabs { EmptyView() }
        defer { tabs.closeAll() }
        let start = ContinuousClock.now
        for number in 0..<Limits.tabs { try tabs.open("\(number)", as: TabOpening()) }
        let refusal = #expect(throws: Response.self) { try tabs.open("late", as: TabOpening(), at: start) }
        #expect(refusal?.status == 503)
        try tabs.open("late", as: TabOpening(), at: .now + Limits.silenceWhenFull + .seconds(1))
        #expect(throws: Response.self) { try ask(tabs, "0", 1) }
    }
}
