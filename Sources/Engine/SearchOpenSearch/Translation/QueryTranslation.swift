import SearchEngine

/// Turns a query into the body of a search.
struct QueryTranslation {
    /// How thoroughly a word is looked for in names. Each step asks fewer clauses of the server, and ranks less well.
    enum Thrift: CaseIterable {
        /// As a whole word, a word's start or a typo, in each field.
        case none
        /// As a word's start, in each field.
        case startsOnly
        /// As a word's start, in all fields at once.
        case oneField
    }

    let query: SearchQuery
    let layout: IndexLayout
    /// What the documents have of the query's words, if the index has documents.
    var vocabulary: Vocabulary?
    /// How many of the query's words a document needs.
    var fewestWords = 1
    /// Whether the index is taken to have the keys that version 0.1 did not make.
    var hasKeys = true
    private(set) var thrift = Thrift.none

    init(_ query: SearchQuery, layout: IndexLayout) { (self.query, self.layout) = (query, layout) }

    /// The members `query` and `sort`, with as little thrift as the server's limit allows.
    ///
    /// - Parameter isOrdered: Whether the hits are wanted, and not just counted.
    mutating func body(isOrdered: Bool) throws(UnsupportedQueryError) -> JSON {
        if !hasKeys, let name = keyedFields.first {
            throw UnsupportedQueryError(feature: "use the field \(name) until its index is rebuilt with it")
        }
        for step in Thrift.allCases where step != .oneField || (hasKeys && layout.hasAllText) {
            thrift = step
            let clause = try clause()
            guard Clause.count(clause) <= Clause.limit else { continue }
            // A clause on a path that the index lacks quietly matches nothing, whereas a sort by it is refused.
            let needed = keyedFields.map(IndexLayout.keyPath) + (step == .oneField ? [IndexLayout.orderKey] : [])
            let sort = (isOrdered ? try order() : []) + needed.map { [$0: "asc"] }
            return ["query": clause, "sort": .array(sort)]
        }
        throw UnsupportedQueryError(feature: "search for so many words and filters at once")
    }

    /// The dates and documents that the query relies on.
    private var keyedFields: [String] {
        let named = (query.filters.map(\.field) + query.sort.compactMap(\.field)).compactMap(layout.fields.named)
        let documents = layout.fields.filter { vocabulary != nil && $0.roles.contains(.document) && layout.hasKey($0) }
        return Set((named.filter { $0.roles.contains(.date) } + documents).map(\.name)).sorted()
    }

    private func clause() throws(UnsupportedQueryError) -> JSON {
        let (ranking, filters) = try filterClauses()
        let text = vocabulary.map(documentClauses) ?? nameClauses()
        let wanted = text.wanted + ranking
        return [
            "bool": [
                "must": .array(wanted.isEmpty ? [Clause.everything] : wanted), "should": .array(text.bonuses),
                "must_not": .array(text.unwanted), "filter": .array(filters),
            ]
        ]
    }

    /// As the query sorts, then best first, and never two documents level, as `search_after` requires.
    private func order() throws(UnsupportedQueryError) -> [JSON] {
        var keys: [JSON] = []
        for sort in query.sort {
            guard let path = try path(sortedBy: sort) else { continue }
            keys.append([path: ["order": sort.isDescending ? "desc" : "asc", "missing": "_last"]])
        }
        let isSorted = !keys.isEmpty
        keys.append(["_score": "desc"])
        let hasWords = !query.terms.isEmpty || !query.phrases.isEmpty || query.filters.contains { $0.searchText != nil }
        if let popularity = layout.popularity, hasWords || !isSorted {
            keys.append([layout.numberPath(popularity): ["order": "desc", "missing": 0]])
        }
        if isSorted { keys.append([IndexLayout.orderKey: ["order": "asc", "unmapped_type": "long"]]) }
        return keys + [[IndexLayout.idKey: "asc"]]
    }

    private func path(sortedBy sort: SearchSort) throws(UnsupportedQueryError) -> String? {
        guard let name = sort.field else {
            if hasKeys { return IndexLayout.orderKey }
            throw UnsupportedQueryError(feature: "sort by order of insertion until its index is rebuilt")
        }
        guard let field = layout.fields.named(name) else { return nil }
        guard layout.hasKey(field) else { return layout.numberPath(field.name) }
        return hasKeys ? IndexLayout.keyPath(field.name) : field.name + ".folded"
    }
}

/// What a query's terms, phrases and exclusions ask.
struct TextClauses {
    var wanted: [JSON]
    var bonuses: [JSON]
    var unwanted: [JSON]
}
