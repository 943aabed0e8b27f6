import Foundation
import SearchEngine
import Testing

@MainActor @Suite(.timeLimit(.minutes(10))) struct QueryFormTests {
    private let history = MemoryHistory()

    private func model(_ kinds: [String] = ["27\" monitor", "Łódź", "", "~tmp", "1..2"]) -> SearchModel<Int> {
        let index = SearchIndex(kinds.indices) {
            $0.facet("kind") { kinds[$0] }
            $0.text("kind") { kinds[$0] }
            $0.number("kind") { $0 }
            $0.date("sent", { Date(timeIntervalSince1970: Double($0) * 20 * 86_400) }, timeZone: .gmt)
        }
        return SearchModel(index, options: SearchOptions(readsQuerySyntax: true, history: history))
    }

    @Test(
        arguments: [
            (.value("27\" monitor", in: "kind"), [0]), (.blank("kind"), [2]), (.value("~tmp", in: "kind"), [3]),
            (.value("1..2", in: "kind"), [4]), (.range("kind", 1...2), [1, 2, 4]),
            (.matching("27\" mon", in: "kind"), [0]),
            (.date("sent", .less, Date(timeIntervalSince1970: 86_400), timeZone: .gmt), [0]),
        ] as [(SearchFilter, [Int])])
    func aTokenComesBackFromTheHistoryAsItWas(token: SearchFilter, expected: [Int]) async throws {
        let model = model()
        model.tokens = [token]
        model.submit()
        model.clear()
        model.accept(try #require(await model.currentSuggestions().first))
        #expect(try await model.currentResults().items == expected && model.tokens == [token])
    }

    @Test(
        arguments: [
            ("kind:~tmp", [0]), ("!kind:~tmp", [1, 2, 3]), ("kind:~", [2]), ("kind:~tmp kind:~", [0, 2]),
            ("kind:~5\"", [3]),
        ] as [(String, [Int])])
    func aBareTildeInAHistoryIsPartOfTheValue(line: String, expected: [Int]) async throws {
        let model = model(["~tmp", "tmp files", "~", "~5\""])
        history.record(line)
        model.accept(try #require(await model.currentSuggestions().first))
        #expect(try await model.currentResults().items == expected)
    }

    @Test(arguments: ["kind:~tmp", "kind:~tmp "])
    func aTypedSearchWithinAFieldComesBackFromTheHistoryAsOne(text: String) async throws {
        let model = model(["~tmp", "tmp files", "logs"])
        model.text = text
        model.submit()
        model.clear()
        model.accept(try #require(await model.currentSuggestions().first))
        #expect(try await model.currentResults().items.sorted() == [0, 1])
        #expect(model.tokens == [.matching("tmp", in: "kind")])
    }

    @Test func aNegativeLimitOfAHistoryNamesTheMistake() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            _ = await UserDefaultsSearchHistory(key: "recent", limit: -1)
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("The limit of a search history cannot be negative, but is -1."))
    }

    @Test func aTypedMonthFiltersAtOnceAndBecomesAToken() async throws {
        let model = model()
        for key in "sent:1970-02" {
            model.text.append(key)
            #expect(model.phase.error == nil)
        }
        #expect(try await model.currentResults().items == [2])
        model.text += " "
        #expect(model.text == "" && model.tokens.map(\.description) == ["sent: 1970-02"])
    }

    @Test func recentSearchesAndTokensFoldAsTheIndexDoes() async {
        let model = model()
        history.record("Łódź")
        model.text = "lodz"
        model.showRecentSearches()
        #expect(model.suggestions.map(\.title) == ["Łódź"] && model.suggestions.first?.kind == .recent)
        model.text = "kind:lodz "
        await model.settle()
        #expect(model.tokens == [.value("Łódź", in: "kind")])
    }

    @Test func aSortPagesAndOutlastsClearing() async {
        let model = SearchModel(Town.index(), options: SearchOptions(pageSize: 2))
        model.sort = [.descending("population")]
        model.text = "san"
        await model.settle()
        model.loadMore()
        await model.settle()
        #expect(model.results.map(\.item.name) == ["San Diego", "San Jose", "Santa Anita", "Santander"])
        model.clear()
        await model.settle()
        #expect(model.results.map(\.item.name) == ["Lima", "San Diego"])
    }

    @Test func pagingGoesOnPastEmptyPagesAndRepeats() async {
        struct Patchy: SearchSource {
            func page(for request: SearchRequest) -> SearchPage<Int> {
                let (pages, number) = (
                    [0..<0, 0..<2, 0..<0, 0..<2, 2..<4, 4..<6], request.cursor.flatMap(Int.init) ?? 0
                )
                return SearchPage(pages[number], of: pages[number].count, cursor: number < 5 ? "\(number + 1)" : nil)
            }
        }
        let model = SearchModel(Patchy(), options: SearchOptions(pageSize: 2))
        await model.settle()
        #expect(model.results.items == [0, 1])
        model.loadMore(upTo: .max)
        await model.settle()
        #expect(model.results.items == Array(0..<6) && !model.hasMore)
    }

    @Test func cursorsThatGoRoundEndThePaging() async {
        struct Circular: SearchSource {
            func page(for request: SearchRequest) -> SearchPage<Int> {
                SearchPage(0..<1, of: 9, cursor: request.cursor == "a" ? "b" : "a")
            }
        }
        let model = SearchModel(Circular())
        await model.settle()
        #expect(model.results.items == [0] && !model.hasMore)
    }

    @Test func aNewSourceIsNotAskedForUnsubmittedText() async {
        let model = SearchModel(SearchIndex(["fig"]), options: SearchOptions(trigger: .submit))
        model.text = "fig"
        model.submit()
        model.text = "plum"
        model.source = SearchIndex(["fig", "plum"])
        await model.settle()
        #expect(model.results.items == ["fig"])
    }

    @Test func aPartialAnswersReasonDoesNotOutliveAFailedQuery() async {
        let board = Switchboard<SearchRequest, SearchPage<Int>>()
        let model = SearchModel(ManualSource(board: board))
        model.submit()
        await board.nextCall().answer(SearchPage(0..<1, of: 1, partialReason: "A shard failed."))
        await model.settle()
        model.text = "x"
        await board.nextCall().fail()
        await model.settle()
        #expect(model.partialReason == nil && model.phase == .failed(Outage()))
    }
}
