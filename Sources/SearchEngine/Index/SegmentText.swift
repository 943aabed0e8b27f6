/// The folded text of one segment, and the scan of it. Only `rejections` changes, under its lock, so threads may share it.
final class SegmentText: @unchecked Sendable {
    /// The records that the last search found to lack each of its terms.
    private struct Rejections {
        var pattern: Pattern
        /// One set after another, in the order of the terms.
        var words: [UInt64]
    }

    private let text: FoldedText
    private let signatures: Signatures
    private let width: Int
    /// Empty when the items have no popularity.
    private let obscurity: [UInt32]
    private let rejections = Locked<Rejections?>(nil)

    init(_ text: consuming FoldedText, records: Int, width: Int, obscurity: [UInt32]) {
        text.shrinkToFit()
        signatures = Signatures(text.all, records: records, width: width)
        self.text = text
        self.width = width
        self.obscurity = obscurity
    }

    /// Narrows `records` to those that match, and offers their ranks to `best`.
    ///
    /// - Parameter base: The position in the index of the segment's first record.
    /// - Returns: How many records had to be read.
    func scan(_ records: inout BitSet, plan: SearchPlan, base: Int, ranker: inout Ranker, best: inout BestRanks) -> Int
    {
        let (all, wordCount, sieves) = (text.all, signatures.wordCount, plan.sieves)
        var rejected = knownRejections(for: plan.pattern)
        var (word, visited) = (0, 0)
        while word < wordCount {
            var (candidates, term) = (records.words[word], 0)
            while term < sieves.count, candidates != 0 {
                candidates &= sieves[term].candidates(in: signatures, word: word) & ~rejected[term &* wordCount &+ word]
                term &+= 1
            }
            if let whole = plan.wholeQuerySieve {
                candidates |= records.words[word] & whole.candidates(in: signatures, word: word)
            }
            var matches: UInt64 = 0
            if let letter = plan.loneLetter, best.bar.cost == Cost.wordStart {
                // The planes prove these matches, and that they are inside words and so too poor to rank.
                matches = candidates & ~signatures[Signatures.Plane.initial(letter), word]
                candidates &= ~matches
            }
            visited &+= candidates.nonzeroBitCount
            while let offset = candidates.popLowestBit() {
                let (record, bit) = (word &* 64 &+ offset, UInt64(1) &<< UInt64(truncatingIfNeeded: offset))
                if let rank = ranker.rank(all.record(record, width: width)) {
                    matches |= bit
                    best.offer(rank.placed(at: base &+ record, obscurity: obscurity.isEmpty ? 0 : obscurity[record]))
                } else if let term = ranker.missingTerm {
                    rejected[term &* wordCount &+ word] |= bit
                }
            }
            records.words[word] = matches
            word &+= 1
        }
        rejections.withLock { $0 = Rejections(pattern: plan.pattern, words: rejected) }
        return visited
    }

    /// What the last keystroke's search proved about the terms of this one.
    private func knownRejections(for pattern: Pattern) -> [UInt64] {
        let wordCount = signatures.wordCount
        var known = [UInt64](repeating: 0, count: pattern.terms.count * wordCount)
        guard let last = rejections.withLock({ $0 }) else { return known }
        for (new, term) in pattern.terms.enumerated() {
            guard let old = last.pattern.terms.firstIndex(where: term.narrows) else { continue }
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
        guard units.holds(other.units, at: 0), !mayAbbreviate || other.mayAbbreviate || other.units.count == 1 else {
            return false
        }
        return tolerance.typos == 0 || (units.count == other.units.count && tolerance == other.tolerance)
    }
}
