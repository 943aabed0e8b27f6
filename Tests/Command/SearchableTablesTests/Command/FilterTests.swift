import Foundation
import SearchableTables
import Testing

struct FilterTests {
    @Test(arguments: ["oslo baker", "baker oslo"])
    func wordsMayLieInDifferentColumns(query: String) async throws {
        #expect(
            try await searchable("job,city\nBaker,Lyon\nBaker,Oslo\nPilot,Oslo\n", "-f", query).output == "Baker,Oslo\n"
        )
    }

    @Test func theFirstTextColumnWeighsMost() async throws {
        let run = try await searchable("id,name,region\n1,Lyon,Lima\n2,Lima,Lyon\n", "-f", "lima", "-p", "id")
        #expect(run.lines == ["2", "1"])
    }

    @Test(arguments: [
        ("COLOUR:red", ["fig", "plum"]), ("colour:red colour:\"pale green\"", ["fig", "plum", "pear"]),
        ("colour:red size>=5", ["plum"]), ("!plum size<9", ["fig"]), ("shape:round", []),
    ])
    func columnsFilter(query: String, names: [String]) async throws {
        let text = "name,Colour,size\nfig,red,3\nplum,Red,5\npear,pale green,9\n"
        #expect(try await searchable(text, "-f", query, "-p", "NAME").lines == names)
    }

    @Test(arguments: ["unit price>2", "\"Unit Price\">2", "unit_price>2", "unit_price:3"])
    func aNameWithSpacesCanBeSpeltThreeWays(query: String) async throws {
        #expect(
            try await searchable("Item,Unit Price\nfig,1\nplum,3\n", "-f", query, "-p", "unit_price").output == "3\n")
    }

    @Test(arguments: ["plum", "pl", "c69:plum", "c68>5", "plum c0:b"])
    func theLastColumnsOfAWideTableWorkLikeTheFirst(query: String) async throws {
        let (header, gap) = ((0..<70).map { "c\($0)" }.joined(separator: ","), String(repeating: ",", count: 68))
        #expect(
            try await searchable("\(header)\na\(gap)1,fig\nb\(gap)9,plum\n", "-f", query, "-p", "c0").output == "b\n")
    }

    @Test func aByteOrderMarkAndLineEndsAreNotData() async throws {
        let run = try await searchable(
            "\u{FEFF}sku,colour\r\nT1,teal\r\nR2,rust\r\n", "--filter", "sku:T1", "--print", "colour")
        #expect(run.bytes == Array("teal\n".utf8))
    }

    @Test func aQuotedLineBreakStaysInItsRecord() async throws {
        let text = "id,note\n1,\"top shelf\nleft, \"\"back\"\" row\"\n2,floor\n"
        #expect(try await searchable(text, "-f", "", "-p", "id").output == "1\n2\n")
        #expect(try await searchable(text, "-f", "back", "-p", "note").output == "top shelf\nleft, \"back\" row\n")
    }

    @Test(arguments: [("", "fig\nplum,3,surplus\npear,5\n"), ("size>4", "pear,5\n"), ("surplus", "plum,3,surplus\n")])
    func unevenRowsLoseNothing(query: String, output: String) async throws {
        #expect(try await searchable("name,size\nfig\nplum,3,surplus\npear,5\n", "-f", query).output == output)
    }

    @Test(arguments: [[], ["--delimiter", ";"]])
    func commasInASemicolonFileAreText(options: [String]) async throws {
        let bytes = Array("item;price\noats, rolled;2,50\nsalt;0,90\n".utf8)
        #expect(try await searchable(bytes, options + ["-f", "oats", "-p", "price"]).output == "2,50\n")
    }

    @Test(arguments: ["mon", "fri"])
    func columnsWithOneNameAreBothKept(query: String) async throws {
        let text = "day,temp,day\nMon,12,Fri\nTue,15,Sat\n"
        #expect(try await searchable(text, "-f", query).output == "Mon,12,Fri\n")
        #expect(
            try await searchable(text, "-f", query, "--json").lines == [#"{"day":"Mon","temp":"12","day_2":"Fri"}"#])
    }

    @Test func leadingZerosAreKept() async throws {
        let text = "town,zip\nAshby,00420\nBrook,10420\n"
        #expect(try await searchable(text, "-f", "ashby", "-p", "zip").output == "00420\n")
        #expect(try await searchable(text, "-f", "ashby", "--json").lines == [#"{"town":"Ashby","zip":"00420"}"#])
    }

    @Test func linesNeedNotBeUTF8() async throws {
        let first = Array("caf".utf8) + [0xE9] + Array(" order\n".utf8)
        let bytes = first + Array("naïve plan\n".utf8)
        #expect(try await searchable(bytes, named: "a.txt", ["-f", "plan"]).output == "naïve plan\n")
        #expect(try await searchable(bytes, named: "a.txt", ["-f", "order"]).bytes == first)
        #expect(
            try await searchable(bytes, named: "a.txt", ["-f", "order", "--encoding", "latin1"]).output
                == "café order\n")
    }

    @Test func colourCodesPrintUnchanged() async throws {
        let line = "\u{1B}[35mdisk\u{1B}[0m alert\n"
        #expect(try await searchable(line + "all quiet\n", named: "a.txt", "-f", "alert").output == line)
    }

    @Test func jsonOutputEscapesWhatItMust() async throws {
        let line = "a\"b\\c\td\u{1B}é"
        let run = try await searchable(line, named: "a.txt", "-f", "", "--json")
        #expect(try JSONDecoder().decode([String: String].self, from: Data(run.bytes)) == ["line": line])
    }

    @Test func aJSONRecordKeepsItsShapeOnOneLine() async throws {
        let record = "{\n  \"a\": {\"b\": 1.10},\n  \"c\": \"x y\"\n}"
        #expect(try await searchable("[\(record)]", named: "A.JSON", "-f", "").output == record + "\n")
        #expect(
            try await searchable("[\(record)]", named: "a.json", "-f", "", "--json").lines == [
                #"{"a":{"b":1.10},"c":"x y"}"#
            ])
        #expect(try await searchable("[\(record)]", named: "a.json", "--columns").lines == ["a.b", "c"])
    }

    @Test(arguments: ["a.txt", "a.csv", "a.json", "a.jsonl"])
    func anEmptyFileMatchesNothing(name: String) async throws {
        let run = try await searchable("", named: name, "-f", "")
        #expect(run.status == .noMatch && run.output.isEmpty && run.errors.isEmpty)
    }

    @Test(arguments: ["name,sent\n", "name,sent\nAda,\nBo,n/a\n"], ["sent>2020-01-31", "sent<=2024-05", "sent>5"])
    func aColumnWithNoValuesCanBeComparedWithADateOrANumber(text: String, query: String) async throws {
        #expect(try await searchable(text, named: "a.csv", "-f", query).status == .noMatch)
        let others = try await searchable(text, named: "a.csv", "-f", "!" + query, "--print", "name")
        #expect(others.lines == (text.contains("Ada") ? ["Ada", "Bo"] : []))
    }
}
