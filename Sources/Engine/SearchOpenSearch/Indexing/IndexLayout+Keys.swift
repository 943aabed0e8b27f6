import Foundation
import SearchEngine

/// Works out, as an item is written, what the server could not: the moment of each date, and how each text sorts.
extension IndexLayout {
    /// Texts that agree this far count as equal, as they do in memory.
    private static let longestSortKey = 256

    /// The value of ``keysKey`` for an item. A blank field has no key.
    func keys(of item: JSON, decoder: JSONDecoder) throws -> JSON {
        var keys: [String: JSON] = [:]
        for field in fields where hasKey(field) {
            let values = item.values(named: field.name).filter { $0.string?.allSatisfy(\.isWhitespace) != true }
            guard let first = values.first?.text else { continue }
            keys[field.name] =
                field.roles.contains(.date)
                ? .array(try values.map { try Self.seconds($0, in: field, decoder: decoder) })
                : .string(Self.sortKey(first))
        }
        return .object(keys)
    }

    private static func seconds(_ value: JSON, in field: SearchField, decoder: JSONDecoder) throws -> JSON {
        let style = Date.ISO8601FormatStyle(timeZone: field.timeZone ?? .current)
        let day = style.year().month().day()
        // A style may stop before the end of the text, so the longest comes first.
        let styles = [
            Date.ISO8601FormatStyle(includingFractionalSeconds: true), style,
            day.time(includingFractionalSeconds: true), day.time(includingFractionalSeconds: false), day,
        ]
        guard
            let date = (try? decoder.decode(Date.self, from: value.encoded()))
                ?? styles.lazy.compactMap({ try? $0.parse(value.string ?? "") }).first
        else { throw BulkMistake(description: "\"\(value.text?.prefix(40) ?? "")\" in \(field.name) is not a date.") }
        return .number(date.timeIntervalSinceReferenceDate)
    }

    /// Text whose bytes put symbols before digits and digits before letters, with 9 before 10.
    private static func sortKey(_ text: String) -> String {
        let start = String(text.unicodeScalars.drop(while: \.properties.isWhitespace).prefix(longestSortKey))
        var rest = start.folded.split(whereSeparator: \.isWhitespace).joined(separator: " ")[...]
        var key = ""
        while let character = rest.first {
            let digits = rest.prefix { $0.isASCII && $0.isNumber }
            if digits.isEmpty {
                key += character.isLetter || character.isNumber ? "\(character)" : "!\(character)"
            } else {
                let number = digits.drop { $0 == "0" }
                key += "\(1_000 + number.count)\(number)"
            }
            rest = rest.dropFirst(max(digits.count, 1))
        }
        return key
    }
}
