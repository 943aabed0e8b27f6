import Foundation
import SearchableTables
import Testing

struct MessyFileTests {
    @Test(arguments: [
        // Comments
        ("metal,density\niron,7.9\n# second source\nlead,11.3\n", "metal|density / iron|7.9 / lead|11.3"),
        ("metal,density\niron,7.9\n# checked, twice\n#\nlead,11.3\n", "metal|density / iron|7.9 / lead|11.3"),
        ("code,name\n#ff0000,red\n# 5,five\n", "code|name / #ff0000|red / # 5|five"),
        ("# made today\n# name,size\nfig,3\nplum,4\n", "# name|size / fig|3 / plum|4"),
        ("# Fruit\n# Sorted, mostly\n#\nname,note\nfig,dry\nplum,ripe\n", "name|note / fig|dry / plum|ripe"),
        ("# Fruit\n# Sorted, mostly\n#\nname,\t\tnote\nfig,\tdry\n", "name|note / fig|dry"),
        // Quotes
        ("id,title,year\n1,\"The \\\"Blue\\\", Room\",1999\n", "id|title|year / 1|The \"Blue\", Room|1999"),
        ("id,size,year\n1,\"5\\\", wide\",1999\n2,x,2000\n", "id|size|year / 1|5\", wide|1999 / 2|x|2000"),
        ("id,path,year\n1,\"C:\\dir\\\",1999\n", "id|path|year / 1|C:\\dir\\|1999"),
        ("id,title,year\n1,'Blue, it''s',1999\n", "id|title|year / 1|Blue, it's|1999"),
        ("'id','title'\n'1','Blue'\n", "id|title / 1|Blue"),
        ("id,title\n1,'Tis the season\n2,Rockin'\n3,'Allo'\n", "id|title / 1|'Tis the season / 2|Rockin' / 3|'Allo'"),
        // Delimiters inside values
        ("id,note\n1,\"a\tb\"\n2,\"c\td\"\n3,\"e\tf\"\n", "id|note / 1|a\tb / 2|c\td / 3|e\tf"),
        ("id,name,tags\n1,a;b\n2,y,c;d\n3,z,e;f\n", "id|name|tags / 1|a;b| / 2|y|c;d / 3|z|e;f"),
        // Tabs that line values up
        ("name,\t\tsize\n\"fig, dry\",\t3\nplum,\t\t\"4,5\"\n", "name|size / fig, dry|3 / plum|4,5"),
        ("# Sizes\n#\nname;\tsize;\tnote\nfig;\t3;\tdry\n", "name|size|note / fig|3|dry"),
        ("name\tsize, cm\nfig,\t3,5\n", "name|size, cm / fig,|3,5"),
        // Headers
        ("\"height\",\"weight\"\n\"oak\",20,900\n\"elm\",15,600\n", "column1|height|weight / oak|20|900 / elm|15|600"),
        ("height,weight\noak,20,900\nelm,15,600\n", "height|weight|column3 / oak|20|900 / elm|15|600"),
        (
            "Shop;Corner\nFrom;01/02/2024\nTo;28/02/2024\nday;item;price\n03/02/2024;tea;4;\t\t\n05/02/2024;jam;6;\t\t\n",
            "day|item|price / 03/02/2024|tea|4 / 05/02/2024|jam|6"
        ),
        ("id,Rate each meal,,\n,Soup,Salad,Fish\n101,4,5,3\n102,3,3,4\n", "id|Soup|Salad|Fish / 101|4|5|3 / 102|3|3|4"),
        ("id,name,Rate,\n,,Soup,Fish\n101,Ada,5,3\n102,Bo,3,4\n", "id|name|Soup|Fish / 101|Ada|5|3 / 102|Bo|3|4"),
    ])
    func aTableIsReadAsAPersonWouldReadIt(text: String, expected: String) throws {
        #expect(Grid(try read(text, as: .csv)).compact == expected)
    }

    @Test func aHeaderThatIsACommentNamesItsFirstColumnBothWays() async throws {
        for name in ["name", "# name"] {
            #expect(
                try await searchable("# name,size\nfig,3\nplum,4\n", "-f", "\"\(name)\":fig", "-p", name).output
                    == "fig\n")
        }
    }

    @Test func theQuoteCanBeNamedOrTurnedOff() async throws {
        #expect(try await searchable("a,b\n\"x,y\n", "-f", "", "-p", "a", "--quote", "none").output == "\"x\n")
        #expect(try await searchable("a,b\n|x,y|,z\n", "-f", "", "-p", "a", "--quote", "|").output == "x,y\n")
    }

    @Test(arguments: [
        ("fig,3\nplum,4\n", "pass --no-header if it is one, and --header-line 1 if not"),
        ("name size\nfig 3\nplum 4\n", "pass --delimiter ' ' or --format columns"),
    ])
    func aDoubtfulReadingIsNotSilent(text: String, advice: String) async throws {
        let run = try await searchable(text, "-f", "plum")
        #expect(
            run.status == .success && run.errors.hasPrefix("searchable: a.csv: line 1: ")
                && run.errors.hasSuffix(advice + "\n"))
    }

    @Test(arguments: [
        // Quotes around values that are full of a usual delimiter.
        ("7#\"a:1;b:2;c:3\"\n8#\"a:4;b:5;c:6\"\n", "#", "8"),
        // A log whose last value is between bars, and has commas of its own.
        ("9.1, web, WARN, |slow (3, 4)|\n9.2, db, INFO, |up|\n9.3, db, INFO, |down, up|\n", ",", "9.3"),
        // A word above a single record.
        ("RANDOM\n# user, host, note\nada;example.org;new\n", ";", "ada"),
    ])
    func aDelimiterThatMayBeTheRightOneIsNamed(text: String, delimiter: String, lastKey: String) async throws {
        #expect(try await searchable(text, "-f", "").errors.hasSuffix("pass --delimiter '\(delimiter)'\n"))
        let run = try await searchable(text, "-f", "", "--delimiter", delimiter, "--no-header", "-p", "column1")
        #expect(run.errors == "" && run.lines.last == lastKey)
    }

    @Test(arguments: [
        "name;tags\nfig;a,b,c\nplum;d,e,f\n", "note\n\"a, b, c\"\n", "\"a,b,c,d\";e\n\"1,2,3,4\";x\n",
        "name,note\nfig,says \"hi\"\nplum,says \"no\"\n",
    ])
    func delimitersInsideValuesRaiseNoDoubt(text: String) async throws {
        #expect(try await searchable(text, "-f", "").errors == "")
    }

    @Test(arguments: [
        (#"{"name":"Ada","tags":["x","y"]}"#, #"name|tags / Ada|["x","y"]"#), (#"{"a":1}"#, "a / 1"),
        (#"{"count":2,"items":["x","y"]}"#, "value / x / y"), (#"{"ok":"yes","items":[{"a":1}]}"#, "a / 1"),
        ("7", "value / 7"), ("\"fig\"\n", "value / fig"),
    ])
    func aLoneValueIsOneRecordUnlessItOnlyWrapsAnArray(text: String, expected: String) throws {
        #expect(Grid(try read(text, as: .json)).compact == expected)
    }

    @Test(arguments: [
        (#"[["name","town"],["Ada","Leeds"]]"#, Format.json), ("[\"name\",\"town\"]\n[\"Ada\",\"Leeds\"]\n", .jsonl),
    ])
    func aRowOfJSONCanNameTheColumns(text: String, format: Format) throws {
        #expect(Grid(try read(text, as: format) { $0.header = .line(1) }).compact == "name|town / Ada|Leeds")
    }

    @Test func jsonOutputKeepsTypesAndIsAlwaysValid() async throws {
        let run = try await searchable(
            #"[7,true,null,"7",{"loss":NaN,"zip":007,"all":[-Infinity,0.5]}]"#, named: "a.json", "-f", "", "--json")
        #expect(
            run.lines == [
                #"{"value":7}"#, #"{"value":true}"#, #"{"value":null}"#, #"{"value":"7"}"#,
                #"{"loss":"NaN","zip":"007","all":["-Infinity",0.5]}"#,
            ])
    }

    @Test(arguments: ["{\"n\":2,\"half", "{\"n\":", "{\"n\":2,", "12:00 started", "[warn] slow"])
    func aBadLineOfALogCanBeSkipped(line: String) async throws {
        let log = "{\"n\":1}\n\(line)\n{\"n\":3}\n{\"n\":4}\n"
        let refused = try await searchable(log, named: "a.jsonl", "-f", "")
        #expect(
            refused.errors.hasPrefix("searchable: a.jsonl: line 2: ") && refused.errors.contains("--skip-bad-lines"))
        let run = try await searchable(log, named: "a.jsonl", "-f", "", "--skip-bad-lines", "-o", "csv")
        #expect(
            run.lines == ["n", "1", "3", "4"]
                && run.errors.hasPrefix("searchable: skipped 1 bad line: a.jsonl: line 2: "))
    }

    @Test func aSkippedLineMayHoldAnyBytesHoweverTheInputIsCut() throws {
        var options = ReadingOptions(format: .jsonl)
        options.skipsBadLines = true
        let log =
            Array("{\"n\":1}\n{\"n\":\"".utf8) + [0xE6] + Array("\n }\r".utf8) + [0xFF] + Array("\n{\"n\":2}".utf8)
        for cut in log.indices {
            #expect(
                try read(chunks: [log[..<cut], log[cut...]], options: options).texts == [#"{"n":1}"#, #"{"n":2}"#])
        }
    }

    @Test func gzipIsExpandedAndDamageIsNamed() async throws {
        // "name,size\nfig,3\n"
        let packed = try Array(#require(Data(base64Encoded: "H4sIAAAAAAAAA8tLzE3VKc6sSuVKy0zXMeYCAM0ILuEQAAAA")))
        #expect(try await searchable(packed, named: "a.csv.gz", ["-f", "fig", "-p", "size"]).output == "3\n")
        let cut = try await searchable(packed.dropLast(9), named: "a.csv.gz", ["-f", "fig"])
        #expect(cut.status == .failure && cut.errors.hasPrefix("searchable: a.csv.gz: cannot expand it: gzip"))
    }

    @Test(arguments: [
        ("SQLite format 3\0\u{10}\0", "a SQLite database, not text; convert it: sqlite3"),
        ("PK\u{3}\u{4}\0\0xl/workbook.xml", "an Excel workbook, not text; convert it: in2csv"),
        ("PAR1\u{15}\0", "a Parquet file, not text; convert it: duckdb"), ("./fig\0./plum\0", "pass --read0"),
    ])
    func aFileThatIsNoTextIsNamedWithItsCure(start: String, advice: String) async throws {
        #expect(try await searchable(start, named: "a", "-f", "x").errors.contains(advice))
    }

    @Test(arguments: [
        (
            """
            USER         PID %CPU    VSZ   RSS TTY      TIME COMMAND
            root           1  0.0   2576   900 ?        0:00 /bin/sh -c  sleep 9
            ada        12345 12.5 1234567890 204800 pts/0 10:02 vim a b
            ada           77  0.1  10000 12000 ?        0:00  \\_ top
            """,
            "USER|PID|%CPU|VSZ|RSS|TTY|TIME|COMMAND / root|1|0.0|2576|900|?|0:00|/bin/sh -c  sleep 9"
                + " / ada|12345|12.5|1234567890|204800|pts/0|10:02|vim a b / ada|77|0.1|10000|12000|?|0:00|\\_ top"
        ),
        (
            """
            CONTAINER ID   IMAGE   STATUS         PORTS    NAMES
            4c01db0b339c   redis   Up 2 hours              cache
            d7886598dbe2   nginx   Up 5 minutes   80/tcp   web
            """,
            "CONTAINER ID|IMAGE|STATUS|PORTS|NAMES / 4c01db0b339c|redis|Up 2 hours||cache"
                + " / d7886598dbe2|nginx|Up 5 minutes|80/tcp|web"
        ),
        (
            """
            Filesystem  Size Use% Mounted on
            ----------  ---- ---- ----------
            /dev/vda     50G  40% /
            tmpfs       4.0K 100% /mnt/my disk
            """, "Filesystem|Size|Use%|Mounted on / /dev/vda|50G|40%|/ / tmpfs|4.0K|100%|/mnt/my disk"
        ),
        (
            """
                PID                  STARTED CMD
                  1 Mon Jan  5 10:00:00 2026 init
                204 Tue Jan 13 09:30:00 2026 sleep 9
            """, "PID|STARTED|CMD / 1|Mon Jan  5 10:00:00 2026|init / 204|Tue Jan 13 09:30:00 2026|sleep 9"
        ),
        (
            "        total  used\nMem:    24102   637\nSwap:       0     0",
            "column1|total|used / Mem:|24102|637 / Swap:|0|0"
        ),
    ])
    func alignedTextIsSplitUnderItsHeader(text: String, expected: String) throws {
        #expect(Grid(try read(text, as: .columns)).compact == expected)
    }
}

extension Grid {
    fileprivate var compact: String { ([names] + rows).map { $0.joined(separator: "|") }.joined(separator: " / ") }
}
