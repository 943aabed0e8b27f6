import SearchEngine
import SearchableTestSupport
import Testing

@testable import SearchableTables

/// Checks each shortcut against the plain way, on seeded input.
struct FastPathTests {
    private static let words = [
        "Zürich", "Zurich", "San Francisco", "Straße", "ZURCIH", "São Paulo", "Łódź", "north-east", "42", "2019", "",
        "x",
        "Москва", "東京", "ﬁne", "rich zoo", "a, b", "two\nlines", "say \"hi\"", "South America",
    ]

    private func file(format: Format, seed: UInt64) -> [UInt8] {
        var random = SeededGenerator(seed: seed)
        var text = format == .csv ? Array("a,b,c\n".utf8) : []
        for _ in 0..<150 {
            let values = (0..<[3, 3, 3, 3, 2, 4].randomElement(using: &random)!).map { _ in
                Self.words.randomElement(using: &random)!
            }
            if format == .csv {
                let cells = values.map {
                    $0.contains(where: ",\n\"".contains) ? "\"\($0.replacing("\"", with: "\"\""))\"" : $0
                }
                text += (cells.joined(separator: ",") + (seed.isMultiple(of: 2) ? "\n" : "\r\n")).utf8
            } else {
                for (index, value) in values.enumerated() {
                    text +=
                        "\(index == 0 ? "{" : ",")\"k\(Int.random(in: 0...40, using: &random) == 0 ? 9 : index)\":".utf8
                    JSONText.quote(value, into: &text)
                }
                text += "}\n".utf8
            }
        }
        return text
    }

    private func table(_ text: [UInt8], format: Format, adjust: (inout TableReader) -> Void = { _ in }) throws -> Table
    {
        var reader = try TableReader(name: "a", options: ReadingOptions(format: format))
        // The first part settles the layout, after which the rest can be read side by side.
        try reader.append(text.prefix(200))
        try reader.pause()
        adjust(&reader)
        try reader.append(text.dropFirst(200))
        try reader.finish()
        return reader.table
    }

    @Test(arguments: [Format.csv, .jsonl], 0..<4 as Range<UInt64>)
    func stripesReadSideBySideGiveTheSameTable(format: Format, seed: UInt64) throws {
        let text = file(format: format, seed: seed)
        let (whole, striped) = (try table(text, format: format), try table(text, format: format) { $0.stripeSize = 50 })
        #expect(Grid(striped) == Grid(whole) && striped.texts == whole.texts)
        #expect(striped.line(ofRecord: striped.count - 1) == whole.line(ofRecord: whole.count - 1))
    }

    @Test(
        arguments: [Format.csv, .jsonl],
        [
            "zurich", "zuirch", "strasse", "sanfr", "san franzisco", "lodz", "2019", "моск", "fine", "\"a, b\"",
            "moskva", "mosvka", "dongjing", "zuerich", "americas",
        ])
    func theSieveLosesNoMatchAndNoColumn(format: Format, text: String) throws {
        let (query, bytes) = (try SearchQuery(commandLine: text), file(format: format, seed: UInt64(text.count)))
        func matches(in table: Table) -> [String] {
            let columns = table.columnNames.enumerated().map { Column(id: $0, name: $1, kind: .text) }
            let schema = TableSchema(columns: columns, of: table, options: ReadingOptions(format: format))
            return query.rank(table, schema: schema.searchSchema()).map { String(utf8: table[$0].text) }
        }
        let whole = try table(bytes, format: format)
        let sieved = try table(bytes, format: format) { $0.requiredLetters = RequiredLetters(query) }
        #expect(matches(in: sieved) == matches(in: whole) && !matches(in: whole).isEmpty)
        #expect(sieved.columnNames == whole.columnNames && sieved.count < whole.count * 3 / 4)
    }

    @Test(arguments: [3, 400], [nil, 5])
    func aLargeFileOfLinesIsReadInPlaceWhetherFewOrManyMatch(oneIn: Int, limit: Int?) throws {
        let sandbox = try Sandbox()
        let padding = String(repeating: "x", count: 900)
        let lines = (0..<3_500).map { $0.isMultiple(of: oneIn) ? "fig \($0 + 1_000) \(padding)" : "plum \(padding)" }
        let path = try sandbox.save(lines.joined(separator: "\n").utf8, as: "a")
        var found: [String] = []
        _ = try BatchSearch(text: "fig", limit: limit).run(onLines: Input(path: path), encoding: nil) {
            found.append(String(utf8: $0))
        } flush: {
        }
        #expect(found == Array(lines.filter { $0.hasPrefix("fig") }.prefix(limit ?? .max)))
    }

    @Test func theCheckOfUTF8AgreesWithTheLibrarys() {
        var random = SeededGenerator(seed: 1)
        let pieces = ["a", "bcdefgh", "é", "ก", "東", "한", "\u{D7FF}", "\u{FFFD}", "🍐", "\u{10FFFF}"]
        for round in 0..<2000 {
            var bytes = (0..<50).flatMap { _ in pieces.randomElement(using: &random)!.utf8 }
            if round % 4 != 0 {
                bytes[Int.random(in: bytes.indices, using: &random)] = UInt8.random(in: 0x70...0xFF, using: &random)
            }
            if round % 5 == 0 { bytes = Array(bytes.prefix(128)) }
            #expect(bytes.withBytes(\.isUTF8) == (String(validating: bytes, as: UTF8.self) != nil))
        }
    }

    @Test(arguments: [Format.lines, .csv], [nil, 3])
    func lettingGoOfRecordsOnTheWayChangesNoResult(format: Format, limit: Int?) throws {
        let sandbox = try Sandbox()
        // Long enough to arrive in two chunks.
        let rows = (0..<700).map {
            "\($0.isMultiple(of: 9) ? "fig" : "plum") \($0 * 7 % 100),\"\(String(repeating: "x", count: 200))\"\"\""
        }
        let path = try sandbox.save(("a,b\n" + rows.joined(separator: "\n")).utf8, as: "a")
        func matches(pruningSize: Int?) throws -> [String] {
            let search = BatchSearch(text: "fig", limit: limit, pruningSize: pruningSize)
            var found: [String] = []
            if format == .lines {
                _ = try search.run(onLines: Input(path: path), encoding: nil) {
                    found.append(String(utf8: $0))
                } flush: {
                }
            } else {
                _ = try search.run(
                    onTable: Input(path: path), options: ReadingOptions(format: format), requiredColumns: []
                ) { records, _ in
                    found += records.map { $0[0] + $0[1] }
                }
            }
            return found
        }
        let plain = try matches(pruningSize: nil)
        #expect(try matches(pruningSize: 1) == plain && plain.count == limit ?? 78)
    }
}
