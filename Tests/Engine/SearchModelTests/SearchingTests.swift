import Foundation
import Observation
import SearchEngine
import Testing

@MainActor @Suite(.timeLimit(.minutes(10))) struct SearchingTests {
    private let server = Switchboard<String, [String]>()

    private func model(debounce: Duration = .zero, _ options: SearchOptions = SearchOptions()) -> SearchModel<String> {
        SearchModel(debounce: debounce, options: options) { [server] in try await server.ask($0.text) }
    }

    @Test func aSlowAnswerToAnOldQueryIsDropped() async throws {
        let model = model()
        model.text = "a"
        let old = await server.nextCall()
        model.text = "ap"
        await server.nextCall().answer(["hit ap"])
        #expect(try await model.currentResults().items == ["hit ap"])
        old.answer(["hit a"])
        model.text = "app"
        let newest = await server.nextCall()
        #expect(model.results.items == ["hit ap"] && model.phase == .searching)
        newest.answer([])
        await model.settle()
        #expect(model.phase == .empty)
    }

    @Test func aCancelledWaitForResultsLeavesTheSearchAndOtherWaitsAlone() async throws {
        let model = model()
        model.text = "a"
        let waits = (0..<2).map { _ in Task { try await model.currentResults().items } }
        let call = await server.nextCall()
        waits[0].cancel()
        await #expect(throws: CancellationError.self) { try await waits[0].value }
        call.answer(["hit a"])
        #expect(try await waits[1].value == ["hit a"])
    }

    @Test(arguments: 0..<40 as Range<UInt64>)
    func repliesInAnyOrderEndOnTheLastQuery(seed: UInt64) async {
        var random = SeededRandom(state: seed)
        let model = model()
        var open: [Switchboard<String, [String]>.Call] = []
        var failed: Set<String> = []
        var shown = -1
        func replyToOne() async {
            let call = open.remove(at: .random(in: open.indices, using: &random))
            if Int.random(in: 0..<3, using: &random) == 0 {
                failed.insert(call.question)
                call.fail()
            } else {
                call.answer([call.question])
            }
            if call.question == model.text { await model.settle() } else { await Task.yield() }
            let now = model.results.first.flatMap { Int($0.item) } ?? -1
            #expect(now >= shown)
            shown = now
        }
        for number in 0..<12 {
            model.text = "\(number)"
            open.append(await server.nextCall())
            while !open.isEmpty, Bool.random(using: &random) { await replyToOne() }
        }
        while !open.isEmpty { await replyToOne() }
        if failed.contains("11") {
            #expect(model.phase == .failed(Outage()))
            model.retry()
            await server.nextCall().answer(["11"])
            await model.settle()
        }
        #expect(model.results.items == ["11"] && model.phase == .results)
    }

    @Test func aFailureKeepsTheQueryAndTheOldResults() async {
        let model = model()
        model.text = "a"
        await server.nextCall().answer(["apple"])
        await model.settle()
        model.text = "ap"
        await server.nextCall().fail()
        await model.settle()
        #expect(model.phase.errorMessage == "The server is down.")
        #expect(model.text == "ap" && model.results.items == ["apple"])
    }

    @Test func anEmptyFieldIsIdleForAClosureAndListsAnIndex() async {
        let closure = model()
        await closure.settle()
        #expect(closure.phase == .idle && server.callCount == 0)
        #expect(await SearchModel(Town.index()).names.count == 7)
        #expect(await SearchModel(Town.index(), options: SearchOptions(listsEverything: false)).names == [])
    }

    @Test func debounceAsksOnlyOnceTypingPauses() async {
        let sleeps = Switchboard<Duration, Void>()
        let model = model(
            debounce: .milliseconds(300), SearchOptions(suggestsCompletions: false, clock: ManualClock(board: sleeps)))
        model.text = "a"
        let first = await sleeps.nextCall()
        model.text = "ap"
        let second = await sleeps.nextCall()
        #expect(second.question == .milliseconds(300))
        first.answer(())
        second.answer(())
        let call = await server.nextCall()
        call.answer([])
        await model.settle()
        #expect(call.question == "ap" && server.callCount == 1)
    }

    @Test func submittingSkipsTheDebounce() async {
        let sleeps = Switchboard<Duration, Void>()
        let model = model(
            debounce: .seconds(1), SearchOptions(suggestsCompletions: false, clock: ManualClock(board: sleeps)))
        model.text = "a"
        let sleep = await sleeps.nextCall()
        model.submit()
        await server.nextCall().answer(["apple"])
        await model.settle()
        #expect(model.results.items == ["apple"])
        sleep.answer(())
    }

    @Test func aSpaceOrASubmitDoesNotRepeatASearch() async {
        let model = model()
        model.text = "a"
        await server.nextCall().answer(["apple"])
        model.text = "a "
        model.submit()
        await model.settle()
        #expect(server.callCount == 1 && model.results[0].highlight()?.matches == ["a"])
    }

    @Test func searchingOnSubmitWaitsForIt() async {
        let model = SearchModel(Town.index(), options: SearchOptions(trigger: .submit))
        model.text = "oslo"
        #expect(await model.names.count == 7)
        model.submit()
        #expect(await model.names == ["Oslo"])
        model.text = ""
        #expect(await model.names.count == 7)
    }

    @Test func returnRightAfterTheLastKeyGetsThatKeysResults() async throws {
        let model = SearchModel(Town.index())
        for text in ["l", "le", "lee", "leed", "leeds"] { model.text = text }
        #expect(try await model.currentResults().first?.item.name == "Leeds")
    }

    @Test func aQueryPastTheLimitFailsAtOnce() async {
        let model = SearchModel(Town.index())
        model.text = String(repeating: "a ", count: 100_000)
        #expect(model.phase == .failed(SearchQueryError.tooLong))
        await #expect(throws: SearchQueryError.tooLong) { try await model.currentResults() }
    }

    @Test func readingAModelStartsItAndObserversHearOfTheResults() async {
        let model = SearchModel(Town.index())
        await withCheckedContinuation { continuation in
            withObservationTracking {
                _ = model.results
            } onChange: {
                continuation.resume()
            }
        }
        #expect(model.totalCount == 7)
    }

    @Test func aModelIsFreedWhileItsSearchHangs() async {
        var model: SearchModel<String>? = model()
        let isFreed = { [weak model] in model == nil }
        model?.text = "a"
        let call = await server.nextCall()
        model = nil
        #expect(isFreed())
        call.answer([])
    }
}

private struct SeededRandom: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return (state ^ state >> 32) &* 0xD6E8_FEB8_6659_FD93
    }
}
