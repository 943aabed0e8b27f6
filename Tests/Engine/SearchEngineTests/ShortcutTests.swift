import Testing

@testable import SearchEngine

/// Signatures, folders, probes and what earlier keys found, against ranking every text: on paths, scripts and numbers.
@Suite struct ShortcutTests {
    /// Pieces of text, each with some ways to type it.
    private static let pieces: [(text: String, typed: [String])] = [
        ("src", ["src", "s", "sr"]), ("Search", ["search", "sea", "s", "srch", "saerch"]),
        ("lib", ["lib", "l", "libs"]),
        ("List", ["list", "L", "lists", "lst"]), ("JSON", ["json", "j"]), ("v8", ["v8", "v"]),
        ("2019", ["2019", "19"]),
        ("555", ["555"]), ("Öl", ["oel", "ol"]), ("gebuehr", ["gebühr"]), ("city", ["cities"]), ("&", ["and", "&"]),
        ("北", ["bei", "b"]), ("長", ["chang", "zh", "长"]), ("サッポ", ["sappo", "sapo"]), ("きょう", ["kyo", "kyou"]),
        ("서울", ["seoul", "ㅅㅇ", "서우"]), ("나주", ["naju", "낮"]), ("Мос", ["mos", "mso"]), ("щий", ["shchiy", "schy"]),
        ("ь", [""]), ("μπου", ["bou", "mpu"]), ("mos", ["мос"]),
    ]

    private func sample(_ samples: inout Samples) -> (text: String, typed: String) {
        let joints = samples.pick([["", " ", "-"], ["", "/", "/", "_", ".", "-"], ["", "/", " ", "\\", "."], [""]])
        var (text, typed) = (samples.oneIn(8) ? "/" : "", "")
        for _ in 0..<(samples.oneIn(20) ? 25 : samples.int(1...6)) {
            let (piece, joint) = (samples.pick(Self.pieces), samples.pick(joints))
            text += piece.text + joint
            if typed.count < 12, !samples.oneIn(3) {
                typed += samples.pick(piece.typed) + samples.pick([joint, joint, "", " "])
            }
        }
        return (text + samples.pick(["", ".c", ".swift"]), typed + samples.pick(["", "", "", ".c", "swift"]))
    }

    private func plainRanking(_ query: SearchQuery, of texts: [String]) -> [Int] {
        let ranker = Ranker(Pattern(query), fieldRanks: [0])
        var folded = FoldedText()
        for text in texts { folded.append(name: text, folder: TextFolder()) }
        let ranks = texts.indices.compactMap { position in
            ranker.rank(folded.all.record(position, width: 1))?.placed(at: position, obscurity: 0)
        }
        return ranks.sorted().map(\.position)
    }

    @Test func noShortcutChangesAnAnswer() {
        Fuzzing.forEachSeed(atLeast: 4) { samples, seed in
            let pairs = (0..<90).map { _ in sample(&samples) }.sorted { $0.text < $1.text }
            let texts = pairs.map(\.text)
            var schema = SearchSchema<String> { $0.text("text", \.self) }
            if seed.isMultiple(of: 2) { schema.packer = { items in { items[$0] } } }
            let index = SearchIndex(texts, schema: schema, limits: .init(items: samples.pick([7, 70])))
            let bytes = Array((texts.joined(separator: "\n") + "\n" + String(repeating: " ", count: 16)).utf8)
            for _ in 0..<14 {
                let typed = samples.pick(pairs).typed
                for length in [1, 2, 3, typed.count] {
                    var query = SearchQuery(String(typed.prefix(length)))
                    query.isExact = samples.oneIn(8)
                    guard !query.isEmpty else { continue }
                    let expected = plainRanking(query, of: texts)
                    let page = index.search(query, limit: 2)
                    #expect(page.totalCount == expected.count, "seed \(seed), \(query)")
                    #expect(page.map(\.id.position) == Array(expected.prefix(2)), "seed \(seed), \(query)")
                    #expect(index.search(query).map(\.id.position) == expected, "seed \(seed), \(query)")
                    var lines: [String] = []
                    bytes.withUnsafeBytes {
                        query.rankLines(in: $0) { lines.append(String(decoding: $0, as: UTF8.self)) }
                    }
                    #expect(lines == expected.map { texts[$0] }, "seed \(seed), \(query)")
                    for hit in page {
                        #expect(
                            !hit.ranges.isEmpty && hit.explanation?.matches.isEmpty == false,
                            "seed \(seed), \(query), \(hit.item)")
                    }
                }
            }
        }
    }

    @Test func packedItemsCanStillBeChanged() {
        var schema = SearchSchema<String> { $0.text("text", \.self) }
        schema.packer = { items in { items[$0] } }
        let index = SearchIndex((0..<20).map { "room \($0)" }, schema: schema, limits: .init(items: 8))
        #expect(index.update(SearchID(position: 3), to: "hall") == "room 3")
        #expect(index.remove(SearchID(position: 4)) == "room 4")
        #expect(index.search("room").totalCount == 18 && index.search("hall").items == ["hall"])
        #expect(index.search("room 5").items.first == "room 5")
    }
}
