import SearchEngine

/// Asks the server to mark what matched, and reads its marks back as ranges.
enum Highlighting {
    // Unicode keeps these annotation marks for a program's own use, so unlike `<em>` they are not in real text.
    private static let opening: Unicode.Scalar = "\u{FFF9}"
    private static let closing: Unicode.Scalar = "\u{FFFB}"
    /// By default the server refuses to read a million characters of one field, unless it is told to stop sooner.
    private static let longestRead = 999_999
    /// What stands between the values of a field that has several.
    static let separator = ", "

    /// - Parameter anywhere: Whether to mark the words that the query asks of any field, and not only of this one.
    static func request(for names: [String], anywhere: Bool) -> JSON {
        var fields: JSON = [:]
        for path in names.flatMap(paths) { fields[path] = [:] }
        return [
            "pre_tags": [.string(String(opening))], "post_tags": [.string(String(closing))],
            "number_of_fragments": 0, "fields": fields, "max_analyzer_offset": JSON(longestRead),
            "require_field_match": .bool(!anywhere),
        ]
    }

    /// What matched in the field `name` of one of the server's hits. Several values are joined by commas.
    static func highlight(of name: String, in hit: JSON) -> SearchHighlight {
        let values = hit["_source"].values(named: name).compactMap(\.text)
        let copies = paths(name).flatMap { hit["highlight"][$0].elements }.compactMap(\.string).map(unmarked)
        let marks = values.map { value in
            // The server trims the white space around each copy.
            let scalars = Array(value.unicodeScalars)
            var isMarked = scalars.map { _ in false }
            let start = scalars.prefix { $0 <= " " }.count
            for copy in copies where scalars[start...].starts(with: copy.scalars) {
                guard scalars[(start + copy.scalars.count)...].allSatisfy({ $0 <= " " }) else { continue }
                for offset in copy.isMarked.indices where copy.isMarked[offset] { isMarked[start + offset] = true }
            }
            return isMarked
        }
        let text = values.joined(separator: separator)
        var isMarked = Array(marks.joined(separator: separator.map { _ in false }))[...]
        var ranges: [Range<String.Index>] = []
        for start in text.indices {
            let width = text[start].unicodeScalars.count
            defer { isMarked.removeFirst(width) }
            guard isMarked.prefix(width).contains(true) else { continue }
            let touching = ranges.last?.upperBound == start ? ranges.popLast() : nil
            ranges.append((touching?.lowerBound ?? start)..<text.index(after: start))
        }
        return SearchHighlight(text: text, ranges: ranges)
    }

    private static func paths(_ name: String) -> [String] { [name, name + ".symbols"] }

    private static func unmarked(_ text: String) -> (scalars: [Unicode.Scalar], isMarked: [Bool]) {
        var result: (scalars: [Unicode.Scalar], isMarked: [Bool]) = ([], [])
        var isInside = false
        for scalar in text.unicodeScalars {
            if scalar == opening || scalar == closing {
                isInside = scalar == opening
            } else {
                result.scalars.append(scalar)
                result.isMarked.append(isInside)
            }
        }
        return result
    }
}
