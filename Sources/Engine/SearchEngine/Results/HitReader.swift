/// Works out, when asked, what the hits of one search have to tell.
final class HitReader<Item: Sendable>: Sendable {
    private let schema: SearchSchema<Item>
    private let reading: Matches.Reading
    private let sort: [SearchSort]
    private let ranks: [Rank]
    /// Under a sort, a hit's place does not lead to its rank.
    private let ranksByPosition = Locked<[Rank]?>(nil)

    init(_ matches: Matches, of query: SearchQuery, schema: SearchSchema<Item>) {
        (self.schema, reading, sort, ranks) = (schema, matches.reading, query.sort, matches.ranks ?? [])
    }

    func highlight(_ item: Item, in field: String?) -> SearchHighlight? {
        schema.highlight(item, in: field, reading: reading)
    }

    /// - Parameter place: The hit's place among all the matches.
    func isForgiven(_ item: Item, place: Int, position: Int) -> Bool {
        guard let rank = rank(of: item, place: place, position: position) else { return false }
        guard case .documents(let words, _) = reading else { return rank.cost >= Cost.slip }
        return rank.missing > 0 || words.contains(where: \.isRespelt)
    }

    func explanation(of item: Item, place: Int, position: Int) -> SearchExplanation {
        typealias Rule = SearchExplanation.Rule
        var rules = sort.compactMap { sort in
            sort.field.map { Rule(name: "sort", value: $0 + (sort.isDescending ? ", descending" : ", ascending")) }
        }
        let popularity = schema.popularity.map { [Rule(name: "popularity", value: "\($0(item))")] } ?? []
        var matches: [SearchExplanation.Match] = []
        switch (reading, rank(of: item, place: place, position: position)) {
        case (_, nil):
            break
        case (.names(let pattern), let rank?):
            matches = NameHighlighter(pattern, item, schema).explanations(fields: schema.texts.map { $0.name })
            rules += [("cost", "\(rank.cost)"), ("field", "\(rank.field)"), ("place", rank.shape.summary)].map(
                Rule.init)
            rules += popularity + [Rule(name: "length", value: "\(rank.length)")]
            rules.append(Rule(name: "spelling", value: rank.isSpeltAlike ? "as typed" : "not as typed"))
        case (.documents(let words, _), let rank?):
            matches = words.filter(\.isRequired).compactMap { explanation(of: $0, in: item) }
            rules += [("words missing", "\(rank.missing)"), ("score", "\(rank.score)")].map(Rule.init) + popularity
        }
        return SearchExplanation(
            matches: matches, ranking: rules + [Rule(name: "order of insertion", value: "\(position)")])
    }

    private func explanation(of word: QueryWord, in item: Item) -> SearchExplanation.Match? {
        for field in schema.searchedFields {
            let found = schema.highlight(item, in: field.name, reading: .documents([word], phrases: []))?.matches ?? []
            guard !found.isEmpty else { continue }
            let isSame = found.contains { TextFolder.units(of: String($0)) == word.typed }
            return SearchExplanation.Match(
                word: String(folded: word.typed), field: field.name, text: found.map(String.init),
                reason: isSame ? "as a word" : word.isRespelt ? "with a typo" : "in another form", cost: nil)
        }
        return nil
    }

    private func rank(of item: Item, place: Int, position: Int) -> Rank? {
        guard !ranks.isEmpty else { return nil }
        if sort.isEmpty { return ranks[place] }
        if case .names(let pattern) = reading { return NameHighlighter(pattern, item, schema).rank(schema.fieldRanks) }
        return ranksByPosition.withLock { known in
            let all = known ?? ranks.sorted { $0.position < $1.position }
            known = all
            return all[all.indices.partitionPoint { all[$0].position >= position }]
        }
    }
}

extension Shape {
    fileprivate var summary: String {
        switch self {
        case .exact: "the whole field"
        case .sameWords: "all the field's words"
        case .prefix: "the start of the field"
        case .wordsTogether: "whole words side by side"
        case .startsTogether: "the start of a later word"
        case .words: "whole words apart"
        case .other: "elsewhere"
        }
    }
}
