@testable import SearchEngine

/// Ranks by scoring every place and sorting them all.
///
/// It shares only folding, a query's words with their forms, and the costs with the engine.
struct ReferenceRanker {
    private struct Placed {
        var match: ReferenceTerm.Match
        var field: Int
        var text: [UInt16]

        var isWholeWord: Bool { match.span.map { text.isEdge($0.upperBound) } ?? false }
        var order: [Int] { [match.cost, field, Int(shape.rawValue), text.count] }

        var shape: Shape {
            guard let span = match.span else { return match.abbreviatesFromStart ? .prefix : .other }
            if span.lowerBound == 0 { return span.count == text.count ? .exact : .prefix }
            return isWholeWord ? .wordsTogether : .startsTogether
        }
    }

    private let query: SearchQuery
    private let typed: [UInt16]
    private let words: [[UInt16]]
    private let phrases: [[UInt16]]
    private let terms: [ReferenceTerm]

    init(_ query: SearchQuery) {
        self.query = query
        typed = TextFolder.units(of: query.terms.joined(separator: " "))
        let typedWords = TypedWord.words(in: query.terms.joined(separator: " "), synonyms: .usual)
        words = typedWords.map(\.units)
        phrases = query.phrases.map(TextFolder.units).filter { !$0.isEmpty }
        let several = words.count + phrases.count > 1
        terms =
            typedWords.map { ReferenceTerm(term: $0.units, prefersWholeWords: several, forms: $0.alternatives) }
            + phrases.map { ReferenceTerm(term: $0, isPhrase: true, prefersWholeWords: several) }
    }

    /// The offsets of the matching places, best first.
    func rank(_ places: [Place]) -> [Int] {
        places.indices.compactMap { index in key(places[index]).map { $0 + [index] } }
            .sorted { $0.lexicographicallyPrecedes($1) }.compactMap(\.last)
    }

    private func key(_ place: Place) -> [Int]? {
        let originals = [place.name, place.country]
        let fields = originals.map(TextFolder.units)
        let exclusions = query.exclusions.map(TextFolder.units).filter { !$0.isEmpty }
        guard passesFilters(place), !exclusions.contains(where: { word in fields.contains { $0.contains(word) } })
        else { return nil }
        if terms.isEmpty { return [] }

        func best(_ match: ([UInt16]) -> ReferenceTerm.Match?) -> Placed? {
            fields.indices.compactMap { field in
                match(fields[field]).map { Placed(match: $0, field: field, text: fields[field]) }
            }
            .min { $0.order.lexicographicallyPrecedes($1.order) }
        }
        func key(cost: Int, fields matched: [Int], shape: Shape) -> [Int] {
            let isASCII = { (texts: [String]) in texts.joined().unicodeScalars.allSatisfy(\.isASCII) }
            let isSpeltAlike = isASCII(matched.map { originals[$0] }) == isASCII(query.terms + query.phrases)
            let length = Set(matched).reduce(0) { $0 + fields[$1].count }
            return [
                cost, matched.reduce(0, +), Int(shape.rawValue), -(place.population ?? 0), length, isSpeltAlike ? 0 : 1,
            ]
        }

        var keys: [[Int]] = []
        let hasRun = phrases.isEmpty && words != [typed]
        let placed = terms.compactMap { best($0.match) }
        var runs: [Placed?] = []
        if placed.count == terms.count {
            let (shape, cost) = (
                shape(placed, isAlone: terms.count == 1 && !hasRun), placed.reduce(0) { $0 + $1.match.cost }
            )
            let isPartial = cost >= Cost.slip && shape != .exact && shape != .sameWords
            keys.append(key(cost: cost + (isPartial ? Cost.partOfField : 0), fields: placed.map(\.field), shape: shape))
            if hasRun, let run = best(ReferenceTerm(term: typed, isPhrase: true).match), run.match.cost == 0 {
                runs.append(run)
            }
        }
        if hasRun, words.count > 1, words.allSatisfy({ $0.count > 1 }), !typed.contains(where: \.isDigit),
            !typed[0].isSymbol, typed.count(where: { !$0.isSymbol }) >= 6
        {
            let one = Term.Tolerance(typos: 1, wrongLetters: 1)
            runs.append(
                best { ReferenceTerm(term: typed).typos($0, from: 0, one, toEnd: true).min { $0.cost < $1.cost } })
        }
        for case let run? in runs {
            keys.append(key(cost: run.match.cost, fields: terms.map { _ in run.field }, shape: run.shape))
        }
        return keys.min { $0.lexicographicallyPrecedes($1) }
    }

    private func shape(_ placed: [Placed], isAlone: Bool) -> Shape {
        if isAlone, placed[0].shape == .exact { return .exact }
        guard placed.allSatisfy(\.isWholeWord) else { return isAlone ? placed[0].shape : .other }
        let matched = placed.flatMap { $0.text[$0.match.span ?? 0..<0] }
        let all = Dictionary(placed.map { ($0.field, $0.text) }) { first, _ in first }.values.joined()
        if matched.count(where: { !$0.isSymbol }) == all.count(where: { !$0.isSymbol }) { return .sameWords }
        return isAlone ? placed[0].shape : .words
    }

    private func passesFilters(_ place: Place) -> Bool {
        func passes(_ filter: SearchFilter) -> Bool {
            switch filter.condition {
            case .value(let value):
                let values = ["name": [place.name], "country": [place.country], "tag": place.tags][
                    filter.field.lowercased()]
                return (values ?? []).map(ValueColumn.key).contains(ValueColumn.key(for: value)) != filter.isNegated
            case .number(let comparison, let bound):
                return (place.population.map { comparison.holds(Double($0), bound) } ?? false) != filter.isNegated
            }
        }
        let choices = Dictionary(grouping: query.filters.filter(\.isAlternative)) { $0.field.lowercased() }
        return choices.values.allSatisfy { $0.contains(where: passes) }
            && query.filters.allSatisfy { $0.isAlternative || passes($0) }
    }
}

extension SearchFilter.Comparison {
    func holds<Value: Comparable>(_ value: Value, _ bound: Value) -> Bool {
        switch self {
        case .less: value < bound
        case .lessOrEqual: value <= bound
        case .equal: value == bound
        case .greaterOrEqual: value >= bound
        case .greater: value > bound
        }
    }
}
