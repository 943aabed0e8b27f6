import SearchViews
import SwiftUI

/// Saved cities. A search lays its results over them, and choosing one saves it and ends the search.
package struct WeatherView: View {
    package init() {}

    package var body: some View {
        switch City.index {
        case .success(let index):
            SavedCities(index: index)
        case .failure(let error):
            ContentUnavailableView(
                "Cannot Read cities.csv", systemImage: "exclamationmark.triangle",
                description: Text(error.localizedDescription))
        }
    }
}

private struct SavedCities: View {
    @State private var search: SearchModel<City>
    @State private var saved: [City]

    init(index: SearchIndex<City>) {
        let options = SearchOptions(suggestsCompletions: false, listsEverything: false)
        _search = State(initialValue: SearchModel(index, options: options))
        _saved = State(initialValue: ["Lima", "Nairobi", "Tokyo"].flatMap { index.search($0, limit: 1).items })
    }

    var body: some View {
        NavigationStack {
            list
                .overlay { CityResults(search: search, save: save) }
                .navigationTitle("Weather")
                .navigationDestination(for: City.self) { ForecastView(city: $0) }
                .searchable(search, prompt: "Search for a city")
        }
    }

    private var list: some View {
        List {
            Section {
                ForEach(saved) { city in
                    NavigationLink(value: city) {
                        HStack {
                            Text(city.name)
                            Spacer()
                            ForecastLabel(forecast: Forecast(for: city))
                        }
                    }
                }
                .onDelete { saved.remove(atOffsets: $0) }
            } header: {
                Text("My Cities")
            } footer: {
                Text(saved.isEmpty ? "Search to add a city." : Forecast.disclaimer)
            }
        }
    }

    private func save(_ city: City) {
        if !saved.contains(city) { saved.append(city) }
    }
}

/// A view of its own, because `isSearching` and `dismissSearch` work only inside `searchable`.
private struct CityResults: View {
    let search: SearchModel<City>
    let save: (City) -> Void

    @Environment(\.isSearching) private var isSearching
    @Environment(\.dismissSearch) private var dismissSearch

    var body: some View {
        if isSearching, search.phase != .idle {
            SearchResultsList(search) { hit in
                Button {
                    save(hit.item)
                    dismissSearch()
                } label: {
                    HStack {
                        Text(hit, field: "name").foregroundStyle(.primary)
                        Spacer()
                        Text(hit, field: "country").foregroundStyle(.secondary)
                    }
                    .lineLimit(1)
                }
                .buttonStyle(.plain)
            }
        }
    }
}
