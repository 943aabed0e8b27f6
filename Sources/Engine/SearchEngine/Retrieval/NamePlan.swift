/// What a search of names works out once, before it reads any segment.
struct NamePlan: Sendable {
    /// Its term points into the pattern, and is only read.
    enum Piece: @unchecked Sendable {
        case empty
        case text(Term, TermSieve)
    }

    let pattern: Pattern
    /// One for each of the pattern's terms.
    let sieves: [TermSieve]
    /// For each term that has a slash, and so may span a path's parts: its longest piece, which one part must have.
    let pieces: [Piece?]
    let wholeQuerySieve: Sieve?
    /// The query's only letter, if it has just one and that has a plane to itself: the first keystroke.
    let loneLetter: UInt16?

    init(_ pattern: Pattern) {
        self.pattern = pattern
        sieves = pattern.terms.map(TermSieve.init)
        pieces = pattern.terms.map { term in
            guard term.hasSlash else { return nil }
            guard let longest = term.units.split(whereSeparator: \.partsFolders).max(by: { $0.count < $1.count }) else {
                return .empty
            }
            let piece = Term(literal: term.units.window(at: longest.startIndex, most: longest.count))
            return .text(piece, TermSieve(piece))
        }
        wholeQuerySieve = pattern.wholeQuery.map {
            Sieve($0, needs: pattern.isWholeQueryOfIdentifier ? .identifier : [])
        }
        let only = pattern.termCount == 1 && pattern.exclusions.isEmpty ? pattern.terms[0] : nil
        loneLetter = only.flatMap { $0.units.count == 1 && $0.maySound && $0.forms.isEmpty ? $0.units[0] : nil }
    }
}

/// One thread's progress through the segments.
struct NameScan: ~Copyable {
    let plan: NamePlan
    let ranker: Ranker
    var best: BestRanks
    /// A match that costs more than this is not among the best, whatever `best` has so far.
    var bar = Rank.worst.cost
    /// How many records had to be read.
    var visited = 0

    /// A match that costs more than this is not among the best.
    var costToBeat: Int { min(bar, best.bar.cost) }

    init(_ plan: NamePlan, fieldRanks: [Int], limit: Int) {
        ranker = Ranker(plan.pattern, fieldRanks: fieldRanks)
        (self.plan, best) = (plan, BestRanks(limit: limit))
    }
}
