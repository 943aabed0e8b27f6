import Testing

@testable import SearchEngine

/// The ways through an inverted index that pass over most of it, against reading all of it.
@Suite struct InvertedIndexTests {
    private func index(_ records: [[String]]) -> InvertedIndex {
        var builder = InvertedIndexBuilder(slotCount: records.count, weights: [1], bytes: 0)
        for (slot, words) in records.enumerated() {
            builder.add(Array(words.joined(separator: " ").utf8), field: 0, slot: slot)
        }
        return InvertedIndex(builder)
    }

    @Test func aWordsPlacesAreFoundAmongFewRecordsOrMany() {
        Fuzzing.forEachSeed(atLeast: 3) { samples, seed in
            let words = ["a", "b", "c"]
            let records = (0..<samples.pick([64, 65, 900])).map { _ in
                ["a"]
                    + (0..<(samples.oneIn(90) ? 400 : samples.int(0...3))).map { _ in
                        samples.oneIn(80) ? "c" : samples.pick(["a", "b"])
                    }
            }
            let index = index(records)
            for word in 0..<index.lexicon.count {
                for rarity in [1, 3, 40, 300] {
                    var (wanted, found) = (BitSet(capacity: records.count), [[Int]]())
                    for record in records.indices where samples.oneIn(rarity) { wanted.insert(record) }
                    index.postings.forEachPosition(of: word, among: wanted) { found.append([$0, $1]) }
                    let expected = wanted.members.flatMap { record in
                        records[record].indices.filter { records[record][$0] == words[word] }.map { [record, $0] }
                    }
                    #expect(found == expected, "seed \(seed)")
                }
            }
        }
    }

    @Test func everyWordThatStartsSoIsFound() {
        Fuzzing.forEachSeed(atLeast: 2) { samples, seed in
            func word() -> String {
                samples.pick(["", "", "abababab", "abababa", "жжж", "ꙁꙁ"])
                    + (0..<samples.int(1...4)).map { _ in samples.pick(["a", "b", "7", "ж", "ꙁ"]) }.joined()
            }
            let index = index([(0..<600).map { _ in word() }])
            for _ in 0..<60 {
                let text = TextFolder.units(of: word())
                let length = samples.int(1...text.count)
                var found: [[Int]] = []
                let start = index.lexicon.start(before: text, length: length)
                index.lexicon.forEachWord(startingWith: text, length: length, from: start) { word, shared, _ in
                    found.append([word, shared])
                }
                let all = (0..<index.lexicon.count).map { [$0, index.lexicon[$0].sharedLength(with: text)] }
                #expect(found == all.filter { $0[1] >= length }, "seed \(seed)")
            }
        }
    }
}
