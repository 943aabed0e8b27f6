import SearchEngine

struct Place: Equatable {
    var name: String
    var country = ""
    var population: Int? = nil
    var tags: [String] = []

    static let schema = SearchSchema<Place> {
        $0.text("name", \.name, weight: 2)
        $0.text("country", \.country)
        $0.facet("country", \.country)
        $0.facet("tag", values: \.tags)
        $0.number("population", \.population)
        $0.popularity { $0.population ?? 0 }
    }
}

/// Seeded texts from so few letters that every kind of match happens by chance, and queries made by mangling them.
struct Samples: RandomNumberGenerator {
    private var state: UInt64
    /// Whether texts keep clear of identifiers and of the scripts that people type in Latin letters.
    var isProse = false

    init(seed: UInt64) { state = seed &* 0x9E37_79B9_7F4A_7C15 | 1 }

    mutating func next() -> UInt64 {
        state ^= state >> 12
        state ^= state << 25
        state ^= state >> 27
        return state &* 0x2545_F491_4F6C_DD1D
    }

    mutating func int(_ range: ClosedRange<Int>) -> Int { range.lowerBound + Int(next() >> 33) % range.count }
    mutating func oneIn(_ odds: Int) -> Bool { int(1...odds) == 1 }
    mutating func pick<Element>(_ elements: [Element]) -> Element { elements[int(0...elements.count - 1)] }

    mutating func word() -> String {
        if oneIn(12) { return String(int(0...30)) }
        let foreign = isProse ? ["של", "ום", "ไท", "ย"] : ["мо", "ск", "ва", "京", "서"]
        let syllables = oneIn(10) ? foreign : ["sa", "n", "ta", isProse ? "ri" : "Ri", "o", "é", "ll", "ber", "k", "u"]
        return (0..<int(1...5)).map { _ in pick(syllables) }.joined()
    }

    /// Mostly short. A few are long enough to cross the edges of the matcher's windows.
    mutating func text() -> String {
        let count = oneIn(15) ? int(10...30) : int(1...3)
        let words = (0..<count).map {
            ($0 > 0 || oneIn(12)
                ? pick([" ", " ", " ", isProse ? " -" : "-", "’", " (", isProse ? ". " : ".", "🙂"]) : "") + word()
        }
        let text = oneIn(40) ? "" : words.joined()
        return isProse ? String(text.drop { " -.".contains($0) }) : text
    }

    mutating func place() -> Place {
        Place(
            name: text(), country: pick(["Perú", "peru", "Santa Rio", "Berk", ""]),
            population: oneIn(3) ? nil : int(-1...3),
            tags: (0..<int(0...2)).map { _ in pick(["old", "Old", "port"]) })
    }

    mutating func mangle(_ word: Substring) -> String {
        var letters = Array(word)
        for _ in 0..<pick([0, 0, 1, 1, 2]) where letters.count > 1 {
            let at = int(0...letters.count - 2)
            switch int(0...5) {
            case 0: letters.swapAt(at, at + 1)
            case 1: letters.remove(at: at)
            case 2: letters.insert(letters[at], at: at)
            case 3: letters.insert(pick(["a", "x", "-"]), at: at + 1)
            case 4: letters[at] = pick(["e", "t", "z"])
            default: letters.removeLast(int(1...letters.count - 1))
            }
        }
        return String(letters)
    }

    mutating func typed(for text: String) -> String {
        let all = text.split(separator: " ")
        let words = all.dropFirst(oneIn(2) ? 0 : int(0...max(all.count - 1, 0))).prefix(int(1...3))
        switch int(0...6) {
        case 0: return words.map { $0.prefix(int(1...3)) }.joined()
        case 1: return mangle(text.prefix(30))
        case 2: return words.reversed().map { mangle($0) }.joined(separator: " ")
        case 3: return String(text.dropFirst(int(0...2)).prefix(int(1...4)))
        case 4: return words.joined().filter { _ in !oneIn(3) }
        default: return words.map { mangle($0) }.joined(separator: " ")
        }
    }

    mutating func query(for places: [Place]) -> SearchQuery {
        let place = pick(places)
        var query = SearchQuery(
            oneIn(12) ? "" : typed(for: place.name) + (oneIn(5) ? " " + typed(for: place.country) : ""))
        if oneIn(10) { query.phrases = [String(place.name.prefix(int(1...8)))] }
        if oneIn(10) { query.exclusions = [word()] }
        while oneIn(5) {
            var filter: SearchFilter = pick([
                .value("PERU", in: "country"), .value("berk", in: "Country"), .value("old", in: "tag"),
                .value(place.name, in: "name"), .number("population", pick(SearchFilter.Comparison.allCases), 1),
            ])
            filter.isNegated = oneIn(4)
            query.filters.append(filter)
        }
        return query
    }
}
