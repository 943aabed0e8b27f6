import SearchableTables
import Testing

/// Each test runs on plain lines, which take a short cut, and on the same lines as a table.
struct MatchingTests {
    private func matches(_ query: String, in lines: [String], _ options: String...) async throws -> [String] {
        let bytes = Array(lines.joined(separator: "\n").utf8)
        let plain = try await searchable(bytes, named: "a.txt", ["--filter", query] + options)
        let table = try await searchable(bytes, named: "a.tsv", ["--filter", query, "--no-header"] + options)
        #expect(plain.bytes == table.bytes)
        #expect(plain.status == (plain.bytes.isEmpty ? .noMatch : .success))
        return plain.lines
    }

    @Test(arguments: ["\"crème brûlée\"", "\"creme brulee\""])
    func decomposedAccentsMatchAndPrintUnchanged(query: String) async throws {
        let line = "Cre\u{300}me bru\u{302}le\u{301}e"
        #expect(try await matches(query, in: [line, "Toast"]).map { Array($0.utf8) } == [Array(line.utf8)])
    }

    @Test(arguments: [("lodz", "Łódź"), ("tromso", "Tromsø")])
    func lettersThatDoNotDecomposeAreFolded(query: String, first: String) async throws {
        #expect(try await matches(query, in: ["Lody", "Łódź", "Tromsa", "Tromsø"]).first == first)
    }

    @Test(arguments: ["grosse", "große"])
    func sharpSIsDoubleS(query: String) async throws {
        #expect(
            Set(try await matches(query, in: ["Grosso", "Grobe", "Große", "GROSSE"]).prefix(2)) == ["Große", "GROSSE"])
    }

    @Test func exactForgivesNoTypo() async throws {
        let log = ["connection reused", "Connection refused"]
        #expect(try await matches("connection refused", in: log) == log.reversed())
        #expect(try await matches("connection refused", in: log, "--exact") == [log[1]])
        #expect(try await matches("refused", in: log, "-e", "--documents") == [log[1]])
    }

    @Test(arguments: [
        ("tianqi", "天气"), ("ㅂㅅㅇ", "부산역"), ("batteries", "battery"), ("oel", "Öl"), ("a/s/sea", "app/src/Search.c"),
        ("02079460123", "020 7946 0123"),
    ])
    func otherScriptsAndFormsAreFound(query: String, line: String) async throws {
        #expect(try await matches(query, in: ["日历", line, "Salz"]) == [line])
    }

    @Test(arguments: ["图书馆", "馆"])
    func aWordIsFoundInUnspacedText(query: String) async throws {
        #expect(try await matches(query, in: ["明天下午去图书馆还书", "今天在家做饭"]) == ["明天下午去图书馆还书"])
    }

    @Test(arguments: ["\"baker's\"", "\"baker’s\""])
    func apostrophesAreAllAlike(query: String) async throws {
        let found = try await matches(query, in: ["Baker’s Dozen", "Baker's Yard", "Barn Owl"])
        #expect(Set(found) == ["Baker’s Dozen", "Baker's Yard"])
    }

    @Test func anExactNameComesFirst() async throws {
        #expect(try await matches("go", in: ["golang-tools", "mongo", "go-fmt", "cargo", "go"]).first == "go")
    }

    @Test func typosAreForgivenInWordsButNotInNumbers() async throws {
        let lines = ["Annual report 2018", "Annual report 2019", "Annual report 2091"]
        #expect(try await matches("reprot 2019", in: lines) == ["Annual report 2019"])
        #expect(try await matches("2017", in: lines) == [])
    }

    @Test func aWordFarIntoALongLineIsFound() async throws {
        let line = String(repeating: "pad ", count: 20_000) + "lighthouse"
        #expect(try await matches("lighthouse", in: [line, "harbour"]) == [line])
    }

    @Test func equalMatchesKeepTheirOrder() async throws {
        let lines = ["Room D", "Room B", "Room C", "Room A"]
        #expect(try await matches("room", in: lines) == lines)
        #expect(try await matches("", in: lines) == lines)
        #expect(try await matches("room", in: lines, "--limit", "2") == ["Room D", "Room B"])
    }
}
