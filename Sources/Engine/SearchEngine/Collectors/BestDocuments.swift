/// Keeps the documents that a page needs, and those that reranking could move onto it.
///
/// No bonus lifts a document that lacks a word above one that has them all. So the first kind are of no use once the
/// second fill the page.
struct BestDocuments: Sendable {
    private let limit: Int
    private var (complete, partial): (BestRanks, BestRanks)
    private var completeCount = 0

    /// - Parameter mayLiftPartial: Whether a document that lacks a word can earn a bonus.
    init(limit: Int, mayLiftPartial: Bool) {
        let reranked = limit == 0 ? 0 : max(limit, Scoring.rerankedCount)
        self.limit = limit
        (complete, partial) = (BestRanks(limit: reranked), BestRanks(limit: mayLiftPartial ? reranked : limit))
    }

    /// A rank that is no better than this, before it is placed, is not needed.
    @inline(__always)
    var bar: Rank {
        completeCount < limit ? partial.bar : min(complete.bar, Rank(missing: 0, score: 0).placed(at: 1, obscurity: 0))
    }

    @inline(__always)
    mutating func offer(_ rank: Rank) {
        guard rank.missing == 0 else { return partial.offer(rank) }
        complete.offer(rank)
        completeCount &+= 1
    }

    mutating func raiseBar() { completeCount < limit ? partial.raiseBar() : complete.raiseBar() }

    /// The ranks that several stripes of records have kept, best first.
    static func merge(_ stripes: [BestDocuments]) -> [Rank] {
        let complete = BestRanks.merge(stripes.map { $0.complete })
        guard let limit = stripes.first?.limit, complete.count < limit else { return complete }
        return complete + BestRanks.merge(stripes.map { $0.partial })
    }
}
