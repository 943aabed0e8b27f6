import SearchableTesting
import SwiftUI
import Testing

@testable import SearchableCLI

@Suite @MainActor struct PickerSearchTests {
    @Test func theBestMatchIsSelectedAgainAfterEachQuery() async throws {
        let run = try await PickerRun(towns)
        try await run.app.press(.downArrow)
        #expect(run.app.screen.contains("▸ Limoges"))
        try await run.app.type("x")
        try await run.app.press(.delete)
        #expect(run.app.screen.contains("▸ Lima"))
        try await run.app.type("lim")
        #expect(run.names == ["Lima", "Limoges"])
        #expect(try await run.choose() == ["Lima,Peru,9700000"])
        #expect(run.app.diagnostics.isEmpty)
    }

    @Test func aRuleShowsWhereTheCloseMatchesEnd() async throws {
        let log = "connection reused\nconnection refused\nconnection refuted\n"
        let run = try await PickerRun(log, format: .lines, query: "connection refused")
        let lines = run.app.screen.description.split(separator: "\n").filter { $0.contains(/connection re|similar/) }
            .dropFirst()
        #expect(lines.map { $0.contains("similar matches") } == [false, true, false, false])

        let exact = try await PickerRun(log, format: .lines, query: "connection refused") { $0.isExact = true }
        #expect(exact.app.rows.count == 1 && !exact.app.screen.contains("similar"))
    }

    @Test func aClickSelectsAndTheFieldKeepsTheKeyboard() async throws {
        let run = try await PickerRun("fig\nplum\n", format: .lines)
        try await run.app.tap(run.app.rows[1])
        #expect(run.app.searchField?.isFocused == true)
        #expect(try await run.choose() == ["plum"])
    }

    @Test func aKeyOrAClickOnTheHeaderSorts() async throws {
        let run = try await PickerRun(towns)
        try await run.app.press("s", modifiers: .control)
        #expect(run.names == ["Cusco", "Lima", "Limoges", "Oslo"])
        try await run.app.press("s", modifiers: .option)
        #expect(run.names == ["Oslo", "Limoges", "Lima", "Cusco"])
        for expected in [
            ["Limoges", "Cusco", "Oslo", "Lima"], ["Lima", "Oslo", "Cusco", "Limoges"],
            ["Lima", "Limoges", "Cusco", "Oslo"],
        ] {
            try await run.app.tap(#require(run.app.texts.last { $0.contains("head count") }))
            #expect(run.names == expected)
        }
    }

    @Test func oneKeyMarksEveryMatchAndUnmarksThemAgain() async throws {
        let run = try await PickerRun(towns, query: "peru", allowsMultiple: true)
        for count in [2, 0, 2] {
            try await run.app.press("a", modifiers: .option)
            try await run.app.waitUntil { run.picker.marks.count == count }
        }
        #expect(try await run.choose() == ["Lima,Peru,9700000", "Cusco,Peru,428000"])
    }

    @Test func aHashLeadsToAColumnThenAValueThenAToken() async throws {
        let run = try await PickerRun(towns)
        try await run.app.type("cus #")
        #expect(run.app.suggestions == ["name filter", "country filter", "head count compare"])
        try await run.app.type("cou")
        for key in [.downArrow, .return] as [KeyEquivalent] { try await run.app.press(key) }
        #expect(run.app.suggestions == ["Peru 1"])
        try await run.app.press(.tab)
        #expect(run.app.searchField?.tokens == ["country: Peru"])
        _ = try await run.choose()
        #expect(run.ending == .chose(["Cusco,Peru,428000"], query: "cus country:Peru"))
    }

    @Test func typedFiltersBecomeTokens() async throws {
        let run = try await PickerRun(towns)
        try await run.app.type("COUNTRY:peru head_count<1000000 ")
        #expect(run.app.searchField?.tokens == ["country: Peru", "head count < 1000000"])
        #expect(run.names == ["Cusco"])
    }

    @Test func suggestionsDoNotStandBetweenReturnAndTheBestMatch() async throws {
        let run = try await PickerRun(towns)
        try await run.app.type("country:nor")
        #expect(run.app.suggestions == ["Norway 1"])
        #expect(try await run.choose() == ["Oslo,Norway,709000"])
    }

    @Test func escapeClosesThenClearsThenCancels() async throws {
        let run = try await PickerRun(towns)
        try await run.app.type("country:")
        try await run.app.press(.escape)
        #expect(run.app.suggestions.isEmpty)
        #expect(run.app.searchField?.text == "country:")
        try await run.app.press(.escape)
        #expect(run.app.searchField?.text == "")
        #expect(run.ending == nil)
        try await run.app.press(.escape)
        #expect(run.ending == .cancelled)
    }

    @Test func aColumnWithFewValuesIsTheScopeBar() async throws {
        let run = try await PickerRun("id,side\n" + (1...30).map { "n\($0),\($0 < 28 ? "left" : "right")\n" }.joined())
        try await run.app.waitUntil { run.app.scopes == ["All", "left", "right"] }
        for _ in 0..<2 { try await run.app.press("t", modifiers: .control) }
        #expect(run.names == ["n28", "n29", "n30"])
    }

    @Test func noMatchOffersTheTokenToDropOnTab() async throws {
        let run = try await PickerRun(towns)
        try await run.app.type("country:peru oslo")
        #expect(run.app.texts.contains("No Results for “oslo”"))
        #expect(run.app.screen.contains("tab remove “country: Peru”"))
        try await run.app.press(.tab)
        #expect(run.names == ["Oslo"])
    }

    @Test func noMatchOffersTheNearestSpellingOnTab() async throws {
        let run = try await PickerRun(towns)
        try await run.app.paste("lymojes")
        #expect(run.app.texts.contains("Did you mean “Limoges”?"))
        try await run.app.press(.tab)
        #expect(run.names == ["Limoges"])
    }

    @Test func askingForRecentSearchesWhenThereAreNoneHidesNoSuggestions() async throws {
        let run = try await PickerRun(towns)
        try await run.app.press("r", modifiers: .control)
        try await run.app.type("#c")
        #expect(run.app.suggestions.contains("country filter"))
    }

    @Test func returnWithNoMatchChoosesNothing() async throws {
        #expect(try await PickerRun(towns, query: "zzzz").choose() == [])
    }

    @Test func aQueryThatCannotBeReadSaysWhyAndChoosesNothing() async throws {
        let run = try await PickerRun(towns)
        try await run.app.type("name>5\n")
        #expect(run.app.texts.contains { $0.hasPrefix("Cannot compare name") })
        #expect(run.ending == nil)
    }

    @Test func marksOutliveTheQueryAndPrintInTheOrderOfMarking() async throws {
        let run = try await PickerRun("fig\nplum\npear\n", format: .lines, query: "p", allowsMultiple: true)
        #expect(run.app.screen.contains("⏎ choose   tab mark"))
        try await run.app.type("\t\t")
        try await run.app.press(.tab, modifiers: .shift)
        try await run.app.press(.escape)
        try await run.app.type("fi\t")
        #expect(run.app.texts.contains("2 marked · 1 of 3"))
        #expect(try await run.choose() == ["plum", "fig"])
    }

    @Test func recentSearchesComeOnlyOnRequest() async throws {
        let run = try await PickerRun(towns, recent: ["cus country:Peru", "oslo"])
        #expect(run.app.suggestions.isEmpty)
        try await run.app.press("r", modifiers: .control)
        #expect(run.app.suggestions == ["cus country:Peru recent", "oslo recent"])
        for key in [.downArrow, .return] as [KeyEquivalent] { try await run.app.press(key) }
        #expect(run.app.searchField?.tokens == ["country: Peru"])
        #expect(run.names == ["Cusco"])
        #expect(run.ending == nil)
    }

    @Test func theSelectionStaysOnItsRecordWhileBetterMatchesStreamIn() async throws {
        let run = try await PickerRun("a plum tree\nthe plum orchard\n", format: .lines, query: "plum", staysOpen: true)
        try await run.app.press(.downArrow)
        try run.send(String(repeating: "plum\n", count: 500))
        try await run.app.waitUntil { run.app.texts.contains("reading… · 502 of 502") }
        try await run.app.waitUntil { run.app.screen.contains("▸ the plum orchard") }
        #expect(try await run.choose() == ["the plum orchard"])
    }

    @Test func pagingGoesPastTheFirstResults() async throws {
        let run = try await PickerRun((1...300).map { "\($0)\n" }.joined(), format: .lines)
        for _ in 0..<20 { try await run.app.press(.pageDown) }
        #expect(try await run.choose() == ["300"])
    }

    @Test func aBrokenFileEndsTheScreenWithItsError() async throws {
        let run = try await PickerRun("[1, oops", format: .json)
        guard case .failed(let message) = run.ending else { return #expect(run.ending == .failed("")) }
        #expect(message.contains("line 1"))
    }
}
