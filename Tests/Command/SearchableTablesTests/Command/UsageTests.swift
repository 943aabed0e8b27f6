import Foundation
import Testing

@testable import SearchableTables

struct UsageTests {
    @Test(arguments: [
        (["--fliter", "x"], "unknown option --fliter; did you mean --filter?"),
        (["--f", "x"], "unknown option --f; did you mean --filter or --format?"),
        (["--wobble=1"], "unknown option --wobble; see searchable --help"),
        (["-mz"], "unknown option -z; see searchable --help"),
        (["--filter"], "--filter needs a value: --filter QUERY"),
        (["-p"], "--print needs a value: --print COLUMN"),
        (["--json=yes"], "--json takes no value"),
        (["fig"], "unexpected argument \"fig\"; give one file, and a query with --filter or --query"),
        (["-f", "", "--limit", "-1"], "--limit takes a whole number above zero, not \"-1\""),
        (["--limit", "1"], "--limit needs --filter"),
        (["--height", "0%"], "--height takes a number of lines or a share, such as 12 or 40%, not \"0%\""),
        (["--escape-formulas"], "--escape-formulas needs --output csv or --output tsv"),
        (["--skip-bad-lines"], "--skip-bad-lines is for jsonl, but the format is csv; see --format"),
        (["-f", "", "--sort", "age:desc"], "a.csv: no column is named \"age\"; its columns are name, size"),
        (["--json", "-p", "name"], "--print and --json cannot be used together"),
        (["--format", "xml"], #"--format takes "lines", "csv", "tsv", "json", "jsonl" or "columns", not "xml""#),
        (["--format", "json", "-d", ";"], "--delimiter is for csv and tsv, but the format is json; see --format"),
        (["-d", "::"], "--delimiter takes one ASCII character other than a quote, or tab, not \"::\""),
        (
            ["--encoding", "elvish"],
            "unknown encoding \"elvish\"; --encoding takes a name that `iconv -l` lists, such as windows-1252"
        ),
        (["-f", "", "--header-line", "9"], "a.csv: line 3: the file ends before --header-line 9"),
        (["-f", "none", "-p", "colour"], "a.csv: no column is named \"colour\"; its columns are name, size"),
        (
            ["-f", "", "-p", "\u{1B}[2J\n"],
            "a.csv: no column is named \"\u{FFFD}[2J\u{FFFD}\"; its columns are name, size"
        ),
        (["-f", "size>big"], "Cannot compare size with \"big\": write a number, such as 1500 or 2.5."),
    ])
    func aMistakeGetsOneLineAndStatusTwo(arguments: [String], message: String) async throws {
        let run = try await searchable(Array("name,size\nfig,3\n".utf8), arguments)
        #expect(run.errors == "searchable: \(message)\n")
        #expect(run.status == .failure && run.output.isEmpty)
    }

    @Test func aPathThatIsNoFileIsNamed() async throws {
        let sandbox = try Sandbox()
        #expect(
            try await sandbox.run([sandbox.path("b.csv")]).errors
                == "searchable: cannot read b.csv: No such file or directory\n")
        #expect(try await sandbox.run([sandbox.path(".")]).errors == "searchable: .: this is a folder, not a file\n")
    }

    @Test func aFullDiskIsAnError() async throws {
        let full = try #require(FileHandle(forWritingAtPath: "/dev/full"))
        let status = await Command(output: full.fileDescriptor, errors: full.fileDescriptor).run(["--help"]) { _ in
            .cancelled
        }
        #expect(status == .failure)
        try full.close()
    }

    @Test func optionsMayComeBeforeOrAfterTheFile() throws {
        let arguments = try Arguments(["-mq", "-x", "a.csv", "--print=name", "--", "--json"])
        #expect(arguments.values == [.multi: "", .query: "-x", .print: "name"])
        #expect(arguments.operands == ["a.csv", "--json"])
    }

    @Test(arguments: [
        ("--p", Flag.print), ("--pr", .print), ("--prin", .print), ("--n", .noHeader), ("--no", .noHeader),
        ("--no-", .noHeader), ("--e", .encoding), ("--m", .multi), ("--q", .query), ("--qu", .query),
        ("--col", .columns),
        ("--prev", .preview), ("--no-s", .noSort),
    ])
    func anAbbreviationKeepsItsMeaningWhenALaterOptionStartsAlike(word: String, flag: Flag) throws {
        #expect(try Array(Arguments([word, "x"]).values.keys) == [flag])
    }

    @Test func theManPageNamesEveryOption() async throws {
        let page = try await Sandbox().run(["--man"]).output.replacing("\\-", with: "-")
        #expect(page.hasPrefix(".TH SEARCHABLE 1") && Flag.allCases.allSatisfy { page.contains("\\fB\($0.long)\\fR") })
    }

    @Test func aDelimiterImpliesATable() async throws {
        #expect(
            try await searchable("root:0\nada:1000\n", named: "passwd", "-d:", "--no-header", "-f", "column2>5").output
                == "ada:1000\n")
    }

    @Test func theHelpNamesEveryOptionAndFitsATerminal() async throws {
        let help = try await Sandbox().run(["--help"])
        #expect(Flag.allCases.allSatisfy { help.output.contains($0.long + " ") })
        #expect(help.lines.allSatisfy { $0.count <= 80 })
        #expect(try await Sandbox().run(["--version"]).output == "searchable 0.2.0\n")
    }

    @Test(arguments: Shell.allCases)
    func completionsOfferEveryOption(shell: Shell) async throws {
        let script = try await Sandbox().run(["--completions", shell.rawValue]).output
        #expect(Flag.allCases.allSatisfy { script.contains(shell == .fish ? "-l \($0.rawValue) " : $0.long) })
        #expect(Flag.allCases.allSatisfy { !$0.summary.contains(where: "'[]".contains) })
    }
}
