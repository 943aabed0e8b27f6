import SearchEngine
import Testing

private struct City {
    var name: String
    var country: String
    var population: Int
    var area: Double? = nil
}

@Test func recordsAreFilteredByFacetAndNumber() throws {
    let cities = [
        City(name: "Lima", country: "Perú", population: 9), City(name: "Lima", country: "USA", population: 1),
    ]
    let index = SearchIndex(cities) {
        $0.text("name", \.name, weight: 2)
        $0.facet("country", \.country)
        $0.number("population", \.population)
        $0.number("area", \.area)
        $0.popularity(\.population)
    }
    #expect(
        index.search(try SearchQuery(parsing: "lim Country:peru", fields: index.fields)).items.map(\.population) == [9])
    #expect(
        index.search(try SearchQuery(parsing: "population<5", fields: index.fields)).items.map(\.country) == ["USA"])
    #expect(SearchIndex(["São Paulo"]).search("sao", limit: 5)[0].highlight()?.matches == ["São"])
}
