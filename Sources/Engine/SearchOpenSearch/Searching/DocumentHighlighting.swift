import SearchEngine

/// Marks a hit's documents with the engine, so that its snippets are those of an index in memory.
///
/// The server could mark them only by sending each text twice more, whether or not its row is ever shown.
struct DocumentHighlighting: Sendable {
    private let query: SearchQuery
    private let names: [String]
    private let schema: SearchSchema<[String: String]>
    /// Stands for the rest of the index, so that a word that this hit lacks is not taken for a typo.
    private let others: [String: String]

    init(_ query: SearchQuery, layout: IndexLayout, vocabulary: Vocabulary?) {
        var query = query
        query.filters.removeAll { filter in
            let name = layout.fields.named(filter.field)?.name
            return filter.searchText == nil || filter.isNegated || !layout.searched.contains { $0.name == name }
        }
        (query.exclusions, query.sort) = ([], [])
        self.query = query
        names = layout.searched.map(\.name)
        schema = SearchSchema {
            for (name, weight) in layout.texts { $0.text(name, { $0[name] }, weight: weight) }
            for (name, weight) in layout.documents { $0.document(name, { $0[name] }, weight: weight) }
        }
        others = [layout.documents[0].name: vocabulary?.knownWords.joined(separator: " ") ?? ""]
    }

    /// What matched in the searched field `name` of an item's JSON.
    func highlight(of name: String, in item: JSON) -> SearchHighlight {
        var texts: [String: String] = [:]
        for name in names {
            texts[name] = item.values(named: name).compactMap(\.text).joined(separator: Highlighting.separator)
        }
        let hit = SearchIndex([texts, others], schema: schema).search(query).first { $0.id.position == 0 }
        return hit?.highlight(in: name) ?? SearchHighlight(text: texts[name] ?? "")
    }
}
