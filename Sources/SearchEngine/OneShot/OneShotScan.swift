/// Ranks records one at a time as they are folded, for a search that has no index. Each thread uses its own.
struct OneShotScan: ~Copyable {
    private let folder = Folder()
    private var text = FoldedText()
    private var ranker: Ranker
    /// The longest term, which most records fail.
    private let probe: Term?
    private let wrongLetters: Int
    private let typos: Int
    private(set) var best: BestRanks

    init(_ pattern: Pattern, fieldRanks: [Int], limit: Int) {
        ranker = Ranker(pattern, fieldRanks: fieldRanks)
        probe = pattern.terms.first
        wrongLetters = max(probe?.tolerance.wrongLetters ?? 0, pattern.wholeQuery?.tolerance.wrongLetters ?? 0)
        typos = max(probe?.tolerance.typos ?? 0, pattern.wholeQuery?.tolerance.typos ?? 0)
        best = BestRanks(limit: limit)
    }

    /// - Parameter records: May be `nil` if the pattern is empty, and so needs no text.
    mutating func offer(_ records: RawRecords?, positions: [Int]) {
        let obscurity = probe == nil ? [] : records?.obscurity ?? []
        for record in positions.indices {
            text.removeAll()
            records?.fold(record, into: &text, folder: folder)
            offerText(position: positions[record], obscurity: obscurity.isEmpty ? 0 : obscurity[record])
        }
    }

    /// - Parameter slack: How many bytes after `line` may be read too.
    @inline(__always)
    mutating func offer(line: UnsafeBufferPointer<UInt8>, slack: Int, position: Int) {
        text.removeAll()
        text.append(line, slack: slack, folder: folder)
        offerText(position: position, obscurity: 0)
    }

    @inline(__always)
    private mutating func offerText(position: Int, obscurity: UInt32) {
        guard mayMatch(text.all.joined), let rank = ranker.rank(text.all) else { return }
        best.offer(rank.placed(at: position, obscurity: obscurity))
    }

    /// A quick test of a short record. Only a wrong letter can be absent, and no typo parts more than two pairs.
    @inline(__always)
    private func mayMatch(_ text: Units) -> Bool {
        guard let term = probe?.units, text.count <= 64 else { return true }
        if text.count == 0 { return false }
        var (absentLetters, absentPairs, index) = (0, -1, 0)
        var previous: UInt64 = 0
        while index < term.count {
            let letter = text.positions(of: term[index])
            absentLetters &+= letter == 0 ? 1 : 0
            absentPairs &+= letter & (previous &<< 1 | previous &>> 1) == 0 ? 1 : 0
            previous = letter
            index &+= 1
        }
        return absentLetters == 0 || (absentLetters <= wrongLetters && absentPairs <= 2 &* typos)
    }
}
