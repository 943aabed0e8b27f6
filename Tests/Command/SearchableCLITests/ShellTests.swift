import Foundation
import Testing

/// Runs the real program from a real shell.
@Suite(.timeLimit(.minutes(10)))
struct ShellTests {
    /// Returns what the script writes to standard output and standard error together. It runs in an empty folder.
    private func bash(_ script: String) throws -> String {
        let folder = FileManager.default.temporaryDirectory.appending(path: "searchable-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let (process, output) = (Process(), Pipe())
        process.executableURL = URL(filePath: "/bin/bash")
        process.arguments = ["-c", "cd '\(folder.path)'; PATH='\(Bundle.main.bundlePath)':$PATH; \(script)"]
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = output
        process.standardError = output
        try process.run()
        return String(decoding: try output.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    }

    @Test func standardInputIsSearched() throws {
        #expect(try bash("printf 'a;b\\nfig;3\\n' | searchable --format csv -f fig -p b; echo $?") == "3\n0\n")
        #expect(try bash("echo fig | searchable - -f plum; echo $?") == "1\n")
    }

    @Test func aFileIsReadFromWhereTheShellLeftIt() throws {
        #expect(try bash("printf 'fig\\nplum\\n' >a; { read -r; searchable -f ''; } <a") == "plum\n")
    }

    @Test func aLongFileIsReadWholeAndInOrder() throws {
        let script = """
            seq -f %0999g 4700 >a.csv; searchable a.csv --no-header -f '' --no-sort | cmp - a.csv; echo $?
            """
        #expect(try bash(script) == "0\n")
    }

    @Test(arguments: ["", "trap '' PIPE;"])
    func aClosedPipeEndsItQuietly(setup: String) throws {
        let result = try bash(
            "\(setup) seq 30000 >n.txt; searchable n.txt --filter '' | head -n 1; echo ${PIPESTATUS[0]}")
        #expect(["1\n0\n", "1\n141\n"].contains(result))
    }

    @Test(arguments: ["", "--format csv"])
    func withNoSortEndlessInputIsStreamedUpToTheLimit(options: String) throws {
        #expect(
            try bash("yes fig,3 2>&- | searchable \(options) -f fig --no-sort -n 2 2>/dev/null") == "fig,3\nfig,3\n")
    }

    @Test func aMatchIsPrintedWhileItsPipeIsStillOpen() throws {
        let script = "mkfifo go; { echo fig; read -r <go; } | searchable -f fig --no-sort | { head -n 1; echo >go; }"
        #expect(try bash(script) == "fig\n")
    }

    @Test(arguments: ["", "--no-sort", "--format csv"])
    func aFileThatIsCutShortWhileItIsSearchedDoesNoHarm(options: String) throws {
        // The first line comes out while the rest, far more than a pipe holds, has yet to be read or printed.
        let script = """
            { echo name; yes fig 2>&- | head -n 100000; } >a.log
            searchable a.log \(options) -f fig | { read -r; : >a.log; sort -u; }; echo ${PIPESTATUS[0]}
            """
        let lines = try bash(script).split(separator: "\n")
        #expect(lines.last == "0" && lines.contains("fig") && lines.dropLast().allSatisfy("fig".hasPrefix))
    }

    @Test func linesThatDoNotMatchAreLetGo() throws {
        let script = """
            line=$(printf '%0999d' 0); mkfifo pipe; searchable -f xqzj <pipe & exec 3>pipe
            feed() { yes $line 2>&- | head -n $1 >&3; awk '/VmHWM/ { print $2 }' /proc/$!/status; }
            feed 40000; feed 80000; echo xqzj >&3; exec 3>&-; wait $!
            """
        let lines = try bash(script).split(separator: "\n")
        let peaks = lines.compactMap { Int($0) }
        try #require(peaks.count == 2 && lines.last == "xqzj", "\(lines)")
        #expect(peaks[1] - peaks[0] < 20_000, "Another 80,000 kB were read.")
    }

    @Test(arguments: ["", "--format csv"])
    func runningOutOfMemoryIsOneLineOfError(options: String) throws {
        let script = """
            line=fig,$(printf '%09999d' 0); ulimit -d 300000
            { echo a,b; yes $line 2>&-; } | searchable \(options) -f fig; echo $?
            """
        #expect(
            try bash(script)
                == "searchable: standard input: out of memory; --filter with --no-sort or --limit needs little, "
                + "whatever the size of the input\n2\n")
    }

    @Test func filteringNeedsNoTerminal() throws {
        #expect(
            try bash("printf 'fig\\nplum\\n' >a.txt; env -u TERM setsid -w searchable a.txt --filter plum") == "plum\n")
    }

    @Test func theScreenWithNoTerminalIsOneLineOfError() throws {
        let result = try bash("echo fig | setsid -w searchable; echo $?")
        #expect(result.wholeMatch(of: /searchable: .*terminal.*\n2\n/) != nil, "\(result)")
    }

    @Test func endlessBinaryInputIsRefusedAtOnce() throws {
        #expect(try bash("searchable /dev/zero -f x; echo $?").hasSuffix("--encoding utf-16le\n2\n"))
    }

    @Test func bashCompletesOptionsAndTheColumnsOfTheFile() throws {
        let script = """
            printf 'name,unit price\\n' >a.csv; eval "$(searchable --completions bash)"; compopt() { :; }
            try() { COMPREPLY=() COMP_WORDS=("$@"); _searchable "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"; }
            try searchable --f; try searchable --format js; try searchable a.csv --print ''
            """
        #expect(try bash(script) == "--filter --format\njson jsonl\nname unit\\ price\n")
    }
}
