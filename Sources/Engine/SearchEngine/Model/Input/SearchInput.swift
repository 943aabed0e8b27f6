/// All that a person has entered.
struct SearchInput: Equatable {
    var text = ""
    var tokens: [SearchFilter] = []
    var scope: String?
    var sort: [SearchSort] = []
    var isExact = false

    mutating func add(_ filters: [SearchFilter]) {
        for filter in filters where !tokens.contains(filter) { tokens.append(filter) }
    }

    /// Keeps the scope and the tokens from contradicting each other: of two choices on one field, the newer wins.
    mutating func reconcile(with old: SearchInput, scopeField: String?) {
        guard scope != nil, let scopeField else { return }
        if scope != old.scope {
            tokens.removeAll { $0.chooses(in: scopeField) }
        } else if tokens.contains(where: { $0.chooses(in: scopeField) }) {
            scope = nil
        }
    }
}

/// What an input asks for.
struct SearchReading: Hashable, Sendable {
    /// The text that was read.
    let text: String
    /// The query without the fragment.
    var settledQuery = SearchQuery()
    var query = SearchQuery()
    var fragment: SearchFragment?
    /// Why the text cannot be searched for, in which case the rest is empty.
    var error: SearchQueryError?

    init(_ input: SearchInput, syntax: SearchSyntax, scopeField: String?) {
        text = input.text
        let (settled, fragment) = syntax.splitFragment(input.text)
        do {
            settledQuery = try syntax.parse(settled)
        } catch {
            self.error = error
            return
        }
        self.fragment = fragment
        (settledQuery.sort, settledQuery.isExact) = (input.sort, input.isExact)
        settledQuery.filters = input.tokens + settledQuery.filters.filter { !input.tokens.contains($0) }
        var typed: [SearchFilter] = []
        if case .value(let value) = fragment, let filter = value.filter { typed = [filter] }
        if let scope = input.scope, let scopeField,
            !(settledQuery.filters + typed).contains(where: { $0.chooses(in: scopeField) })
        {
            settledQuery.filters.append(.value(scope, in: scopeField))
        }
        query = settledQuery
        query.filters += typed.filter { !settledQuery.filters.contains($0) }
    }

    /// The value being typed, if the search may have to complete it.
    var typedValue: SearchFragment.Value? {
        if case .value(let value) = fragment, !value.isNegated, value.filter?.isPlain == true { value } else { nil }
    }

    func needsSameSearch(as other: SearchReading) -> Bool {
        query == other.query && error == other.error && typedValue == other.typedValue
    }
}

extension SearchFilter {
    func chooses(in field: String) -> Bool { isAlternative && self.field.isSpelling(of: field) }
}
