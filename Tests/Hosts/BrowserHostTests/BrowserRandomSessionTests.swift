import SearchableGallery
import SearchableTestSupport
import SwiftUI
import Testing

@testable import BrowserHost

/// Random use of the gallery in a tab. `SEARCHABLE_RANDOM_BROWSER_EVENTS` sets the total number of events, and
/// `SEARCHABLE_RANDOM_SEED` the first session's seed.
@MainActor struct BrowserRandomSessionTests {
    private static let (examples, idioms) = (Example.allCases, Idiom.allCases)
    private static let (shortestSession, longestSession) = (12, 500)
    /// Well above the largest screen of any app, and far below what a node left behind by each event would reach.
    private static let nodeLimit = 5_000

    private static let keys = [
        "ArrowDown", "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "Enter", "Enter", "Escape", "Backspace", "Home",
        "End", "PageDown", "/", "/", "a", " ",
    ]
    private static let texts = [
        "a", "it", "#", "san ", "night #", "zzzz", "country:", "é東😀", "two\nlines", "<b>&\"", "",
    ]

    @Test func theFramesAlwaysAddUpToTheScreen() async throws {
        let requested = setting("SEARCHABLE_RANDOM_BROWSER_EVENTS")
        let total = requested ?? Self.shortestSession * Self.examples.count
        let length = min(
            max(total / Self.examples.count / Self.idioms.count, Self.shortestSession), Self.longestSession)
        for (session, done) in stride(from: 0, to: total, by: length).enumerated() {
            let seed = abs(setting("SEARCHABLE_RANDOM_SEED") ?? 0) + session
            if requested != nil { report("seed \(seed), after \(done) events in a browser") }
            try await play(seed: seed, events: min(length, total - done))
        }
    }

    private func play(seed: Int, events: Int) async throws {
        let (round, place) = seed.quotientAndRemainder(dividingBy: Self.examples.count)
        let (example, idiom) = (Self.examples[place], Self.idioms[(round + place) % Self.idioms.count])
        let page = try PageModel(idiom: idiom) { Gallery(opening: example, idiom: idiom) }
        defer { page.tab.close() }
        var random = SeededGenerator(seed: UInt64(seed))
        for step in 0..<events {
            let event = event(on: page, using: &random)
            page.tab.handle(event)
            // The page sometimes falls behind, so that an event names an element that has gone.
            guard step == events - 1 || Int.random(in: 0..<4, using: &random) > 0 else { continue }
            if Bool.random(using: &random) { await page.tab.host.settle() }
            try page.send()
            try #require(
                brokenInvariants(of: page) == [], "Seed \(seed), \(example) on \(idiom), event \(step): \(event)")
        }
    }

    private func event(on page: PageModel, using random: inout SeededGenerator) -> TabEvent {
        func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
        func pick<Value>(_ values: [Value]) -> Value { values[number(0...values.count - 1)] }
        func element(_ attribute: String, _ value: String? = nil) -> Int {
            page.ids(attribute, value).randomElement(using: &random) ?? 0
        }
        switch number(0...99) {
        case 0..<28: return .key(name: pick(Self.keys), modifiers: 0)
        case 28..<34: return .key(name: pick(["f", "f", "g", "t", "u"]), modifiers: EventModifiers.control.rawValue)
        case 34..<41: return .focus(id: page.field)
        case 41..<56:
            let change = FieldChange(
                tail: pick([0, 0, 0, 1]), removed: pick([0, 0, 1, 9]), inserted: pick(Self.texts))
            return .edit(id: page.field, change: change)
        case 56..<58: return .paste(text: pick(Self.texts))
        case 58..<61: return .tab(isBackward: number(0...1) == 0)
        case 61..<82: return .click(id: element("data-hit"))
        case 82..<85: return .contextMenu(id: element("data-hit"))
        case 85..<91: return .scroll(id: element("data-hit"), x: pick([0, 0, 200]), y: pick([-2_000, -90, 90, 2_000]))
        case 91..<94: return .seek(id: element("role", "scrollbar"), fraction: Double(number(0...10)) / 10)
        case 94..<97: return .resize(width: pick([1, 320, 700, 1_400]), height: pick([1, 300, 900]))
        default:
            return .settings(
                change: .init(
                    idiom: pick(Self.idioms).description, isDark: number(0...1) == 0, typeSize: number(0...11),
                    locale: pick([nil, "en_US", "ar_EG"]), fillsWindow: number(0...1) == 0))
        }
    }

    private func brokenInvariants(of page: PageModel) throws -> [String] {
        let (tree, host) = (try #require(page.tab.shown), page.tab.host)
        let focus = page.frame["focus"] as? Int ?? 0
        let invariants: KeyValuePairs = [
            "The screen settles": !host.isLooping,
            "The page has the screen's elements and no others": Set(page.elements.keys) == Set(tree.nodes.keys),
            "Each has the screen's attributes and children": tree.all.allSatisfy { node in
                let element = page.elements[node.id]
                return element?.attributes == Dictionary(node.attributes.filter { !$0.value.isEmpty }) { $1 }
                    && element?.children.compactMap { $0 as? Int } == node.nodes.map(\.id)
                    && element?.children.count == node.children.count
            },
            "Focus is on an element of the page, if on any": focus == 0 || page.elements[focus] != nil,
            "The number of nodes is bounded": host.graph.nodeCount <= Self.nodeLimit,
        ]
        return invariants.filter { !$0.value }.map(\.key) + host.diagnostics.all.map(\.description)
    }
}
