import Foundation
import SearchableTables
import Testing

struct PickingTests {
    typealias Status = SearchableTables.ExitStatus

    /// Waits for the input, and chooses the matches of the starting query.
    private static let chooseMatches: Picker = { request in
        for await update in request.updates where update.phase != .loading {
            if case .failed(let error) = update.phase { throw error }
            #expect(update.progress == 1 && request.title == "a.csv")
            let hits = update.catalog.index.search(try update.catalog.query(parsing: request.initialQuery))
            return .chose(hits.items, from: update.catalog.table, query: request.initialQuery)
        }
        return .cancelled
    }

    private let sandbox: Sandbox
    private let file: String

    init() throws {
        sandbox = try Sandbox()
        file = try sandbox.save("name,size\nfig,3\nplum,5\n".utf8, as: "a.csv")
    }

    @Test func theChoiceIsPrintedAndItsQueryRemembered() async throws {
        let history = ["--history", sandbox.path("history")]
        #expect(
            try await sandbox.run([file, "-q", "plum", "-p", "size"] + history, picker: Self.chooseMatches).output
                == "5\n")
        #expect(try await sandbox.run([file, "-q", "kiwi"] + history, picker: Self.chooseMatches).status == .noMatch)
        let cancelled = try await sandbox.run([file] + history) { request in
            #expect(request.recentQueries == ["plum"])
            return .cancelled
        }
        #expect(cancelled.status == .cancelled && cancelled.output.isEmpty)
    }

    @Test(arguments: [
        (["-1", "-q", "plum"], Status.success, "plum,5\n"), (["-1"], .success, "fig,3\nplum,5\n"),
        (["-0", "-q", "kiwi"], .noMatch, ""), (["-0", "-q", "plum"], .success, "plum,5\n"),
    ])
    func theScreenIsSkippedOnlyWhenThereIsNoChoiceToMake(options: [String], status: Status, output: String) async throws
    {
        let needsScreen = options == ["-1"] || options == ["-0", "-q", "plum"]
        let run = try await sandbox.run([file] + options) {
            needsScreen ? try await Self.chooseMatches($0) : .cancelled
        }
        #expect(run.status == status && run.output == output)
        #expect(try await sandbox.run([file] + options).status == (needsScreen ? .cancelled : status))
    }

    @Test func anUnknownColumnFailsTheLoad() async throws {
        let run = try await sandbox.run([file, "-p", "colour"], picker: Self.chooseMatches)
        #expect(run.errors == "searchable: a.csv: no column is named \"colour\"; its columns are name, size\n")
    }

    @Test func historyIsOneQueryALine() throws {
        let history = try History(path: sandbox.save("fig\r\nplum".utf8, as: "history"))
        for query in ["plum", " ", "two\nlines", "fig"] { try history.add(query) }
        #expect(try sandbox.contents(of: "history") == Array("fig\r\nplum\ntwo lines\nfig\n".utf8))
        #expect(history.recent() == ["fig", "two lines", "plum"])
    }

    @Test func aSearchWithinAColumnIsRememberedWithQuotes() async throws {
        let (table, history) = (try sandbox.save("name\nfig\n".utf8, as: "a.csv"), sandbox.path("history"))
        _ = try await sandbox.run([table, "--history", history, "-f", #"name:~fi !name:~pl "a:~b" name:"~x""#])
        #expect(try History(path: history).recent() == [#"name:~"fi" !name:~"pl" "a:~b" name:"~x""#])
    }

    @Test func runsThatShareAHistoryLoseNothing() throws {
        let path = sandbox.path("history")
        DispatchQueue.concurrentPerform(iterations: 4) { run in
            for number in 0..<20 { try? History(path: path).add("run \(run) query \(number)") }
        }
        let expected = (0..<4).flatMap { run in (0..<20).map { "run \(run) query \($0)" } }
        #expect(try History(path: path).recent().sorted() == expected.sorted())
    }
}
