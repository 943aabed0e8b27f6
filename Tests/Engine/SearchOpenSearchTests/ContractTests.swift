import Foundation
import SearchEngine
import Testing

enum Backend: Sendable {
    case index, server

    static let available: [Backend] = LiveServer.url == nil ? [.index] : [.index, .server]

    var source: any SearchSource<City> {
        get async throws { self == .index ? City.index : try await LiveServer.cities.value }
    }

    func find(_ text: String, limit: Int = 1000) async throws -> SearchResults<City> {
        let source = try await source
        return try await source.page(
            for: SearchRequest(SearchQuery(parsing: text, fields: source.fields), limit: limit)
        ).results
    }
}

extension SourceTests {
    /// What holds for every source, so that a screen can move from one to the other.
    @Suite struct Contract {
        @Test(.needsServer) func theServerTakesPartInTheContract() async throws {
            #expect(try await Backend.server.find("", limit: 0).totalCount == 6204)
        }

        @Test(arguments: Backend.available)
        func theIntendedCityComesFirst(backend: Backend) async throws {
            let expected = [
                "lima": "Lima", "SAO PAULO": "São Paulo", "lodz": "Łódź", "amsterd": "Amsterdam",
                "francisco san": "San Francisco",
                "amsterdma": "Amsterdam", "london canada": "London", "york": "York",
            ]
            for (text, name) in expected {
                #expect(try await backend.find(text, limit: 1).first?.item.name == name, "\(text)")
            }
        }

        @Test(arguments: Backend.available)
        func anExactQueryForgivesOnlyCaseAndAccents(backend: Backend) async throws {
            let expected: [String: Set<String>] = [
                "AMSTERD": ["Amsterdam"], "lodz poland": ["Łódź"], "amsterdma": [], "cluj-napoca": ["Cluj-Napoca"],
                "napoca-cluj": [], "cluj.napoca": [],
            ]
            for (text, names) in expected {
                var query = SearchQuery(text)
                query.isExact = true
                let page = try await backend.source.page(for: SearchRequest(query))
                #expect(Set(page.results.map(\.item.name)) == names, "\(text)")
            }
        }

        @Test(arguments: Backend.available)
        func filtersKeepExactlyTheirCities(backend: Backend) async throws {
            let filters: [String: (City) -> Bool] = [
                "country:PERU": { $0.country == "Peru" },
                "country:peru country:chile population>=500000": {
                    ["Peru", "Chile"].contains($0.country) && $0.population >= 500_000
                },
                "continent:oceania !country:australia": { $0.continent == "Oceania" && $0.country != "Australia" },
                "continent:oceania !australia": { $0.continent == "Oceania" && $0.country != "Australia" },
                "population:100000": { $0.population == 100_000 },
                "\"new zealand\"": { $0.country == "New Zealand" },
                "country:per": { _ in false },
            ]
            for (text, isKept) in filters {
                #expect(Set(try await backend.find(text).items) == Set(City.all.filter(isKept)), "\(text)")
            }
        }

        @Test(arguments: Backend.available)
        func valuesAreCountedExactlyWithTheFieldsOwnChoiceSetAside(backend: Backend) async throws {
            let query = SearchQuery(filters: [.value("Spain", in: "country"), .value("Europe", in: "continent")])
            let source = try await backend.source
            let counts = try await source.countValues(of: "Country", for: query, startingWith: "", limit: 500)
            let expected = Dictionary(grouping: City.all.filter { $0.continent == "Europe" }, by: \.country).mapValues(
                \.count)
            #expect(Dictionary(uniqueKeysWithValues: counts.map { ($0.value, $0.count) }) == expected)
            #expect(counts.map(\.count) == expected.values.sorted(by: >))
            let starting = try await source.countValues(of: "country", for: query, startingWith: "KING", limit: 5)
            #expect(starting.map(\.value) == ["United Kingdom"])
        }

        @Test(arguments: Backend.available)
        func hitsSayWhatMatched(backend: Backend) async throws {
            let hit = try #require(try await backend.find("sao paulo", limit: 1).first)
            #expect(hit.highlight()?.matches.joined(separator: " ") == "São Paulo")
            #expect(hit.highlight(in: "country") == SearchHighlight(text: "Brazil"))
            #expect(try await backend.find("lima peru").first?.highlight(in: "country")?.matches == ["Peru"])
            #expect(try await backend.find("amsterd").first?.highlight()?.matches.first?.hasPrefix("Amsterd") == true)
        }

        @Test(arguments: Backend.available)
        func pagesJoinUpToTheWholeList(backend: Backend) async throws {
            let source = try await backend.source
            var ids: [SearchID] = []
            var request: SearchRequest? = SearchRequest(SearchQuery("japan"), limit: 70)
            while let current = request {
                let page = try await source.page(for: current)
                ids += page.results.map(\.id)
                request = current.next(after: page)
            }
            #expect(try await backend.find("japan").map(\.id) == ids && ids.count > 140)
        }

        @Test(arguments: Backend.available)
        func otherQueryLanguagesAreJustText(backend: Backend) async throws {
            let source = try await backend.source
            for text in ["a:b AND (", "qqq\"}},{\"match_all\":{}", "qqq OR lima", "name:qqq*", "/qqq.*/"] {
                let results = try await source.page(for: SearchRequest(SearchQuery(text))).results
                #expect(!results.contains { $0.item.name == "Lima" }, "\(text)")
            }
        }

        @Test(arguments: Backend.available) @MainActor
        func aModelGoesFromTypingToATokenAndBack(backend: Backend) async throws {
            let model = SearchModel(try await backend.source, scopeField: "continent")
            model.text = "areq"
            #expect(await model.currentSuggestions().first?.title == "Arequipa")
            model.text = "arequipa country:chil"
            await model.settle()
            #expect(model.phase == .empty && model.scopes.count == Set(City.all.map(\.continent)).count)
            model.text = "arequipa country:pe"
            model.accept(try #require(await model.currentSuggestions().first))
            #expect(try await model.currentResults().first?.item.name == "Arequipa")
            #expect(model.tokens == [.value("Peru", in: "country")])
        }
    }
}
