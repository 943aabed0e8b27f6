import Testing

@testable import SearchEngine

@Suite struct BestRanksTests {
    @Test(arguments: [1, 2, 50, 200, 201, 5_000])
    func theBestAreThoseThatSortingPutsFirst(limit: Int) {
        Fuzzing.forEachSeed(atLeast: 2) { samples, seed in
            let ranks = (0..<1_500).map { position in
                Rank(cost: samples.int(0...3), field: 0, shape: .other, length: samples.int(1...4))
                    .placed(at: position, obscurity: 0)
            }
            let sorted = ranks.sorted()
            for order in [ranks, sorted, sorted.reversed()] {
                var best = BestRanks(limit: limit)
                for rank in order {
                    best.offer(rank)
                    if samples.oneIn(40) { best.raiseBar() }
                }
                #expect(BestRanks.merge([best]) == Array(sorted.prefix(limit)), "seed \(seed)")
            }
        }
    }

    @Test func theFirstLetterReadsOnlyTheNamesThatStartWithItWhenTheyFillThePage() {
        let names = (0..<400).map { $0 % 4 == 0 ? "Alba \($0)" : "Bala \($0)" }
        let snapshot = SearchIndex(names).snapshot
        let (few, many) = (
            snapshot.matches(SearchQuery("a"), limit: 10), snapshot.matches(SearchQuery("a"), limit: 150)
        )
        #expect(few.visited == 100 && few.count == 400)
        #expect(
            many.visited == 400 && many.ranks == snapshot.matches(SearchQuery("a"), limit: 400).ranks?.dropLast(250))
    }
}
