/// The folded text fields of one segment, and the scan of them.
///
/// Only `rejections` changes, under its lock, so threads may share it.
final class NameColumn: @unchecked Sendable {
    /// The records that the last search found to lack each of its terms.
    private struct Rejections {
        var pattern: Pattern
        /// One set after another, in the order of the terms.
        var words: [UInt64]
    }

    /// The text of the records that one search reads, in a column that keeps none.
    private final class Refolded {
        private let text: FoldedText

        var all: Fields { text.all }

        init(_ records: RawRecords) {
            var text = FoldedText()
            let folder = TextFolder()
            for record in 0..<records.count { records.fold(record, into: &text, folder: folder) }
            self.text = text
        }
    }

    /// Reads the text fields of some records again, in their order.
    typealias Reader = ([Int]) -> RawRecords

    @inline(__always) private static var lookahead: Int { 12 }

    /// Empty in a column that keeps no text.
    private let text: FoldedText
    private let keepsText: Bool
    private let signatures: NameSignatures
    private let width: Int
    /// Empty when the items have no popularity.
    private let obscurity: [UInt32]
    private let rejections = Locked<Rejections?>(nil)

    /// - Parameters:
    ///   - live: The slots that `records` go in. The others have empty fields.
    ///   - keepsText: If not, each search folds again the records that the signatures let through.
    init(_ records: RawRecords, live: BitSet, slotCount: Int, keepsText: Bool) {
        var text = FoldedText()
        let folder = TextFolder()
        var (obscurity, next) = ([UInt32](), 0)
        for slot in 0..<slotCount {
            let isLive = live.contains(slot)
            if isLive {
                records.fold(next, into: &text, folder: folder)
            } else {
                for _ in 0..<records.width { text.append(units: []) }
            }
            if !records.obscurity.isEmpty { obscurity.append(isLive ? records.obscurity[next] : 0) }
            if isLive { next += 1 }
        }
        signatures = NameSignatures(text.all, records: slotCount, width: records.width)
        if !keepsText { text = FoldedText() }
        text.shrinkToFit()
        self.text = text
        (width, self.obscurity, self.keepsText) = (records.width, obscurity, keepsText)
    }

    /// Narrows `records` to those that match, and offers their ranks to the scan.
    func scan(_ records: inout BitSet, positions: Positions, with scan: inout NameScan, read: Reader) {
        let plan = scan.plan
        var rejected = knownRejections(for: plan.pattern)
        var found = signatures.candidates(among: records, for: plan, rejected: rejected)
        var unread = signatures.unproved(&found, for: plan, bar: scan.costToBeat)
        if plan.loneLetter != nil, scan.best.keepsFew, scan.costToBeat > Cost.wordStart {
            // The names that start with the letter are usually enough to spare reading the rest.
            let first = signatures.unproved(&found, for: plan, bar: Cost.wordStart)
            rank(first, of: &found, positions: positions, with: &scan, rejected: &rejected, read: read)
            unread = signatures.unproved(&found, for: plan, bar: scan.costToBeat).subtracting(first)
        }
        rank(unread, of: &found, positions: positions, with: &scan, rejected: &rejected, read: read)
        records = found.records
        if !rejected.isEmpty { rejections.withLock { $0 = Rejections(pattern: plan.pattern, words: rejected) } }
    }

    /// Reads some of the candidates, and removes those that do not match.
    private func rank(
        _ unread: BitSet, of found: inout NameSignatures.Candidates, positions: Positions, with scan: inout NameScan,
        rejected: inout [UInt64], read: Reader
    ) {
        let (ranker, wordCount, obscurity) = (scan.ranker, signatures.wordCount, obscurity)
        let hasPaths = !found.inFolders.isEmpty
        let count = forEach(unread, read: read) { record, fields in
            if let rank = ranker.rank(fields, inFolders: hasPaths ? found.termsInFolders(of: record) : 0) {
                return scan.best.offer(
                    rank.placed(at: positions[record], obscurity: obscurity.isEmpty ? 0 : obscurity[record]))
            }
            found.records.remove(record)
            guard let term = ranker.missingTerm else { return }
            if rejected.isEmpty { rejected = Array(repeating: 0, count: scan.plan.sieves.count * wordCount) }
            rejected[term &* wordCount &+ record >> 6] |= 1 << UInt64(record & 63)
        }
        scan.visited += count
        scan.best.raiseBar()
    }

    /// Calls `body` with the fields of each of `records`, and returns how many those are.
    @inline(__always)
    private func forEach(_ records: BitSet, read: Reader, _ body: (Int, Fields) -> Void) -> Int {
        let (members, width, keepsText) = (records.members, width, keepsText)
        if members.isEmpty { return 0 }
        let refolded = keepsText ? nil : Refolded(read(members))
        let all = refolded?.all ?? text.all
        // Waiting for memory takes longer than matching, so it is asked for ahead.
        if keepsText {
            for record in members { all.record(record, width: width).prefetchBounds() }
            for record in members.prefix(Self.lookahead) { all.record(record, width: width).prefetch() }
        }
        for index in members.indices {
            if keepsText, index &+ Self.lookahead < members.count {
                all.record(members[index &+ Self.lookahead], width: width).prefetch()
            }
            body(members[index], all.record(keepsText ? members[index] : index, width: width))
        }
        return withExtendedLifetime(refolded) { members.count }
    }

    /// The text fields of one record, which are valid for as long as the column is. The column must keep its text.
    func fields(of record: Int) -> Fields { text.all.record(record, width: width) }

    @inline(__always) func obscurity(of record: Int) -> UInt32 { obscurity.isEmpty ? 0 : obscurity[record] }

    /// Those of `records` in which one field, by itself, has every term.
    func records(among records: BitSet, matching plan: NamePlan, in field: Int, read: Reader) -> BitSet {
        let candidates = candidates(among: records, for: plan)
        var found = candidates
        let ranker = Ranker(plan.pattern, fieldRanks: [0])
        _ = forEach(candidates, read: read) { record, fields in
            if ranker.rank(fields.record(field, width: 1)) == nil { found.remove(record) }
        }
        return found
    }

    /// Those of `records` that the signatures cannot rule out for any term.
    func candidates(among records: BitSet, for plan: NamePlan) -> BitSet {
        signatures.candidates(among: records, for: plan).records
    }

    /// What the last keystroke's search proved about the terms of this one. It is empty if that is nothing.
    private func knownRejections(for pattern: Pattern) -> [UInt64] {
        let wordCount = signatures.wordCount
        var known: [UInt64] = []
        guard let last = rejections.withLock({ $0 }) else { return known }
        for (new, term) in pattern.terms.enumerated() {
            guard let old = last.pattern.terms.firstIndex(where: term.narrows) else { continue }
            if known.isEmpty { known = Array(repeating: 0, count: pattern.terms.count * wordCount) }
            known[new * wordCount..<(new + 1) * wordCount] = last.words[old * wordCount..<(old + 1) * wordCount]
        }
        return withExtendedLifetime(last) { known }
    }
}

extension Term {
    /// Whether every text that this matches is matched by `other` too.
    ///
    /// Typing on does not always narrow a search: a longer word is forgiven more typos.
    fileprivate func narrows(_ other: Term) -> Bool {
        guard units.holds(other.units, at: 0), forms.isEmpty, isLiteral || !other.isLiteral else { return false }
        if units.count == other.units.count { return isLiteral || tolerance == other.tolerance }
        // A number is never abbreviated or misspelt.
        return isLiteral || units.allSatisfy(\.isDigit)
            || (units.count == 2 && tolerance.typos == 0 && (other.maySound || !maySound))
    }
}
