/// Ranks records one at a time as they are folded, for a search that has no index. Each thread uses its own.
struct OneShotScan: ~Copyable {
    /// What a term needs of a record's letters.
    private struct Need: BitwiseCopyable {
        var letters: UInt64
        var mayLack: Int

        init(_ term: Term) { (letters, mayLack) = (OneShotScan.letters(of: term.units), term.tolerance.wrongLetters) }

        @inline(__always)
        func isMet(by present: UInt64) -> Bool {
            var lacking = letters & ~present
            var spare = mayLack
            while spare > 0 {
                lacking &= lacking &- 1
                spare &-= 1
            }
            return lacking == 0
        }
    }

    private var ranker: Ranker
    private let needs: Storage<Need>
    private let wholeQueryNeed: Need?
    private(set) var best: BestRanks

    init(_ pattern: Pattern, fieldRanks: [Int], limit: Int) {
        ranker = Ranker(pattern, fieldRanks: fieldRanks)
        needs = Storage(pattern.terms.map(Need.init))
        wholeQueryNeed = pattern.wholeQuery.map(Need.init)
        best = BestRanks(limit: limit)
    }

    @inline(__always)
    mutating func offer(_ record: Fields, position: Int, obscurity: () -> UInt32) {
        let present = Self.letters(of: record.joined)
        var index = 0
        while index < needs.count, needs.base[index].isMet(by: present) { index &+= 1 }
        guard index == needs.count || wholeQueryNeed?.isMet(by: present) == true, let rank = ranker.rank(record) else {
            return
        }
        best.offer(rank.placed(at: position, obscurity: needs.count == 0 ? 0 : obscurity()))
    }

    @inline(__always)
    private static func letters(of text: Units) -> UInt64 {
        var (letters, position): (UInt64, Int) = (0, 0)
        while position < text.count {
            letters |= 1 &<< UInt64(truncatingIfNeeded: Signatures.Plane.letter(text[position]))
            position &+= 1
        }
        return letters
    }
}
