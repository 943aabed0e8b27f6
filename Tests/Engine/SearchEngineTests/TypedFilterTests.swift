import Foundation
import SearchEngine
import Testing

@Suite struct TypedFilterTests {
    private let index: SearchIndex<Note>

    init() throws {
        let notes = [
            Note(
                title: "file10", folder: "Asia.", size: 1_234_567_890_123_456_789,
                sent: try Date("2024-11-30T23:59:59Z")),
            Note(
                title: "File9", folder: "Asia", size: 1_234_567_890_123_456_790, sent: try Date("2024-12-01T00:00:00Z")),
            Note(title: "éclair 27\" wide", folder: "c#", size: 15, sent: try Date("2023-01-01T12:00:00Z")),
            Note(title: "", folder: " ", size: nil, sent: nil),
            Note(title: "~/notes", folder: "c", size: -3, sent: try Date("2024-11-01T00:00:00Z")),
        ]
        index = SearchIndex(notes) {
            $0.text("title", \.title)
            $0.facet("folder", \.folder)
            $0.integer("size", \.size)
            $0.date("sent", \.sent, timeZone: .gmt)
            $0.date("tokyo", \.sent, timeZone: TimeZone(secondsFromGMT: 9 * 3_600))
        }
    }

    @Test(
        arguments: [
            ("size>1234567890123456789", [1]), ("size:1234567890123456789", [0]), ("size:10..20", [2]),
            ("size:..15", [2, 4]),
            ("size:16..", [0, 1]), ("size:20..10", []), ("size:-5..0 size:15", [2, 4]), ("size>$1,000", [0, 1]),
            ("size:-$5..15%", [2, 4]), ("sent:2024-11", [0, 4]), ("tokyo:2024-11", [4]), ("sent:2024", [0, 1, 4]),
            ("sent>2024-11", [1]), ("sent>=2024-11-30", [0, 1]), ("sent<=2024-11-30", [0, 2, 4]),
            ("sent<2024/11/1", [2]),
            ("sent:2023..2024-11-01", [2, 4]), ("sent:2023-01-01T13:00+01:00", [2]), ("sent<today", [0, 1, 2, 4]),
            ("!sent:2024", [2, 3]), ("sent:2023 sent:2024-12", [1, 2]), ("sent>2024-", [0, 1, 2, 3, 4]),
            ("folder:\"\"", [3]),
            ("!folder:\"\"", [0, 1, 2, 4]), ("size:\"\"", [3]), ("sent:\"\"", [3]), ("folder:asia", [0, 1]),
            ("folder:c", [4]),
            ("folder:c#", [2]), ("title:\"eclair 27\"\" wide\"", [2]), ("title:~file", [1, 0]),
            ("title:~\"wide ecl\"", [2]),
            ("title:~/notes", [4]), ("folder:~file", []),
        ] as [(String, [Int])])
    func aFilterKeepsWhatItSays(text: String, expected: [Int]) throws { #expect(try index.find(text) == expected) }

    @Test(arguments: ["soon", "11/30/2024", "2024-11-30T", "2024..30.11.2024"])
    func anUnreadableDateSaysHowToWriteOne(date: String) {
        let error = #expect(throws: SearchQueryError.self) { try index.find("sent:\(date) ") }
        #expect(
            error?.description
                == "Cannot compare the dates of sent with \"\(date)\": "
                + "write a date with the year first, as in 2024, 2024-11 or 2024-11-30.")
    }

    @Test(arguments: ["2024-13", "2023-02-29", "2024-30-11", "2024-11-30T25:00", "2024..2024-04-31"])
    func aDateThatNeverWasIsCalledSo(date: String) {
        let error = #expect(throws: SearchQueryError.self) { try index.find("sent:\(date)") }
        #expect(
            error?.description
                == "Cannot compare the dates of sent with \"\(date)\": "
                + "there is no such date or time. The order is year, month, day.")
    }

    @Test func aRangeAlsoMatchesAValueThatIsWrittenJustSo() throws {
        let ages = SearchIndex(["10..20", "15", "30"]) {
            $0.text("age") { $0 }
            $0.number("age") { Double($0) }
        }
        #expect(try ages.find("age:10..20") == [0, 1] && ages.find("age:\"10..20\"") == [0])
    }

    @Test func anIntDeclaredAsANumberComparesExactly() {
        let ids = SearchIndex([Int.max - 1, .max, .min]) { $0.number("id") { $0 } }
        #expect(ids.search(SearchQuery(filters: [.number("id", .equal, Int.max)])).items == [.max])
        #expect(ids.search(SearchQuery().sorted(by: .descending("id"))).items == [.max, .max - 1, .min])
    }

    @Test(
        arguments: [
            ([.ascending("title")], [4, 2, 1, 0, 3]), ([.descending("title")], [0, 1, 2, 4, 3]),
            ([.descending("size")], [1, 0, 2, 4, 3]), ([.ascending("sent")], [2, 4, 0, 1, 3]),
            ([.reverseInsertionOrder], [4, 3, 2, 1, 0]), ([.ascending("colour")], [0, 1, 2, 3, 4]),
        ] as [([SearchSort], [Int])])
    func aSortPutsBlanksLastAndPages(sort: [SearchSort], expected: [Int]) {
        var query = SearchQuery()
        query.sort = sort
        #expect((0..<3).flatMap { index.search(query, limit: 2, offset: 2 * $0).map(\.id.position) } == expected)
    }

    @Test func relevanceBreaksTheTiesOfASort() {
        let places = [
            Place(name: "Limassol", country: "B"), Place(name: "Lima", country: "B"),
            Place(name: "Colima", country: "A"),
        ]
        let query = SearchQuery("lima").sorted(by: .ascending("country"))
        #expect(SearchIndex(places, schema: Place.schema).search(query).map(\.id.position) == [2, 1, 0])
        #expect(query.rank(places, schema: Place.schema, limit: 2) == [2, 1])
    }

    @Test func sortedDocumentsAreOnlyThoseWithTheMostWords() throws {
        let index = Note.index("tax", "tax receipt", "a receipt for tax", "receipt")
        #expect(try index.find("tax receipt", sort: [.reverseInsertionOrder]) == [2, 1])
    }

    @Test func aStrayFullStopDoesNotSplitACount() {
        #expect(index.facetCounts(of: "folder").map { "\($0.value) \($0.count)" } == ["Asia 2", "c 1", "c# 1"])
    }

    @Test func filtersReadWellAsTokensAndTellASourceWhatTheyAsk() throws {
        let (november, december) = (try Date("2024-11-01T00:00:00Z"), try Date("2024-12-01T00:00:00Z"))
        let filters: [SearchFilter] = [
            .dates("sent", in: november..<december, timeZone: .gmt), .date("sent", .less, november, timeZone: .gmt),
            .dates("sent", in: november..<november + 2 * 86_400, timeZone: .gmt), .range("size", 10...20),
            .integer("size", .greater, .max - 1), .blank("folder"), .matching("ferry", in: "title"),
        ]
        #expect(
            filters.map(\.description) == [
                "sent: 2024-11", "sent < 2024-11-01", "sent: 2024-11-01..2024-11-02", "size: 10..20",
                "size > 9223372036854775806", "folder is blank", "title has ferry",
            ])
        #expect(filters[0].dates == november..<december && filters[1].dates == Date.distantPast..<november)
        #expect(
            filters[3].numbers == 10...20 && filters[4].integers == .max ... .max && filters[6].searchText == "ferry")
        #expect(try JSONDecoder().decode([SearchFilter].self, from: JSONEncoder().encode(filters)) == filters)
    }

    @Test func aFilterStoredWithoutTheNewerKindsStillDecodes() throws {
        let stored = #"{"field":"country","condition":{"value":{"_0":"Peru"}},"isNegated":false}"#
        #expect(try JSONDecoder().decode(SearchFilter.self, from: Data(stored.utf8)) == .value("Peru", in: "country"))
    }

    @Test func aNegativeLimitNamesTheMistake() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            _ = SearchIndex(["a"]).facetCounts(of: "text", limit: -1)
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("The limit of facetCounts cannot be negative, but is -1."))
    }
}
