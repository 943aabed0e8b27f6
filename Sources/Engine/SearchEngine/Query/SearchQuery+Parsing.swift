import Foundation

extension SearchQuery {
    /// Reads the query syntax: words, `"a phrase"`, `!not`, and filters.
    ///
    /// | Filter | Keeps the items whose field |
    /// |---|---|
    /// | `country:peru`, `country:"united states"` | is this value |
    /// | `title:~ferry` | has this text, as a search would find it |
    /// | `email:""` | is blank |
    /// | `size>100`, also `<`, `>=`, `<=`; `size:10..20` | compares so; is in this range |
    /// | `sent>=2024-01-01`, `sent:2024-11`, `sent:today` | is a date from that day on; in that month; today |
    ///
    /// A quote inside quotes is doubled. Field names ignore case and accents, and one with spaces may be quoted or not.
    /// Text before a colon that names no field is ordinary text. What is still being typed does no harm: an open quote
    /// runs to the end, and `field:` with no value is left out.
    public init(parsing text: String, fields: [SearchField]) throws(SearchQueryError) {
        guard text.utf8.count <= Self.maximumLength else { throw .tooLong }
        self.init()
        for clause in QueryLexer(text, fields: fields) {
            if clause.field != nil {
                if let filter = try clause.filter(), !filters.contains(filter) { filters.append(filter) }
            } else if clause.text.allSatisfy(\.isWhitespace) {
                continue
            } else if clause.isNegated {
                exclusions.append(clause.text)
            } else if clause.isQuoted {
                phrases.append(clause.text)
            } else {
                terms.append(clause.text)
            }
        }
    }
}

extension QueryLexer.Clause {
    /// What a clause that names a field asks of it, or `nil` if it is unfinished.
    func filter() throws(SearchQueryError) -> SearchFilter? {
        guard let field, !text.isEmpty || (isQuoted && isClosed && comparison == .equal && !isWithin) else {
            return nil
        }
        var filter =
            text.isEmpty ? .blank(field.name) : isWithin ? .matching(text, in: field.name) : try filter(on: field)
        filter?.isNegated = isNegated
        return filter
    }

    private func filter(on field: SearchField) throws(SearchQueryError) -> SearchFilter? {
        let isValue = comparison == .equal && (field.hasValues || field.roles.isDisjoint(with: [.number, .date]))
        if isValue, isQuoted { return .value(text, in: field.name) }
        if field.roles.contains(.date) {
            let reader = DateText(timeZone: field.timeZone)
            if let interval = interval(reading: reader.interval) {
                return SearchFilter(field.name, comparison, text, test: .dates(interval))
            }
            if isValue { return .value(text, in: field.name) }
            let isNumber = field.roles.contains(.number) && ExactNumber(typed: bounds?.upper ?? text) != nil
            if endsText, !isNumber, reader.isUnfinished(bounds?.upper ?? text) { return nil }
            if !field.roles.contains(.number) { throw .notADate(text, field: field.name) }
        }
        if field.roles.contains(.number), bounds != nil,
            let interval = interval(reading: { ExactNumber(typed: $0).map { Interval(.equal, $0) } })
        {
            return SearchFilter(field.name, comparison, text, test: .numbers(interval))
        }
        if isValue { return .value(text, in: field.name) }
        guard field.roles.contains(.number) else { throw .notANumberField(field.name) }
        if ExactNumber.isUnfinished(bounds?.upper ?? text),
            bounds.map({ $0.lower == "" || ExactNumber(typed: $0.lower) != nil }) ?? true
        {
            return nil
        }
        guard let number = ExactNumber(typed: text) else { throw .notANumber(text, field: field.name) }
        return .comparing(field.name, comparison, number)
    }

    /// The two sides of `10..20`. One may be empty.
    private var bounds: (lower: String, upper: String)? {
        guard comparison == .equal, let dots = text.range(of: "..") else { return nil }
        return (String(text[..<dots.lowerBound]), String(text[dots.upperBound...].drop { $0 == "." }))
    }

    /// What the clause covers, given what each value in it does.
    private func interval(reading read: (String) -> Interval?) -> Interval? {
        guard let (lower, upper) = bounds else { return read(text)?.compared(comparison) }
        guard lower + upper != "", let first = lower.isEmpty ? Interval() : read(lower),
            let last = upper.isEmpty ? Interval() : read(upper)
        else { return nil }
        return Interval(lower: first.lower, upper: last.upper)
    }
}
