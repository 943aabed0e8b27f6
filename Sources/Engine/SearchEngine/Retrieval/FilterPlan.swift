/// A query's filters, grouped by what *and* and *or* mean for them.
struct FilterPlan: Sendable {
    private enum Test {
        case value([UInt16])
        case noValue
        case noNumber
        case number(Interval)
        /// The text field in this place matches.
        case name(NamePlan, field: Int)
        /// The document field in this place among the searched fields has every word.
        case words([QueryWord], field: Int)
        /// One of a facet's values matches.
        case valueMatching(Pattern)
    }

    /// A record passes if it meets any test, or if it meets none and the clause is negated.
    private struct Clause {
        var field: String
        var tests: [Test]
        var isNegated: Bool
        var takesAlternatives: Bool
    }

    private var clauses: [Clause] = []

    /// - Parameter expand: Finds what the words of a text stand for in the documents, if the schema has any.
    init<Item>(of query: SearchQuery, schema: SearchSchema<Item>, expand: (String) -> [QueryWord] = { _ in [] }) {
        for filter in query.filters {
            guard let field = schema.fields.named(filter.field)?.name else {
                clauses.append(Clause(field: filter.field, tests: [], isNegated: false, takesAlternatives: false))
                continue
            }
            let tests = Self.tests(for: filter, on: field, schema: schema, isExact: query.isExact, expand: expand)
            if filter.isAlternative,
                let index = clauses.firstIndex(where: { $0.takesAlternatives && $0.field == field })
            {
                clauses[index].tests += tests
            } else {
                clauses.append(
                    Clause(
                        field: field, tests: tests, isNegated: filter.isNegated,
                        takesAlternatives: filter.isAlternative))
            }
        }
    }

    private static func tests<Item>(
        for filter: SearchFilter, on field: String, schema: SearchSchema<Item>, isExact: Bool,
        expand: (String) -> [QueryWord]
    ) -> [Test] {
        if filter.isBlank { return [schema.hasValues(in: field) ? .noValue : .noNumber] }
        var tests = filter.interval.map { [Test.number($0)] } ?? []
        if let text = filter.searchText {
            if let place = schema.documents.firstIndex(where: { $0.name == field }) {
                return [.words(expand(text), field: schema.texts.count + place)]
            }
            var blank = SearchQuery()
            blank.isExact = isExact
            let pattern = Pattern(blank, within: [text], synonyms: schema.synonyms)
            let place = schema.texts.firstIndex { $0.name == field }
            return [place.map { .name(NamePlan(pattern), field: $0) } ?? .valueMatching(pattern)]
        }
        // A range or a month also matches a value that is written just so.
        if case .value(let value) = filter.condition, filter.isPlain || filter.isChoice {
            tests.append(.value(ValueColumn.key(for: value)))
        }
        return tests
    }

    var isEmpty: Bool { clauses.isEmpty }

    /// The records of `segment` that are there and pass every filter.
    func records<Item>(in segment: Segment<Item>, schema: SearchSchema<Item>) -> BitSet {
        var records = segment.live
        for clause in clauses {
            var met = BitSet(capacity: segment.slotCount)
            var values: ValueColumn { segment.values(of: clause.field, schema) }
            var numbers: NumberColumn { segment.numbers(of: clause.field, schema) }
            for test in clause.tests {
                switch test {
                case .value(let value): met.formUnion(values.records(with: value, capacity: segment.slotCount))
                case .noValue: met.formUnion(records.subtracting(values.filledRecords(capacity: segment.slotCount)))
                case .noNumber: met.formUnion(records.subtracting(numbers.records(in: Interval())))
                case .number(let interval): met.formUnion(numbers.records(in: interval))
                case .name(let plan, let field):
                    met.formUnion(
                        segment.names(schema).records(among: records, matching: plan, in: field) {
                            segment.readText(of: $0, schema)
                        })
                case .words(let words, let field):
                    met.formUnion(segment.words(schema).records(among: records, with: words, in: field))
                case .valueMatching(let pattern):
                    met.formUnion(values.records(matching: pattern, capacity: segment.slotCount))
                }
            }
            records.update { $1 & (clause.isNegated ? ~met.words[$0] : met.words[$0]) }
        }
        return records
    }
}
