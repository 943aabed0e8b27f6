import Testing

@testable import SearchEngine

/// The tuned paths against the plain reference, on prose. `SEARCHABLE_FUZZ_SECONDS` makes them try more seeds.
@Suite struct PropertyTests {
    private func positions(_ results: SearchResults<some Any>) -> [Int] { results.compactMap(\.id.position) }

    @Test func theIndexAndTheOneShotPathRankAsTheReferenceDoes() {
        Fuzzing.forEachSeed(atLeast: 4) { samples, seed in
            samples.isProse = true
            let places = (0..<70).map { _ in samples.place() }
            let index = SearchIndex(places, schema: Place.schema, limits: .init(items: samples.pick([5, 66, 2_048])))
            for _ in 0..<30 {
                let query = samples.query(for: places)
                let expected = ReferenceRanker(query).rank(places)
                #expect(positions(index.search(query)) == expected, "seed \(seed), \(query)")
                #expect(query.rank(places, schema: Place.schema) == expected, "seed \(seed), \(query)")

                let (limit, offset) = (samples.int(0...4), samples.int(0...3))
                let page = index.search(query, limit: limit, offset: offset)
                #expect(positions(page) == Array(expected.dropFirst(offset).prefix(limit)), "seed \(seed), \(query)")
                #expect(page.totalCount == expected.count, "seed \(seed), \(query)")
            }
        }
    }

    @Test func whatEarlierKeystrokesFoundNeverChangesTheAnswer() {
        Fuzzing.forEachSeed(atLeast: 3) { samples, seed in
            samples.isProse = true
            let places = (0..<50).map { _ in samples.place() }
            let index = SearchIndex(places, schema: Place.schema, limits: .init(items: 20))
            for _ in 0..<4 {
                var query = samples.query(for: places)
                let text = query.terms.joined(separator: " ").prefix(12)
                for length in Array(0...text.count) + [text.count / 2] {
                    query.terms = SearchQuery(String(text.prefix(length))).terms
                    #expect(
                        positions(index.search(query)) == ReferenceRanker(query).rank(places), "seed \(seed), \(query)")
                }
            }
        }
    }

    @Test func aMuchEditedIndexAnswersAsAFreshOneWould() {
        Fuzzing.forEachSeed(atLeast: 3) { samples, seed in
            samples.isProse = true
            var model = (0..<20).map { (position: $0, place: samples.place()) }
            let index = SearchIndex(
                model.map(\.place), schema: Place.schema, limits: .init(items: samples.pick([7, 70])))
            var next = model.count
            for step in 0..<120 {
                let (at, place) = (samples.int(0...model.count - 1), samples.place())
                switch samples.int(0...3) {
                case 0:
                    #expect(index.update(SearchID(position: model[at].position), to: place) == model[at].place)
                    model[at].place = place
                case 1 where model.count > 1:
                    #expect(index.remove(SearchID(position: model[at].position)) == model[at].place)
                    model.remove(at: at)
                case 2:
                    #expect(index.insert(place).position == next)
                    model.append((next, place))
                    next += 1
                default:
                    index.append(contentsOf: [place, place])
                    model += [(next, place), (next + 1, place)]
                    next += 2
                }
                guard step % 6 == 0 else { continue }
                let query = samples.query(for: model.map(\.place))
                let expected = ReferenceRanker(query).rank(model.map(\.place)).map { model[$0] }
                let results = index.search(query)
                #expect(positions(results) == expected.map(\.position), "seed \(seed), \(query)")
                #expect(results.items == expected.map(\.place))
                #expect(index.count == model.count)
            }
        }
    }

    @Test func linesRankAsAnIndexOfThemDoesAndAPageIsTheHeadOfTheWholeList() {
        Fuzzing.forEachSeed(atLeast: 1) { samples, seed in
            // Enough text for several stripes, and enough matches for the radix sort.
            let lines = (0..<4_500).map { _ in samples.text() }
            let (index, bytes) = (SearchIndex(lines), Array((lines.joined(separator: "\n") + "\n").utf8))
            for text in ["", "s", "k", "ta"] + (0..<5).map({ _ in samples.typed(for: samples.pick(lines)) }) {
                var ranked: [String] = []
                bytes.withUnsafeBytes { bytes in
                    SearchQuery(text).rankLines(in: bytes) { ranked.append(String(decoding: $0, as: UTF8.self)) }
                }
                #expect(index.search(text).items == ranked, "seed \(seed), \(text)")
                let page = index.search(text, limit: 7)
                #expect(
                    page.items == Array(ranked.prefix(7)) && page.totalCount == ranked.count, "seed \(seed), \(text)")
            }
        }
    }

    @Test func everyHitHighlightsWholeCharactersInOrder() {
        Fuzzing.forEachSeed(atLeast: 2) { samples, seed in
            let texts = (0..<60).map { _ in samples.text() }
            let index = SearchIndex(texts)
            for _ in 0..<30 {
                let query = SearchQuery(samples.typed(for: samples.pick(texts)))
                for hit in index.search(query, limit: 5) where !query.isEmpty {
                    let edges = hit.ranges.flatMap { [$0.lowerBound, $0.upperBound] }
                    #expect(!edges.isEmpty, "seed \(seed), \(query), \(hit.item)")
                    #expect(
                        edges == (hit.item.indices + [hit.item.endIndex]).filter(edges.contains),
                        "seed \(seed), \(query)")
                }
                if let corrected = index.correction(for: query) {
                    #expect(index.search(corrected, limit: 0).totalCount > 0, "seed \(seed), \(query)")
                }
            }
        }
    }

    @Test func sortingByBytesAgreesWithSortingByComparison() {
        var samples = Samples(seed: 1)
        var ranks = (0..<1_000).map { position in
            Rank(
                cost: samples.pick([0, 2, 300]), field: samples.int(0...1), shape: .words,
                length: samples.pick([3, 4, 999])
            )
            .placed(at: position, obscurity: Rank.obscurity(popularity: samples.pick([-2, 0, 0.5, 1e9])))
        }
        let expected = ranks.sorted()
        Rank.sort(&ranks)
        #expect(ranks == expected)
    }
}
