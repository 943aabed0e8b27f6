import SearchableTesting
import SwiftUI
import TerminalHost
import TerminalIO
import Testing

@MainActor struct ConditionalRowTests {
    @Observable final class Item: Identifiable {
        let id: Int
        var isShown: Bool

        init(_ id: Int, isShown: Bool) { (self.id, self.isShown) = (id, isShown) }
    }

    private struct Counter: View {
        let id: Int
        @State private var count = 0

        var body: some View { Button("\(id): \(count)") { count += 1 } }
    }

    private func list(of items: [Item]) -> some View {
        List { ForEach(items) { if $0.isShown { Counter(id: $0.id) } } }
    }

    @Test func nothingIsKeptForRowsThatFailTheirTest() {
        let counts = [10, 1_000].map { count in
            let items = (0..<count).map { Item($0, isShown: true) }
            let screen = ScrollView { VStack { ForEach(items) { if $0.isShown { Counter(id: $0.id) } } } }
            let host = ViewHost(screen, idiom: .mac, size: CellSize(width: 20, height: 5))
            defer { host.tearDown() }
            host.perform { for item in items.dropFirst() { item.isShown = false } }
            host.perform {}
            return host.graph.nodeCount
        }
        #expect(counts[0] == counts[1])
    }

    @Test func rowsThatHideThemselvesAreFollowedAmongThousands() async {
        struct Row: View {
            let item: Item

            var body: some View { if item.isShown { Text(verbatim: "\(item.id)") } }
        }
        let shown = [0, 255, 256, 511, 512, 1_199]
        let items = (0..<1_200).map { Item($0, isShown: shown.contains($0)) }
        let app = await TestApp { List(items) { Row(item: $0) } }
        #expect(app.rows == shown.map(String.init))
        (items[512].isShown, items[900].isShown) = (false, true)
        #expect(app.rows == ["0", "255", "256", "511", "900", "1199"])
    }

    @Test func aRowFollowsItsConditionAndStartsAfreshWhenItReturns() async throws {
        let items = (0..<600).map { Item($0, isShown: $0 == 3) }
        let app = await TestApp { list(of: items) }
        try await app.tap("3: 0")
        items[599].isShown = true
        #expect(app.rows == ["3: 1", "599: 0"])
        items[3].isShown = false
        #expect(app.rows == ["599: 0"])
        items[3].isShown = true
        #expect(app.rows == ["3: 0", "599: 0"])
        #expect(app.diagnostics.isEmpty)
    }
}
