/// Keeps the best of the ranks that it is offered, without sorting the rest.
struct BestRanks: Sendable {
    /// Up to this many, putting each rank in its place costs less than sorting now and then.
    @inline(__always) private static var mostKeptInOrder: Int { 64 }

    private let limit: Int
    private let room: Int
    private var ranks: [Rank] = []
    /// A rank that is no better than this cannot be among the best.
    private(set) var bar = Rank.worst

    init(limit: Int) {
        self.limit = limit
        room = limit < .max / 4 ? 2 * limit + 32 : .max
    }

    @inline(__always)
    mutating func offer(_ rank: Rank) {
        guard rank < bar else { return }
        if (1...Self.mostKeptInOrder).contains(limit) { return insert(rank) }
        ranks.append(rank)
        if ranks.count >= room { trim() }
    }

    private mutating func insert(_ rank: Rank) {
        if ranks.isEmpty { ranks.reserveCapacity(limit) }
        if ranks.count < limit { ranks.append(rank) }
        // Each step of a binary search would be a branch that cannot be foreseen.
        ranks.withUnsafeMutableBufferPointer { ranks in
            var place = ranks.count &- 1
            while place > 0, rank < ranks[place &- 1] {
                ranks[place] = ranks[place &- 1]
                place &-= 1
            }
            ranks[place] = rank
        }
        if ranks.count == limit { bar = ranks[limit - 1] }
    }

    private mutating func trim() {
        Rank.sort(&ranks)
        guard ranks.count > limit else { return }
        bar = ranks[limit]
        ranks.removeLast(ranks.count - limit)
    }

    /// The best ranks of consecutive stripes of records, best first.
    static func merge(_ stripes: consuming [BestRanks]) -> [Rank] {
        var all = BestRanks(limit: stripes.first?.limit ?? 0)
        all.ranks.reserveCapacity(stripes.reduce(0) { $0 + $1.ranks.count })
        stripes.reverse()
        while let stripe = stripes.popLast() { all.ranks += stripe.ranks }
        all.trim()
        return all.ranks
    }
}
