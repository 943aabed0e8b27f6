import SwiftUI
import Testing

@testable import BrowserHost

struct Fruit: View {
    @State private var text = ""
    @State private var chosen = "Fruit"

    var body: some View {
        NavigationStack {
            List(["Fig", "Peach", "Pear"].filter { text.isEmpty || $0.contains(text) }, id: \.self) { name in
                Button(name) { chosen = name }
            }
            .navigationTitle(chosen)
            .searchable(text: $text)
            .browserQuery(
                Binding(get: { [URLQueryItem(name: "q", value: text)] }, set: { text = $0.first?.value ?? "" }))
        }
    }
}

@MainActor struct FrameTests {
    @Test(arguments: Idiom.allCases)
    func theFieldAndAllAroundItStayWhileSearchIsPresented(idiom: Idiom) throws {
        let page = try PageModel(idiom: idiom) { Fruit() }
        let lineage = { page.tab.shown?.nodes[page.field]?.lineage.map(\.id) }
        let before = try #require(lineage())
        try page.send(.focus(id: page.field), .edit(id: page.field, change: FieldChange(inserted: "Pe")))
        #expect(lineage() == before)
        #expect(page.frame["focus"] as? Int == page.field)
        #expect(page[page.field, "data-text"] == "Pe")
    }

    @Test func aRowKeepsItsElementAndOnlyWhatChangedIsSent() throws {
        let page = try PageModel(query: "q=Pe") { Fruit() }
        #expect(page.frame["announcement"] as? String == "2 results")
        let pear = page.ids("aria-label", "Pear")
        try page.send(.focus(id: page.field), .edit(id: page.field, change: FieldChange(inserted: "ar")))
        #expect(page.rows == ["Pear"] && page.ids("aria-label", "Pear") == pear)
        #expect(page.surround["query"] as? String == "q=Pear")
        try page.send(.key(name: "ArrowLeft", modifiers: 0))
        #expect(page.changeCount == 1)
        try page.send(.key(name: "F9", modifiers: 0))
        #expect(page.changeCount == 0)
    }

    @Test(arguments: ["a\n.", "a\n=id b\n", "\n \n", "\r\n#1", "\n\u{301}"])
    func aLineBreakInAnAppsTextStartsNoStep(text: String) throws {
        let page = try PageModel { TextField("Notes", text: .constant(text), axis: .vertical) }
        #expect(page.ids("data-text").map { page[$0, "data-text"] } == [text])
    }

    @Test func aLateClickGoesToTheRowThatWasSeenOrToNone() throws {
        let page = try PageModel { Fruit() }
        let rows = page.ids("data-row")
        try page.send(.address(query: "q=Pe"), .click(id: rows[1]), .click(id: rows[0]))
        #expect(page.surround["title"] as? String == "Peach")
    }

    @Test func aScrollBarReachesIntoSectionsWithoutMakingTheRowsBetween() throws {
        let page = try PageModel {
            List(0..<100, id: \.self) { section in
                Section("S") { ForEach(0..<10_000, id: \.self) { Text(verbatim: "\(section) \($0)") } }
            }
        }
        let bar = try #require(page.ids("role", "scrollbar").first)
        try page.send(.seek(id: bar, fraction: 0.505))
        #expect(page.rows.first?.hasPrefix("50 49") == true && page[bar, "aria-valuenow"] == "50")
        try page.send(.seek(id: bar, fraction: 1))
        #expect(page.rows.last == "99 9999")
        #expect(page.tab.host.graph.nodeCount < 300)
    }

    @Test func anAppThatTakesTabKeepsItsFocus() throws {
        struct Form: View {
            @FocusState private var isFirst: Bool

            var body: some View {
                Button("First") {}.focused($isFirst).onKeyPress(.tab) { .handled }.onAppear { isFirst = true }
                Button("Second") {}
            }
        }
        let page = try PageModel { Form() }
        let buttons = page.ids("role", "button")
        try page.send(.tab(isBackward: false), .focus(id: buttons[1]))
        #expect(page.frame["focus"] as? Int == buttons[0])
        try page.send(.focus(id: buttons[1]))
        #expect(page.frame["focus"] as? Int == buttons[1])
    }

    @Test func theBrowserIsToldWhichKeysAreTheApps() throws {
        let page = try PageModel {
            Fruit()
            Button("Save") {}.keyboardShortcut("S")
        }
        #expect(Set(page.surround["keys"] as? [String] ?? []) == ["4f", "6s"])
        try page.send(.focus(id: page.field))
        #expect((page.surround["keys"] as? [String])?.contains("4u") == true)
    }

    @Test func eventsWithAbsurdValuesDoNoHarm() throws {
        let page = try PageModel { Fruit() }
        let list = try #require(page.ids("data-scroller").first)
        let wild = FieldChange(tail: .max, removed: .max, inserted: "P", selectionStart: .min, selectionEnd: .max)
        try page.send(
            .scroll(id: list, x: .min, y: .max), .seek(id: list, fraction: -1e300), .click(id: .min),
            .slide(id: list, fraction: 1e300, isStart: true, isEnd: true), .key(name: "", modifiers: -1),
            .settings(change: .init(idiom: "?", typeSize: 99, locale: "?", fillsWindow: true)),
            .resize(width: .max, height: .min), .resize(width: 400, height: 800), .key(name: "f", modifiers: 4))
        try page.send(.edit(id: page.field, change: wild))
        #expect(page.rows == ["Peach", "Pear"])
    }

    @Test(
        arguments: [
            (
                "fig", FieldChange(tail: 1, removed: 1, inserted: "la", selectionStart: 1, selectionEnd: 1), "flag",
                3..<3
            ),
            ("", FieldChange(removed: 2, inserted: "a\nb"), "a b", 3..<3),
            ("😀e", FieldChange(inserted: "\u{301}", selectionStart: 2), "😀é", 1..<2),
        ] as [(String, FieldChange, String, Range<Int>)])
    func anEditCountsFromTheEnd(text: String, change: FieldChange, expected: String, selection: Range<Int>) {
        let edited = change.applied(to: EditableText(text), isMultiline: false)
        #expect(edited.text == expected && edited.selection == selection)
    }
}
