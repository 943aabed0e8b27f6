import Foundation
import SearchEngine

struct City: Hashable, Identifiable {
    let id: Int
    let name: String
    let country: String
    let timeZone: String
    let population: Int
}

extension City {
    /// The sample cities, read and indexed once.
    static let index = Result {
        SearchIndex(try readAll()) {
            $0.text("name", \.name, weight: 2)
            $0.text("country", \.country)
            $0.popularity(\.population)
        }
    }

    private static func readAll() throws -> [City] {
        let file = URL(filePath: #filePath).appending(path: "../../../Data/cities.csv").standardized
        let lines = try String(contentsOf: file, encoding: .utf8).split(whereSeparator: \.isNewline)
        return lines.dropFirst().enumerated().compactMap(City.init)
    }

    /// Reads `name,country,continent,timezone,population`. In this file only a name can hold a comma.
    private init?(id: Int, line: Substring) {
        let fields = line.split(separator: ",", omittingEmptySubsequences: false)
        let rest = fields.suffix(4).map(String.init)
        guard fields.count >= 5, let population = Int(rest[3]) else { return nil }
        let name = fields.dropLast(4).joined(separator: ",").filter { $0 != "\"" }
        self.init(id: id, name: name, country: rest[0], timeZone: rest[2], population: population)
    }
}
