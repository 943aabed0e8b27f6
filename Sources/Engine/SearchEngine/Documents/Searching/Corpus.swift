/// The documents of every segment at one moment, which together decide what a typed word stands for.
///
/// Only live records count, so an index that was changed answers as a fresh one would.
struct Corpus: Sendable {
    /// One segment. It is a class so that passing it about counts one reference.
    final class Part: Sendable {
        let index: InvertedIndex
        let names: NameColumn
        let positions: Positions
        let live: BitSet
        let liveCount: Int

        init<Item>(_ segment: Segment<Item>, schema: SearchSchema<Item>) {
            (index, names) = (segment.words(schema), segment.names(schema))
            (positions, live, liveCount) = (segment.positions, segment.live, segment.liveCount)
        }
    }

    /// A word of the query, and where it was found.
    struct Expansion: Sendable {
        var word: QueryWord
        /// For each part.
        var forms: [[InvertedIndex.Form]] = []
        /// For each part, the records whose text fields match as names, and the frequency that this is worth.
        var named: [[(record: Int, frequency: Int)]] = []
        /// How many records have each form, added up: of the word itself, and of longer words.
        var uses = 0
        var completionUses = 0
        /// Those of `uses` that only start as the word does.
        var kinUses = 0
        /// Those again, where most documents are in English. They do not show that the word is whole and well spelt.
        var strayUses = 0
        var nameUses = 0

        var isKnown: Bool { uses > strayUses }
        /// Of the word and of longer words, without the strays.
        var sureUses: Int { uses - strayUses + completionUses }
        var isFound: Bool { uses + completionUses + nameUses > 0 }
    }

    /// A word that so few documents have may as well be meant as an abbreviation of a title: `nyc`.
    private static var mostUsesOfAbbreviation: Int { 8 }
    /// A longer word that some document has is no abbreviation, and in a large collection most words are rare.
    private static var longestKnownAbbreviation: Int { 6 }
    /// In a longer query, a word that some document has is taken as that word.
    private static var longestQueryOfNames: Int { 3 }
    /// Only the likeliest corrections of a word are searched for.
    private static var mostRespellings: Int { 4 }

    let parts: [Part]
    /// What a word in each searched field adds to its frequency.
    let weights: [UInt8]
    let fieldRanks: [Int]
    let synonyms: Synonyms
    let scoring: Scoring
    private let isMostlyForeign: Bool
    /// These two belong to one search.
    var cancellation = Cancellation.never
    var isExact = false

    init(parts: [Part], weights: [UInt8], fieldRanks: [Int], synonyms: Synonyms) {
        (self.parts, self.weights, self.fieldRanks, self.synonyms) = (parts, weights, fieldRanks, synonyms)
        let count = parts.reduce(0) { $0 + $1.liveCount }
        scoring = Scoring(
            recordCount: count,
            totalLength: parts.reduce(0) { $0 + $1.index.layout.totalLength(of: $1.live, count: $1.liveCount) })
        let foreign = parts.filter(\.index.hasForeign).map { $0.index.layout.foreign.intersection($0.live).count }
        isMostlyForeign = foreign.reduce(0, +) * 2 > count
    }

    func address(of position: Int) -> Address? {
        for number in parts.indices {
            guard let slot = parts[number].positions.slot(of: position), parts[number].live.contains(slot) else {
                continue
            }
            return Address(segment: number, slot: slot)
        }
        return nil
    }

    /// The words to look up for typed text.
    func words(in text: String) -> [QueryWord] {
        QueryWord.words(in: text, amongForeign: isMostlyForeign).map { isExact ? $0.withoutForms : $0.adding(synonyms) }
    }

    /// Looks each word up. One that no document has is taken as unfinished, or failing that as misspelt.
    func expand(_ words: [QueryWord], tolerance: Term.Tolerance.Rule, triesNames: Bool = true) -> [Expansion] {
        let isShort = words.count(where: \.isRequired) <= Self.longestQueryOfNames
        return words.map { word in
            var found = lookUp(word)
            guard word.isRequired, word.spellings[0].stem != nil, !word.typed[0].isSymbol, !cancellation.isRequested
            else { return found }
            if found.sureUses == 0, !word.spellings[0].isUnfinished {
                found.word.spellings[0].isUnfinished = true
                found = lookUp(found.word)
            }
            let uses = found.sureUses
            if uses == 0, let respelt = respell(word, tolerance: tolerance) { found = lookUp(respelt) }
            let mayAbbreviate = isShort && word.typed.count <= Self.longestKnownAbbreviation
            if triesNames, !fieldRanks.isEmpty, uses <= (mayAbbreviate ? Self.mostUsesOfAbbreviation : 0) {
                findInNames(&found, isLoose: uses == 0)
            }
            return found
        }
    }

    private func lookUp(_ word: QueryWord) -> Expansion {
        var found = Expansion(word: word)
        // Each step waits for memory, so all the parts take one before any takes the next.
        let runs = parts.map { $0.index.run(of: word.spellings[0]) }
        for (part, run) in zip(parts, runs) { part.index.lexicon.prefetchText(ofRun: run) }
        found.forms = zip(parts, runs).map { $0.index.forms(of: word, fromRun: $1) }
        for (part, forms) in zip(parts, found.forms) {
            for form in forms {
                let count = part.index.recordCount(of: form, live: part.live, liveCount: part.liveCount)
                if form.relation == .completion { found.completionUses += count } else { found.uses += count }
                if form.relation == .sameStart { found.kinUses += count }
                part.index.postings.prefetch(form.word)
            }
        }
        if !isMostlyForeign { found.strayUses = found.kinUses }
        return found
    }

    /// The word with the spellings that are fewest typos away: whole words, or failing that the starts of words.
    private func respell(_ word: QueryWord, tolerance: Term.Tolerance.Rule) -> QueryWord? {
        FoldedText.with(units: word.typed) { units in
            let term = Term(word: units, tolerance: tolerance)
            for isUnfinished in [false, true] {
                guard (isUnfinished ? (word.isLast ? term.tolerance.unfinishedTypos : 0) : term.tolerance.typos) > 0
                else { continue }
                let near = nearWords(term, isUnfinished: isUnfinished)
                guard let least = near.first?.cost else { continue }
                let isOneTypo = least < 2 * Cost.slip
                var respelt = word
                respelt.boost *= isOneTypo ? Scoring.oneTypo : Scoring.twoTypos
                respelt.spellings = near.prefix { $0.cost < (isOneTypo ? 2 * Cost.slip : least + Cost.slip) }
                    .prefix(Self.mostRespellings).map { near in
                        FoldedText.with(units: near.units) {
                            QueryWord.Spelling($0, hasForms: !isUnfinished, isUnfinished: isUnfinished)
                        }
                    }
                return respelt
            }
            return nil
        }
    }

    /// The words of live records that are near `term`: nearest first, then commonest.
    private func nearWords(_ term: Term, isUnfinished: Bool) -> [(units: [UInt16], cost: Int, uses: Int)] {
        // The term's text outlives the call, and is only read.
        nonisolated(unsafe) let term = term
        let found = Stripes.map(parts.count, grain: 2) { stripe in
            var found: [([UInt16], (cost: Int, uses: Int))] = []
            for part in parts[stripe] where !cancellation.isRequested {
                part.index.lexicon.forEachWord(near: term, isUnfinished: isUnfinished) { word, text, match in
                    let form = InvertedIndex.Form(word: word, relation: .same)
                    let uses = part.index.recordCount(of: form, live: part.live, liveCount: part.liveCount)
                    if uses > 0 { found.append((Array(text.prefix(match.end)), (match.cost, uses))) }
                }
            }
            return found
        }
        return Dictionary(found.joined()) { (min($0.cost, $1.cost), $0.uses + $1.uses) }
            .map { (units: $0.key, cost: $0.value.cost, uses: $0.value.uses) }
            .sorted {
                ($0.cost, $1.uses) != ($1.cost, $0.uses)
                    ? ($0.cost, $1.uses) < ($1.cost, $0.uses) : $0.units.lexicographicallyPrecedes($1.units)
            }
    }

    /// Scans the text fields for the word as an abbreviation or a part of a word. Typos are the lexicon's to find.
    private func findInNames(_ found: inout Expansion, isLoose: Bool) {
        let plan = NamePlan(Pattern(word: found.word.typed, mostCost: isLoose ? Cost.contraction : Cost.abbreviation))
        found.word.name = plan
        found.named = Stripes.map(parts.count, grain: 2) { stripe in
            let ranker = Ranker(plan.pattern, fieldRanks: fieldRanks)
            return parts[stripe].map { part in
                var named: [(record: Int, frequency: Int)] = []
                if cancellation.isRequested { return named }
                part.names.candidates(among: part.live, for: plan).forEachMember { record in
                    let placed = ranker.place(plan.pattern.terms[0], in: part.names.fields(of: record))
                    guard placed.match.cost <= plan.pattern.mostCost else { return }
                    let weight = Int(weights[placed.field]) * Scoring.weight(ofNameCosting: placed.match.cost)
                    named.append((record, weight))
                }
                return named
            }
        }.flatMap { $0 }
        found.nameUses = found.named.reduce(0) { $0 + $1.count }
    }
}

extension Scoring {
    /// An abbreviation of a whole title is as good as the word. Many titles fit a loose one by chance.
    static func weight(ofNameCosting cost: Int) -> Int {
        cost == Cost.abbreviationOfEveryWord ? formUnit : cost <= Cost.abbreviation ? formUnit / 4 : 1
    }
}
