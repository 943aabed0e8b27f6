/// Decides whether one record matches a pattern, and how well. Each thread uses a ranker of its own.
///
/// As a structure it would be copied for each record.
final class Ranker {
    /// A term's best match in a record.
    struct Placed: BitwiseCopyable {
        var match = TermMatch.none
        var field = 0
    }

    /// Owns the text that the terms point into.
    private let pattern: Pattern
    private let spelling: Traits
    private let isWholeQueryOfIdentifier: Bool
    private let termCount: Int
    private let run: Term?
    private let wholeQuery: Term?
    private let terms: Storage<Term>
    private let exclusions: Storage<Term>
    /// For each field, how many weights are greater than its own.
    private let fieldRanks: Storage<Int>
    /// Where each term of the current record matched.
    private let places: Storage<Placed>
    /// A variable of a class would be checked at each access.
    private let missing = Storage<Int?>(repeating: nil, count: 1)

    /// The first term that the last record lacked, if any.
    @inline(__always) var missingTerm: Int? { missing[0] }

    init(_ pattern: Pattern, fieldRanks: [Int]) {
        self.pattern = pattern
        (run, wholeQuery, spelling) = (pattern.run, pattern.wholeQuery, pattern.spelling)
        (termCount, isWholeQueryOfIdentifier) = (pattern.termCount, pattern.isWholeQueryOfIdentifier)
        terms = Storage(pattern.terms)
        exclusions = Storage(pattern.exclusions)
        self.fieldRanks = Storage(fieldRanks)
        places = Storage(repeating: Placed(), count: pattern.terms.count)
    }

    /// The record's rank, or `nil` if it does not match.
    ///
    /// - Parameter inFolders: A bit for each of the first 64 terms, which is clear if no folder of the record has it.
    @inline(__always)
    func rank(_ record: Fields, inFolders: UInt64 = .max) -> Rank? {
        missing[0] = nil
        var rank = rankByTerms(record, inFolders: inFolders)
        if wholeQuery != nil, rank.cost >= Cost.slip {
            let whole = placeWholeQuery(in: record)
            if whole.match.exists { rank = min(rank, rankOfRun(whole, in: record)) }
        }
        return rank.cost == Rank.worst.cost || (exclusions.count > 0 && isExcluded(record)) ? nil : rank
    }

    @inline(__always)
    private func rankByTerms(_ record: Fields, inFolders: UInt64) -> Rank {
        var (cost, fieldRank, length, letters, index) = (0, 0, 0, 0, 0)
        var (shape, areWholeWords, traits) = (Shape.other, true, Traits())
        while index < terms.count {
            let placed = place(terms.base[index], in: record, readsFolders: ~inFolders >> index & 1 == 0)
            guard placed.match.exists else {
                missing[0] = index
                return .worst
            }
            let field = record.name(placed.field)
            let repeats = Int(terms.base[index].repeats)
            cost &+= placed.match.cost &* repeats
            fieldRank &+= fieldRanks[placed.field] &* repeats
            places[index] = placed
            if isFirstInItsField(index) { length &+= field.weighedLength }
            if placed.match.isUnusual { length &+= 2 }
            shape = placed.match.shape
            traits.formUnion(field.traits)
            areWholeWords = areWholeWords && placed.match.isWholeWord
            if areWholeWords {
                letters &+=
                    field.units.window(at: placed.match.start, most: placed.match.end &- placed.match.start).letterCount
                    &* repeats
            }
            index &+= 1
        }
        if termCount > 1 || run != nil { shape = areWholeWords ? .words : .other }
        if areWholeWords, shape != .exact, letters == letterCountOfMatchedFields(record) { shape = .sameWords }
        if traits.has(.identifier), termCount > 1 || run != nil {
            judgeIdentifier(in: record, cost: &cost, shape: &shape)
        }
        if cost >= Cost.slip, shape != .exact, shape != .sameWords { cost &+= Cost.partOfField }
        let rank = Rank(
            cost: cost, field: fieldRank, shape: shape, length: length, isSpeltAlike: traits.spelling == spelling)

        return cost == Cost.wordStart && run != nil ? min(rank, rankOfRun(in: record)) : rank
    }

    @inline(never)
    private func rankOfRun(in record: Fields) -> Rank {
        guard let run, case let together = place(run, in: record), together.match.cost == Cost.wordStart else {
            return .worst
        }
        return rankOfRun(together, in: record)
    }

    /// Weighs several terms that all matched in one path or identifier. Folders cost little once the name is whole.
    @inline(never)
    private func judgeIdentifier(in record: Fields, cost: inout Int, shape: inout Shape) {
        let (path, leaf) = (record.name(places[0].field), record.name(places[0].field).leaf.units)
        guard (0..<terms.count).allSatisfy({ places[$0].field == places[0].field }) else { return }
        if cost < Cost.slip, let run, path.ends(with: run.units) {
            (cost, shape) = (Cost.wordStart, .exact)
            return
        }
        var (covered, rebate): (UInt64, Int) = (0, 0)
        for index in 0..<terms.count {
            let (match, isExtension) = (places[index].match, terms[index].followsDot)
            // An extension that is only begun comes after one that is whole.
            if isExtension || terms[index].units[0] == Alphabet.dot, !match.isWholeWord { cost &+= 1 }
            if isExtension, match.start == 0 || path.units[match.start &- 1] != Alphabet.dot {
                cost &+= Cost.insideWord
            } else if match.end <= path.folderLength {
                if match.cost >= Cost.inFolder { rebate &+= Cost.inFolder &* Int(terms.base[index].repeats) }
            } else {
                let start = max(0, match.start &- path.folderLength)
                covered |= UInt64.max << UInt64(start) & ~(UInt64.max << UInt64(match.end &- path.folderLength))
            }
        }
        let stem = leaf.window(at: 0).wordPositions & ~(UInt64.max << UInt64(leaf.stemLength))
        if stem & ~covered == 0, stem != 0, leaf.count <= 64 {
            (cost, shape) = (cost &- rebate, .sameWords)
        } else if covered & stem & (0 &- stem) != 0, shape.rawValue > Shape.prefix.rawValue {
            shape = .prefix
        }
    }

    @inline(never)
    private func rankOfRun(_ run: Placed, in record: Fields) -> Rank {
        let fieldRank = fieldRanks[run.field] &* termCount
        return Rank(
            cost: run.match.cost, field: fieldRank, shape: run.match.shape,
            length: record.name(run.field).weighedLength,
            isSpeltAlike: record.traits(run.field).spelling == spelling)
    }

    /// The term's best match. Looser kinds are tried only when no field has it at the start of a word.
    @inline(__always)
    func place(_ term: Term, in record: Fields, readsFolders: Bool = true) -> Placed {
        var (best, field) = (Placed(), 0)
        while field < record.count {
            keep(term.literalMatch(in: record.name(field)), field: field, of: record, in: &best)
            field &+= 1
        }
        guard best.match.cost > Cost.wordStart, best.match.cost >= term.leastLooseCost else { return best }
        return placeLoosely(term, in: record, readsFolders: readsFolders, best: best)
    }

    @inline(never)
    private func placeLoosely(_ term: Term, in record: Fields, readsFolders: Bool, best: Placed) -> Placed {
        var (best, field) = (best, 0)
        while field < record.count {
            var match = TermMatch.none
            term.improve(&match, in: record.name(field), limit: best.match.cost, readsFolders: readsFolders)
            keep(match, field: field, of: record, in: &best)
            field &+= 1
        }
        return best
    }

    /// The field that is the whole query but for one typo.
    @inline(never)
    func placeWholeQuery(in record: Fields) -> Placed {
        var (best, field) = (Placed(), 0)
        while let wholeQuery, field < record.count {
            let name = record.name(field)
            @inline(__always) func offer(_ text: Units) {
                guard (text.count &- wholeQuery.units.count).magnitude <= 1 else { return }
                let match = wholeQuery.typoMatch(in: text, from: 0, toEnd: true)
                if match.exists { keep(match.shifted(by: name.folderLength), field: field, of: record, in: &best) }
            }
            let leaf = name.leaf.units
            if name.isIdentifier || !isWholeQueryOfIdentifier { offer(leaf) }
            if name.isIdentifier { offer(leaf.window(at: 0, most: leaf.stemLength)) }
            field &+= 1
        }
        return best
    }

    @inline(__always)
    private func keep(_ match: TermMatch, field: Int, of record: Fields, in best: inout Placed) {
        @inline(__always) func rank(_ match: TermMatch, _ field: Int) -> Rank {
            Rank(cost: 0, field: fieldRanks[field], shape: match.shape, length: record.name(field).weighedLength)
        }
        let isTie = match.exists && match.cost == best.match.cost
        if match.cost < best.match.cost || (isTie && rank(match, field) < rank(best.match, best.field)) {
            best = Placed(match: match, field: field)
        }
    }

    @inline(__always)
    private func isFirstInItsField(_ term: Int) -> Bool {
        var earlier = 0
        while places[earlier].field != places[term].field { earlier &+= 1 }
        return earlier == term
    }

    private func letterCountOfMatchedFields(_ record: Fields) -> Int {
        var (total, index) = (0, 0)
        while index < terms.count {
            if isFirstInItsField(index) { total &+= record[places[index].field].letterCount }
            index &+= 1
        }
        return total
    }

    @inline(never)
    private func isExcluded(_ record: Fields) -> Bool {
        var index = 0
        while index < exclusions.count {
            if place(exclusions[index], in: record).match.exists { return true }
            index &+= 1
        }
        return false
    }
}
