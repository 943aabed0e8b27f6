import SearchEngine

enum Genre: String, CaseIterable, Identifiable {
    case adventure = "Adventure"
    case comedy = "Comedy"
    case drama = "Drama"
    case horror = "Horror"
    case romance = "Romance"
    case sciFi = "Sci-Fi"
    case thriller = "Thriller"

    var id: Self { self }
}

struct Movie: Hashable {
    let title: String
    let year: Int
    let director: String
    let genres: [Genre]
}

extension Movie {
    static let index = SearchIndex(all) {
        $0.text("title", \.title, weight: 2)
        $0.text("director", \.director)
    }

    private static let all = [
        Movie(title: "Alien", year: 1979, director: "Ridley Scott", genres: [.sciFi, .horror]),
        Movie(title: "Amélie", year: 2001, director: "Jean-Pierre Jeunet", genres: [.comedy, .romance]),
        Movie(title: "Blade Runner", year: 1982, director: "Ridley Scott", genres: [.sciFi, .thriller]),
        Movie(title: "Casablanca", year: 1942, director: "Michael Curtiz", genres: [.drama, .romance]),
        Movie(title: "City Lights", year: 1931, director: "Charlie Chaplin", genres: [.comedy, .romance]),
        Movie(title: "It Happened One Night", year: 1934, director: "Frank Capra", genres: [.comedy, .romance]),
        Movie(title: "Metropolis", year: 1927, director: "Fritz Lang", genres: [.sciFi, .drama]),
        Movie(title: "Night of the Living Dead", year: 1968, director: "George A. Romero", genres: [.horror]),
        Movie(title: "The Night of the Hunter", year: 1955, director: "Charles Laughton", genres: [.thriller]),
        Movie(title: "Nosferatu", year: 1922, director: "F. W. Murnau", genres: [.horror]),
        Movie(title: "Parasite", year: 2019, director: "Bong Joon Ho", genres: [.drama, .thriller]),
        Movie(title: "Psycho", year: 1960, director: "Alfred Hitchcock", genres: [.horror, .thriller]),
        Movie(title: "Rear Window", year: 1954, director: "Alfred Hitchcock", genres: [.thriller]),
        Movie(title: "Seven Samurai", year: 1954, director: "Akira Kurosawa", genres: [.adventure, .drama]),
        Movie(title: "Spirited Away", year: 2001, director: "Hayao Miyazaki", genres: [.adventure]),
        Movie(title: "The General", year: 1926, director: "Buster Keaton", genres: [.comedy, .adventure]),
    ]
}
