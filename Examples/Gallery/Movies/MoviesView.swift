import SearchViews
import SwiftUI

/// Movies in two tabs: a library that filters as soon as one types, and a search tab.
package struct MoviesView: View {
    package init() {}

    package var body: some View {
        TabView {
            Tab("Library", systemImage: "film") { Library() }
            Tab(role: .search) { SearchTab() }
        }
    }
}

private struct Library: View {
    @State private var query = MovieQuery()
    @FocusState private var isFieldFocused: Bool

    var body: some View {
        NavigationStack {
            MovieList(hits: query.hits)
                .quickSearch(text: $query.text)
                .navigationTitle("Library")
                .toolbar { DefaultToolbarItem(kind: .search, placement: .topBarTrailing) }
                .movieSearch($query, prompt: "Type to search")
                .searchToolbarBehavior(.minimize)
                .searchFocused($isFieldFocused)
                // Suggestions belong to the field, so a # typed at the list moves the keyboard there.
                .onChange(of: query.isNamingGenre) { if query.isNamingGenre { isFieldFocused = true } }
        }
    }
}

private struct SearchTab: View {
    @State private var query = MovieQuery()

    var body: some View {
        NavigationStack {
            MovieList(hits: query.hits)
                .navigationTitle("All Movies")
                .movieSearch($query, prompt: "Title, director or #genre")
        }
    }
}

extension View {
    fileprivate func movieSearch(_ query: Binding<MovieQuery>, prompt: LocalizedStringKey) -> some View {
        searchable(text: query.text, tokens: query.genres, prompt: prompt) { Text($0.rawValue) }
            .searchSuggestions {
                // Buttons, because searchCompletion would replace the words before the # too.
                ForEach(query.wrappedValue.suggestedGenres) { genre in
                    Button(genre.rawValue) { query.wrappedValue.choose(genre) }
                }
            }
    }
}

private struct MovieList: View {
    let hits: [SearchHit<Movie>]

    var body: some View {
        List(hits) { hit in
            NavigationLink(value: hit.item) {
                HStack {
                    Text(hit, field: "title").layoutPriority(1)
                    Spacer()
                    Text(hit, field: "director").foregroundStyle(.secondary)
                }
                .lineLimit(1)
            }
        }
        .overlay { if hits.isEmpty { ContentUnavailableView.search } }
        .navigationDestination(for: Movie.self) { MovieDetail(movie: $0) }
    }
}

private struct MovieDetail: View {
    let movie: Movie

    var body: some View {
        List {
            LabeledContent("Director", value: movie.director)
            LabeledContent("Year", value: String(movie.year))
            LabeledContent("Genres", value: movie.genres.map(\.rawValue).joined(separator: ", "))
        }
        .navigationTitle(movie.title)
    }
}
