import SearchEngine

/// What the search field holds: words, genre tokens, and perhaps a genre that is being typed after `#`.
struct MovieQuery {
    var text = ""
    var genres: [Genre] = []

    /// The text before any `#`.
    private var words: String { String(text.prefix { $0 != "#" }) }

    var isNamingGenre: Bool { text.contains("#") }

    var suggestedGenres: [Genre] {
        guard isNamingGenre else { return [] }
        let start = text.dropFirst(words.count + 1).lowercased()
        return Genre.allCases.filter { $0.rawValue.lowercased().hasPrefix(start) && !genres.contains($0) }
    }

    var hits: [SearchHit<Movie>] { Movie.index.search(words).filter { genres.allSatisfy($0.item.genres.contains) } }

    /// Turns what follows `#` into a token, and keeps the words before it.
    mutating func choose(_ genre: Genre) {
        genres.append(genre)
        text = words
    }
}
