/// Keeps the best of the ranks that it is offered, without sorting the rest.
struct BestRanks: Sendable {
    /// Up to this many, picking out the best now and then costs less than sorting.
    @inline(__always) private static var mostPickedOut: Int { 200 }

    private let limit: Int
    private let room: Int
    private var ranks: [Rank] = []
    /// A rank that is no better than this cannot be among the best.
    private(set) var bar = Rank.worst
    /// How many of `ranks` there were when they were last put in order.
    private var sortedCount = 0

    init(limit: Int) {
        self.limit = limit
        room = limit < .max / 4 ? 2 * limit + 32 : .max
    }

    /// Whether the order of the offers makes no difference to the time.
    @inline(__always) var keepsFew: Bool { (1...Self.mostPickedOut).contains(limit) }

    /// Makes room for a number of offers, so that keeping them all copies none.
    mutating func expect(_ count: Int) { ranks.reserveCapacity(min(count, room)) }

    @inline(__always)
    mutating func offer(_ rank: Rank) {
        guard rank < bar else { return }
        if ranks.isEmpty, keepsFew { expect(room) }
        ranks.append(rank)
        if ranks.count >= room { keepsFew ? raiseBar() : trim() }
    }

    /// Makes the bar as hard to reach as the offers so far allow, where that is quick and there have been several.
    mutating func raiseBar() {
        guard keepsFew, ranks.count > limit + limit / 4 else { return }
        Rank.partition(&ranks, around: limit - 1)
        ranks.removeLast(ranks.count - limit)
        (bar, sortedCount) = (ranks[limit - 1], 0)
    }

    /// Puts the ranks in order and drops those past the limit.
    mutating func trim() {
        guard ranks.count != sortedCount else { return }
        raiseBar()
        Rank.sort(&ranks)
        if ranks.count > limit {
            bar = ranks[limit]
            ranks.removeLast(ranks.count - limit)
        }
        sortedCount = ranks.count
    }

    /// The best ranks of several stripes of records, best first.
    static func merge(_ stripes: [BestRanks]) -> [Rank] {
        var merged: [Rank] = []
        merged.reserveCapacity(min(stripes.reduce(0) { $0 + $1.ranks.count }, stripes.first?.limit ?? 0))
        forEachRun(of: stripes) { merged += $0 }
        return merged
    }

    /// Calls `body` with the same ranks, a run at a time.
    static func forEachRun(of stripes: [BestRanks], _ body: (ArraySlice<Rank>) throws -> Void) rethrows {
        let unsorted = stripes.reduce(0) { $0 + $1.ranks.count - $1.sortedCount }
        // A stripe's ranks fit in a core's cache, where they sort several times as fast.
        let sorted = Stripes.map(stripes.count, grain: unsorted > 4_096 ? 1 : .max / 2) { run in
            run.map { index in
                var stripe = stripes[index]
                stripe.trim()
                return stripe.ranks
            }
        }.flatMap { $0 }
        var wanted = min(sorted.reduce(0) { $0 + $1.count }, stripes.first?.limit ?? 0)
        var taken = sorted.map { _ in 0 }
        while wanted > 0 {
            // Many ranks differ only in position, so the best stripe usually has a long run before the next one's turn.
            var (leader, first, second) = (0, Rank.worst, Rank.worst)
            for stripe in sorted.indices where taken[stripe] < sorted[stripe].count {
                let head = sorted[stripe][taken[stripe]]
                if head < first { (leader, first, second) = (stripe, head, first) } else { second = min(second, head) }
            }
            let run = sorted[leader][taken[leader]...].prefix(wanted).prefix { $0 <= second }
            try body(run)
            taken[leader] += run.count
            wanted -= run.count
        }
    }
}
