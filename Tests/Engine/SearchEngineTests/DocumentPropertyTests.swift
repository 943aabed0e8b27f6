import Testing

@testable import SearchEngine

/// An index of documents against the plain reference. `SEARCHABLE_FUZZ_SECONDS` makes these try more seeds.
@Suite struct DocumentPropertyTests {
    /// Makes one random change to both an index and a list of its notes.
    private static func change(_ index: SearchIndex<Note>, _ notes: inout [Note], _ samples: inout Samples) {
        let (at, nextID) = (samples.int(0...notes.count - 1), index.snapshot.endPosition)
        switch samples.int(0...9) {
        case 0...4:
            notes[at] = samples.note(id: notes[at].id)
            index.upsert(notes[at])
        case 5...7 where notes.count > 5:
            #expect(index.remove(id: notes[at].id) == notes.remove(at: at))
        default:
            let more = (0..<samples.pick([1, 1, 1, 4])).map { samples.note(id: nextID + $0) }
            notes += more
            index.append(contentsOf: more)
        }
    }

    @Test func aChangingIndexAnswersAsTheReferenceDoes() {
        Fuzzing.forEachSeed(atLeast: 3) { samples, seed in
            var notes = (0..<(seed % 3 == 0 ? 70 : 20)).map { samples.note(id: $0) }
            let limits = SegmentLimits(items: samples.pick([4, 16, 200]), bytes: samples.pick([600, 100_000]))
            let index = SearchIndex(notes, schema: Note.schema, limits: limits)
            for _ in 0..<6 {
                for _ in 0..<samples.int(1...25) { Self.change(index, &notes, &samples) }
                let reference = ReferenceDocuments(notes)
                for _ in 0..<6 {
                    let query = samples.query(for: notes)
                    guard let expected = reference.search(query)?.map(\.id) else { continue }
                    #expect(index.search(query).map(\.item.id) == expected, "seed \(seed), \(query)")
                    let (limit, offset) = (samples.int(0...4), samples.int(0...3))
                    let page = index.search(query, limit: limit, offset: offset)
                    #expect(
                        page.map(\.item.id) == Array(expected.dropFirst(offset).prefix(limit)), "seed \(seed), \(query)"
                    )
                    #expect(page.totalCount == expected.count && page.allSatisfy { $0.id.position == $0.item.id })
                    if samples.oneIn(4) {
                        #expect(
                            query.rank(notes, schema: Note.schema).map { notes[$0].id } == expected,
                            "seed \(seed), \(query)")
                    }
                }
                #expect(index.search("").items == notes)
            }
        }
    }

    /// With this many matches, records that cannot rank are passed over.
    @Test func aPageOfManyDocumentsIsTheHeadOfTheWholeList() {
        Fuzzing.forEachSeed(atLeast: 1) { samples, seed in
            let notes = (0..<700).map { Note(id: $0, body: samples.prose(words: 8)) }
            let index = SearchIndex(notes, schema: Note.schema, limits: SegmentLimits(items: 300))
            for _ in 0..<25 {
                let query = samples.query(for: notes)
                let (all, page) = (index.search(query), index.search(query, limit: samples.pick([10, 70])))
                #expect(page.map(\.id) == all.prefix(page.count).map(\.id), "seed \(seed), \(query)")
                #expect(page.totalCount == all.count, "seed \(seed), \(query)")
            }
        }
    }

    /// Some words are in most documents and some in few, some documents are brief, and words come in bursts.
    @Test func pagesAmongManyDocumentsAreThoseOfTheReference() {
        Fuzzing.forEachSeed(atLeast: 1) { samples, seed in
            let words = ["river", "rivers", "otter", "holt", "fishing", "fish", "reed", "weir", "heron", "mill", "eel"]
            func word() -> String { words[samples.int(0...samples.int(0...samples.int(0...words.count - 1)))] }
            let notes = (0..<1_400).map { id in
                let bursts = (0..<samples.pick([1, 3, 3, 4, 4, 5])).map { _ in
                    String(repeating: word() + " ", count: samples.pick([1, 1, 1, 1, 2, 6]))
                }
                return Note(id: id, body: bursts.joined())
            }
            let index = SearchIndex(notes, schema: Note.schema, limits: SegmentLimits(items: 800))
            let reference = ReferenceDocuments(notes)
            for count in [1, 1, 2, 2, 3, 5] {
                let query = SearchQuery(terms: (0..<count).map { _ in samples.pick(words) })
                let expected = reference.search(query) ?? []
                for limit in [1, 10, 50, 90] {
                    let page = index.search(query, limit: limit)
                    #expect(page.map(\.item.id) == expected.prefix(limit).map(\.id), "seed \(seed), \(query)")
                    #expect(page.totalCount == expected.count, "seed \(seed), \(query)")
                }
            }
        }
    }

    @Test(arguments: [1, 4]) func aBriefDocumentThatUsesAWordOnceIsNotPassedOver(spacing: Int) {
        let filler = String(repeating: " reed", count: 10)
        let notes = (0..<1_500).map { Note(id: $0, body: ($0 % spacing == 0 ? "otter otter" : "eel eel") + filler) }
        let index = SearchIndex(notes + [Note(id: -1, body: "otter")], schema: Note.schema)
        #expect(index.search("otter", limit: 2).map(\.item.id) == [-1, 0])
    }

    @Test func searchesBesideChangesEachSeeOneMoment() async throws {
        var samples = Samples(seed: 9)
        let first = (0..<16).map { samples.note(id: $0) }
        let index = SearchIndex(first, schema: Note.schema, limits: SegmentLimits(items: 6))
        let history = Locked([index.snapshot.revision: first])
        let queries = (0..<24).map { _ in samples.query(for: first) }
        let seen = await withTaskGroup(of: [(Int, SearchQuery, [Note])].self) { [samples] group in
            group.addTask {
                var (notes, samples) = (first, samples)
                for _ in 0..<150 {
                    Self.change(index, &notes, &samples)
                    history.withLock { $0[index.snapshot.revision] = notes }
                    await Task.yield()
                }
                return []
            }
            for query in queries {
                group.addTask {
                    await Task.yield()
                    let snapshot = index.snapshot
                    await Task.yield()
                    let results = snapshot.results(for: query, limit: nil, offset: 0) {
                        snapshot.matches(query, limit: $0)
                    }
                    return [(snapshot.revision, query, results.items)]
                }
            }
            return await group.reduce([], +)
        }
        for (revision, query, found) in seen {
            let notes = try #require(history.withLock { $0[revision] })
            if let expected = ReferenceDocuments(notes).search(query) { #expect(found == expected, "\(query)") }
        }
    }

    @Test func aSnippetIsShortAndMarksWholeCharactersOfItsOwnText() {
        Fuzzing.forEachSeed(atLeast: 2) { samples, seed in
            let notes = (0..<15).map { samples.note(id: $0) }
            let index = SearchIndex(notes, schema: Note.schema)
            for _ in 0..<20 {
                let (query, length) = (samples.query(for: notes), samples.pick([0, 1, 3, 12, 40, 300]))
                for hit in index.search(query, limit: 3) {
                    guard let snippet = hit.snippet(in: "body", length: length) else { return #expect(Bool(false)) }
                    let flat = hit.item.body.split(whereSeparator: \.isWhitespace).joined(separator: " ")
                    let passage = snippet.text.filter { $0 != "…" }
                    #expect(
                        snippet.text.count <= length && (passage.isEmpty || flat.contains(passage)),
                        "seed \(seed), \(query)")
                    #expect(snippet == snippet.tidied)
                    let hasMatch = hit.highlight(in: "body")?.ranges.isEmpty == false
                    if length > 0 { #expect(snippet.ranges.isEmpty != hasMatch, "seed \(seed), \(query)") }
                }
                if let corrected = index.correction(for: query) {
                    #expect(!index.search(corrected).isEmpty, "seed \(seed), \(query)")
                }
                #expect(index.completions(for: query).allSatisfy { !$0.isEmpty })
            }
        }
    }

    @Test func segmentsStayFewAndRemovedItemsGiveBackTheirRoom() {
        var samples = Samples(seed: 3)
        let index = SearchIndex([Int](), schema: SearchSchema { $0.text("text") { "\($0)" } }, limits: .init(items: 64))
        var slotCount: Int { index.snapshot.segments.reduce(0) { $0 + $1.slotCount } }
        for number in 0..<1_000 { index.insert(number) }
        #expect(index.snapshot.segments.count <= 15 + 9)
        for _ in 0..<3_000 { index.update(SearchID(position: samples.int(0...999)), to: 7) }
        #expect(index.snapshot.segments.count <= 45 && slotCount <= 1_400)
        for position in (0..<1_000).shuffled(using: &samples).dropLast(10) {
            index.remove(SearchID(position: position))
        }
        #expect(index.count == 10 && slotCount <= 16 && index.snapshot.segments.count <= 8)
    }

    @Test func aSegmentIsBoundedByBytes() {
        let notes = (0..<10).map { Note(id: $0, body: String(repeating: "word ", count: 100)) }
        let index = SearchIndex(notes, schema: Note.schema, limits: SegmentLimits(items: 100, bytes: 1_000))
        #expect(index.snapshot.segments.map(\.slotCount) == [2, 2, 2, 2, 2])
    }

    @Test func aRemovedOrReplacedItemIsReleasedAtOnce() {
        final class Box: Sendable {}
        let index = SearchIndex((0..<100).map { _ in Box() }) { $0.document("body") { _ in "text" } }
        weak var removed: Box?
        weak var replaced: Box?
        (removed, replaced) = (index[SearchID(position: 1)], index[SearchID(position: 2)])
        index.remove(SearchID(position: 1))
        index.update(SearchID(position: 2), to: Box())
        #expect(removed == nil && replaced == nil && index.count == 99)
    }
}
