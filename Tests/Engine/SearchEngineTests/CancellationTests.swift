import Testing

@testable import SearchEngine

@Suite struct CancellationTests {
    /// An index of many segments, whose facet counts its reads and cancels the reading task at the first.
    private struct Towns {
        let reads = Locked(0)
        let task = Locked<Task<Void, any Error>?>(nil)
        let index: SearchIndex<Int>

        init() {
            let schema = SearchSchema<Int> { [reads, task] in
                $0.text("name") { "Lima \($0)" }
                $0.facet("country") { (_: Int) in
                    reads.withLock { $0 += 1 }
                    task.withLock { $0 }?.cancel()
                    return "Peru"
                }
            }
            index = SearchIndex(0..<4_000, schema: schema, limits: SegmentLimits(items: 2))
        }
    }

    private static let query = SearchQuery("liam", filters: [.value("Peru", in: "country")])
    private static let requests: [String: @Sendable (SearchIndex<Int>) async throws -> Void] = [
        "results": { _ = try await $0.results(for: query, limit: 10) },
        "completions": { _ = try await $0.complete(query, limit: 10) },
        "counts": { _ = try await $0.countValues(of: "country", for: SearchQuery(), startingWith: "", limit: 10) },
        "correction": { _ = try await $0.respell(query) },
    ]

    @Test(arguments: requests.keys.sorted())
    func workThatHasBegunStopsWhenItIsCancelled(name: String) async throws {
        let (towns, request) = (Towns(), try #require(Self.requests[name]))
        let task = towns.task.withLock { task in
            let begun = Task { try await request(towns.index) }
            task = begun
            return begun
        }
        await #expect(throws: CancellationError.self) { try await task.value }
        // Each core finishes the segment that it is in.
        #expect((1..<1_000).contains(towns.reads.withLock { $0 }))
    }

    @Test func aRepeatedWordIsMatchedOnce() {
        let text = String(repeating: "a ", count: 500)
        let pattern = Pattern(SearchQuery(text))
        #expect(pattern.terms.count == 1 && QueryWord.words(in: text, amongForeign: false).count == 1)
        #expect(SearchIndex(["a b", "c"]).search(text).items == ["a b"])
    }
}
