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

    @Test(arguments: [["a", "b", "s", "7", "ж", "ꙁ"], ["ba", "ron", "t", "e", "s", "ing", "ed", "y", "ra"]])
    func everyFormAndCompletionOfAWordIsFound(endings: [String]) {
        Fuzzing.forEachSeed(atLeast: 3) { samples, seed in
            func word() -> String {
                samples.pick(["", "", "abababab", "abababa", "жжж", "ꙁꙁ", String(repeating: "ab", count: 23)])
                    + (0..<samples.int(1...4)).map { _ in samples.pick(endings) }.joined()
            }
            let foreign = ["der", "und", "nicht", "eine", "ist"] + (0..<samples.pick([0, 12])).map { _ in word() }
            let records = [(0..<1_500).map { _ in word() }, foreign]
            let index = index(records)
            #expect(index.layout.foreign.members == [1])
            let words = Set(records.joined().map(TextFolder.units)).sorted { $0.lexicographicallyPrecedes($1) }
            #expect((0..<index.lexicon.count).map { index.lexicon.withText(of: $0) { Array($0) } } == words)
            let foreignWords = Set(foreign.map(TextFolder.units))
            for _ in 0..<50 {
                let text = samples.oneIn(3) ? String(word().prefix(samples.int(1...9))) : word()
                var typed = FoldedText.with(text) { QueryWord.tokens(in: $0, isExact: samples.oneIn(5))[0] }
                typed.spellings[0].isUnfinished = samples.oneIn(2)
                let expected = words.indices.compactMap { place -> String? in
                    guard words[place].starts(with: typed.typed.prefix(1)),
                        let relation = FoldedText.with(units: words[place], typed.relation),
                        relation != .sameStart || foreignWords.contains(words[place])
                    else { return nil }
                    return "\(place) \(relation)"
                }
                #expect(index.forms(of: typed).map { "\($0.word) \($0.relation)" } == expected, "\(text), seed \(seed)")
            }
        }
    }

    @Test(arguments: ["walk", "transplant"], 40..<56)
    func longerWordsAreFoundFarFromTheirStem(stem: String, between: Int) {
        let (others, longer) = ((0..<between).map { "\(stem)a\($0)" }, (0..<40).map { "\(stem)ing\($0)" })
        let index = index([[stem] + others + longer + (0..<40).map { "\(stem)z\($0)" }])
        let forms = index.forms(of: QueryWord.words(in: stem + "ing", amongForeign: false)[0])
        #expect(forms.map(\.relation) == [.sameStem] + longer.map { _ in .completion })
    }
}
