import SearchEngine
import Testing

@Suite struct ExactnessTests {
    private let log = ["connection reused", "Connection REFUSED", "refused: the connection", "conn ref"]

    private func exact(_ text: String) -> SearchQuery {
        var query = SearchQuery(text)
        query.isExact = true
        return query
    }

    @Test(arguments: [
        ("zuirch", "Zürich"), ("sf", "San Francisco"), ("cities", "city"), ("bj", "北京"), ("a-b-c", "a b c"),
        ("rio di janeiro", "Rio de Janeiro"),
    ])
    func anExactQueryForgivesNothing(typed: String, text: String) {
        #expect(SearchIndex([text]).search(typed).count == 1)
        #expect(SearchIndex([text]).search(exact(typed)).isEmpty)
    }

    @Test func anExactQueryStillIgnoresCaseAccentsAndOrder() {
        #expect(SearchIndex(log).search(exact("connection refused")).items == [log[1], log[2]])
        #expect(SearchIndex(["Zürich"]).search(exact("URI")).count == 1)
    }

    @Test func anExactQueryOfDocumentsNeedsEveryWordAsWritten() {
        let index = SearchIndex(["ferries leave Oslo", "the ferry leaves Oslo", "a ferry"]) {
            $0.document("body", \.self)
        }
        #expect(index.search("ferry oslo").map(\.isForgiven) == [false, false, true])
        #expect(index.search(exact("ferry oslo")).items == ["the ferry leaves Oslo"])
        #expect(index.search(exact("frery")).isEmpty)
    }

    @Test func aHitKnowsWhetherItWasForgivenInAnyOrder() {
        let (index, query) = (SearchIndex(log), SearchQuery("connection refused"))
        #expect(index.search(query).map(\.isForgiven) == [false, false, true])
        #expect(index.search(query, limit: 1, offset: 2).map(\.isForgiven) == [true])
        #expect(index.search(query.sorted(by: .insertionOrder)).map(\.isForgiven) == [true, false, false])
        #expect(index.search("").allSatisfy { !$0.isForgiven })
    }

    @Test func aHitSaysWhyItMatchedAndWhyItRanksThere() throws {
        let places = [Place(name: "Zürich", country: "Switzerland", population: 400)]
        let explanation = try #require(
            SearchIndex(places, schema: Place.schema).search("zuirch swi").first?.explanation)
        #expect(
            explanation.description == """
                "zuirch" matches "Zürich" in name: with a typo (cost 256)
                "swi" matches "Swi" in country: at the start of a word (cost 0)
                Ranked by cost: 384, then field: 1, then place: elsewhere, then popularity: 400.0, then length: 17, \
                then spelling: not as typed, then order of insertion: 0
                """)
    }

    @Test func aDocumentSaysWhichWordsItHas() throws {
        let index = SearchIndex(["The ferries leave at noon", "Oslo"]) { $0.document("body", \.self) }
        let explanation = try #require(index.search("ferry noon oslo").first?.explanation)
        #expect(explanation.matches.map(\.reason) == ["in another form", "as a word"])
        #expect(explanation.ranking.map(\.name) == ["words missing", "score", "order of insertion"])
        #expect(SearchHit(id: SearchID("a"), item: 1).explanation == nil)
    }
}
