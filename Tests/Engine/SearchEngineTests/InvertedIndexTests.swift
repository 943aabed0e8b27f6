import Testing

@testable import SearchEngine

/// The ways through an inverted index that pass over most of it, against reading all of it.
@Suite struct InvertedIndexTests {
    private func index(_ records: [[String]], weight: UInt8 = 1) -> InvertedIndex {
        var builder = InvertedIndexBuilder(slotCount: records.count, weights: [weight], bytes: 0)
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
                    found = []
                    for record in wanted.members {
                        guard let cursor = index.postings.cursor(of: word, in: record) else { continue }
                        index.postings.forEachPosition(at: cursor) { found.append([record, $0]) }
                    }
                    #expect(found == expected, "seed \(seed)")
                }
            }
        }
    }

    @Test(arguments: [1, 3, 4, 8, 128] as [UInt8])
    func aFrequencyIsItsUsesByTheirWeightUpToAByte(weight: UInt8) {
        let counts = [1, 0, 2, 3, 4, 5, 12, 13, 70, 300]
        let index = index(counts.map { Array(repeating: "a", count: $0) }, weight: weight)
        var (found, calls) = (counts.map { _ in 0 }, 0)
        index.postings.forEachFrequency(of: 0) { (found[$0], calls) = (found[$0] + $1, calls + 1) }
        #expect(found == counts.map { min($0 * Int(weight), 255) })
        #expect(calls == index.postings.frequencyCount(of: 0) && index.postings.recordCount(of: 0) == 9)
    }

    @Test func theLastRecordOfAFullSegmentIsFound() {
        let last = Postings.mostRecords - 1
        let notes = (0...last + 1).map { Note(id: $0, body: $0 < last ? "" : "otter otter otter otter holt") }
        #expect(SearchIndex(notes, schema: Note.schema).search("otter holt").map(\.item.id) == [last, last + 1])
    }

    @Test func everyWordThatStartsSoIsFound() {
        Fuzzing.forEachSeed(atLeast: 2) { samples, seed in
            func word() -> String {
                samples.pick(["", "", "abababab", "abababa", "жжж", "ꙁꙁ", String(repeating: "ab", count: 29)])
                    + (0..<samples.int(1...4)).map { _ in samples.pick(["a", "b", "s", "7", "ж", "ꙁ"]) }.joined()
            }
            let written = (0..<600).map { _ in word() }
            let index = index([written])
            let words = Set(written.map(TextFolder.units)).sorted { $0.lexicographicallyPrecedes($1) }
            #expect((0..<index.lexicon.count).map { index.lexicon.withText(of: $0) { Array($0) } } == words)
            let stems = words.map { FoldedText.with(units: $0, Stem.init) }
            for _ in 0..<60 {
                let text = TextFolder.units(of: word())
                let (length, stem) = (samples.int(1...text.count), samples.oneIn(2) ? nil : samples.pick(stems))
                var found: [[Int]] = []
                let run = index.lexicon.run(before: text, length: length)
                index.lexicon.forEachWord(startingWith: text, length: length, stem: stem, fromRun: run) {
                    word, shared, _ in found.append([word, shared])
                }
                let all = words.indices.map { [$0, zip(words[$0], text).prefix(while: ==).count] }
                let isNeeded = { (pair: [Int]) in stem == nil || stems[pair[0]] == stem || pair[1] == text.count }
                #expect(found.filter(isNeeded) == all.filter { $0[1] >= length && isNeeded($0) }, "seed \(seed)")
            }
        }
    }
}
