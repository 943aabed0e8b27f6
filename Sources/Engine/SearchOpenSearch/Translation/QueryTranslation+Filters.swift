import SearchEngine

extension QueryTranslation {
    /// The query's filters: those that search within a field and so rank, and the rest.
    func filterClauses() throws(UnsupportedQueryError) -> (ranking: [JSON], others: [JSON]) {
        var (ranking, others) = ([JSON](), [JSON]())
        var choices: [String: (values: [String], clauses: [JSON])] = [:]
        for filter in query.filters {
            guard let field = layout.fields.named(filter.field) else { return ([], [Clause.nothing]) }
            let (values, clauses) = (writtenValues(for: filter, in: field), try tests(for: filter, in: field))
            if filter.isAlternative {
                choices[field.name, default: ([], [])].values += values
                choices[field.name]?.clauses += clauses
                continue
            }
            let clause = Self.any(values, clauses, in: field.name)
            if filter.isNegated {
                others.append(Clause.not(clause))
            } else if filter.searchText != nil, layout.searched.contains(where: { $0.name == field.name }) {
                ranking.append(clause)
            } else {
                others.append(clause)
            }
        }
        return (ranking, others + choices.sorted { $0.key < $1.key }.map { Self.any($1.values, $1.clauses, in: $0) })
    }

    /// However many the values are, they make one clause.
    private static func any(_ values: [String], _ clauses: [JSON], in field: String) -> JSON {
        Clause.any(clauses + (values.isEmpty ? [] : [["terms": [field + ".folded": .array(values.map(JSON.string))]]]))
    }

    /// The whole values that pass. A range or a month also matches a value that is written just so.
    private func writtenValues(for filter: SearchFilter, in field: SearchField) -> [String] {
        var chosen = filter
        chosen.isNegated = false
        guard case .value(let value) = filter.condition, chosen.isAlternative, !filter.isBlank,
            layout.hasWords(field.name)
        else { return [] }
        // The punctuation that ends a sentence or a list does not count.
        let endings = [".", ",", ";"]
        let bare = String(value.reversed().drop { endings.contains(String($0)) }.reversed())
        return bare.isEmpty ? [value] : [value, bare] + endings.map { bare + $0 }
    }

    private func tests(for filter: SearchFilter, in field: SearchField) throws(UnsupportedQueryError) -> [JSON] {
        if filter.isBlank { return [Clause.not(filled(field))] }
        if let text = filter.searchText { return search(for: text, in: field) }
        if let dates = filter.dates {
            guard field.roles.contains(.date) else { return [] }
            let (first, end) = (dates.lowerBound, dates.upperBound)
            let bounds: JSON = [
                "gte": .number(first.timeIntervalSinceReferenceDate), "lt": .number(end.timeIntervalSinceReferenceDate),
            ]
            return [["range": [IndexLayout.keyPath(field.name): bounds]]]
        }
        guard field.roles.contains(.number) else { return [] }
        if filter.isPlain, case .value(let value) = filter.condition {
            guard !layout.hasWords(field.name) else { return [] }
            let equal =
                Int64(value).flatMap {
                    layout.integers.contains(field.name) ? SearchFilter.integer("", .equal, $0) : nil
                }
                ?? .number("", .equal, Double(value) ?? .nan)
            return numbers(passing: equal, in: field)
        }
        if !filter.isPlain, case .number = filter.condition, !layout.integers.contains(field.name) {
            throw UnsupportedQueryError(
                feature: "compare so long an integer exactly, as in \(filter), unless the field is an .integer")
        }
        return numbers(passing: filter, in: field)
    }

    private func numbers(passing filter: SearchFilter, in field: SearchField) -> [JSON] {
        let (path, most) = (layout.numberPath(field.name), Double.greatestFiniteMagnitude)
        if case .number(_, let number) = filter.condition, number.isNaN { return [] }
        let bounds: JSON?
        if layout.integers.contains(field.name) {
            bounds = filter.integers.map { ["gte": .integer($0.lowerBound), "lte": .integer($0.upperBound)] }
        } else {
            bounds = filter.numbers.flatMap {
                $0.overlaps(-most...most)
                    ? ["gte": .number(max($0.lowerBound, -most)), "lte": .number(min($0.upperBound, most))] : nil
            }
        }
        return bounds.map { [["range": [path: $0]]] } ?? []
    }

    private func filled(_ field: SearchField) -> JSON {
        guard layout.hasWords(field.name) else {
            return Clause.exists(field.roles.contains(.date) ? IndexLayout.keyPath(field.name) : field.name)
        }
        let folded = field.name + ".folded"
        // A value that is too long to compare as a whole has no folded copy.
        let long = Clause.all([Clause.exists(field.name), Clause.not(Clause.exists(folded))])
        return Clause.any([["range": [folded: ["gt": ""]]], long])
    }

    private func search(for text: String, in field: SearchField) -> [JSON] {
        guard layout.hasWords(field.name) else { return [] }
        let place = [layout.searched.first { $0.name == field.name } ?? (field.name, 1)]
        if let vocabulary, field.roles.contains(.document), text.hasWords {
            let words = Vocabulary.words(in: text, isExact: query.isExact)
            return [Clause.all(words.map { wordClause($0, in: place, vocabulary) })]
        }
        return [Clause.all(SearchQuery(text).terms.map { nameClause($0, in: place) })]
    }
}
