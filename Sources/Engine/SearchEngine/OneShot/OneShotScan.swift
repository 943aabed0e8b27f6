/// Ranks records one at a time as they are folded, for a search that has no index. Each thread uses its own.
struct OneShotScan: ~Copyable {
    private let folder = TextFolder()
    private var text = FoldedText()
    private let ranker: Ranker
    private let probe: Probe
    private let isRanked: Bool
    var best: BestRanks

    init(_ pattern: Pattern, fieldRanks: [Int], limit: Int) {
        ranker = Ranker(pattern, fieldRanks: fieldRanks)
        probe = Probe(pattern)
        isRanked = !pattern.terms.isEmpty
        best = BestRanks(limit: limit)
    }

    /// - Parameter records: May be `nil` if the pattern is empty, and so needs no text.
    mutating func offer(_ records: RawRecords?, positions: [Int]) {
        let obscurity = isRanked ? records?.obscurity ?? [] : []
        for record in positions.indices {
            text.removeAll()
            records?.fold(record, into: &text, folder: folder)
            offerText(position: positions[record], obscurity: obscurity.isEmpty ? 0 : obscurity[record])
        }
    }

    /// - Parameter slack: How many bytes after `line` may be read too.
    @inline(__always)
    mutating func offer(line: UnsafeBufferPointer<UInt8>, slack: Int, position: Int) {
        guard line.count &+ slack < Probe.reach || probe.mayMatch(unfolded: line) else { return }
        text.removeAll()
        text.append(name: line, slack: slack, folder: folder)
        offerText(position: position, obscurity: 0)
    }

    @inline(__always)
    private mutating func offerText(position: Int, obscurity: UInt32) {
        guard probe.mayMatch(text.all), let rank = ranker.rank(text.all) else { return }
        best.offer(rank.placed(at: position, obscurity: obscurity))
    }
}
