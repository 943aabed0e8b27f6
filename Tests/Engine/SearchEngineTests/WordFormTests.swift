import SearchEngine
import Testing

@Suite struct WordFormTests {
    @Test(arguments: [
        ("gebühr", "gebuehr"), ("Öl", "Oel"), ("Århus", "Aarhus"), ("Steuerprüfung", "Steuerpruefung"),
        ("020 7946 0123", "02079460123"), ("(202) 555-0143", "202.555.0143"), ("+44 20 79", "442079"),
        ("battery", "batteries"), ("knife", "knives"), ("box", "boxes"), ("mouse", "mice"), ("woman", "women"),
        ("Salt & Pepper", "salt and pepper"), ("R&D", "r and d"), ("U.S.A.", "usa"), ("O'Neil", "oneil"),
        ("Wi-Fi", "wifi"), ("(a)", "a"), ("¿Qué?", "que"), ("rock - pop", "rock pop"),
    ])
    func eachFindsTheOtherWithNothingForgiven(one: String, other: String) {
        for (typed, text) in [(one, other), (other, one)] {
            let hits = SearchIndex(["Mitte", "020 7946 0888", text]).search(typed)
            #expect(hits.items == [text], "\(typed)")
            #expect(hits.first?.isForgiven == false, "\(typed)")
        }
    }

    @Test(arguments: [
        ("gebühr", "Kontogebuehren"), ("794601", "020 7946 0123"), ("baking", "Bake a cake"), ("run", "running"),
        ("running", "Run"),
    ])
    func aQueryFinds(typed: String, text: String) { #expect(SearchIndex([text]).search(typed).items == [text]) }

    @Test(arguments: [
        ("oel", "Olive"), ("79460", "7946 0123"), ("-40", "40"), ("c#", "C"), ("c++", "C"), ("-400000", "400 000"),
    ])
    func aQueryDoesNotFind(typed: String, text: String) { #expect(SearchIndex([text]).search(typed).isEmpty) }

    @Test func synonymsFindOneAnotherAfterTheWordItself() {
        let index = SearchIndex(["Couch", "Sofa bed", "New York pizza", "NYC map", "Couches"]) {
            $0.text("name", \.self)
            $0.synonyms(["sofa", "couch"])
            $0.synonyms(["Big Apple", "New York"])
        }
        #expect(index.search("sofa").items == ["Sofa bed", "Couch"])
        #expect(index.search("big apple pizza").first?.highlight()?.matches == ["New York", "pizza"])
        #expect(index.search("apple").isEmpty)
    }

    @Test func synonymsServeDocuments() {
        let index = SearchIndex(["We sat on the couches.", "We stood."]) {
            $0.document("body", \.self)
            $0.synonyms(["sofa", "couch"])
        }
        #expect(index.search("sofa").map { $0.highlight()?.matches } == [["couches"]])
    }

    @Test func keywordsFindAnItemAfterNamesAndCompleteNothing() {
        let index = SearchIndex([Place(name: "Wi-Fi", tags: ["wireless", "network"]), Place(name: "Network")]) {
            $0.text("name", \.name)
            $0.keywords(\.tags)
        }
        #expect(index.search("network").items.map(\.name) == ["Network", "Wi-Fi"])
        #expect(index.completions(for: SearchQuery("netw")) == ["Network"])
    }
}
