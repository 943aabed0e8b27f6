import Foundation

let sections: KeyValuePairs<String, any BenchmarkSection> = [
    "index": IndexSection(), "query": QuerySection(), "frame": FrameSection(), "rows": RowsSection(),
    "documents": DocumentsSection(), "browser": BrowserSection(),
]
let sizes = [10_000, 100_000, 1_000_000]

let usage = """
    usage: searchable-benchmark [--only \(sections.map(\.key).joined(separator: "|"))] [FILE]

    Measures the engine on the first 10,000, 100,000 and 1,000,000 lines of FILE, or on generated names.
    It compares with fzf 0.73 or later if that is on PATH or named by FZF. Use a release build.
    For documents, FILE's lines are a title, a tab and a body. They are compared with SQLite's FTS5 through python3,
    and with tantivy if that can import it.
    """

func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data("\(message)\n".utf8))
    exit(2)
}

var arguments = CommandLine.arguments.dropFirst()
if arguments.first == "--help" {
    print(usage)
    exit(0)
}
var chosen = Array(sections)
if arguments.first == "--only" {
    chosen.removeAll { $0.key != arguments.dropFirst().first }
    arguments = arguments.dropFirst(2)
}
if arguments.count > 1 || chosen.isEmpty { fail(usage) }

do {
    let names = try arguments.first.map(Names.read) ?? Names.generate(count: sizes[sizes.count - 1])
    let queries = Query.varied(from: names.prefix(sizes[0]))
    if names.isEmpty { fail("searchable-benchmark: the file has no lines") }
    if queries.isEmpty, chosen.contains(where: \.value.needsQueries) {
        fail("searchable-benchmark: no line has just two words to make queries from")
    }
    let corpora = Set(sizes.map { min($0, names.count) }).sorted().map {
        Corpus(names: Array(names.prefix($0)), queries: queries)
    }
    #if DEBUG
    print("This is a debug build, so its times mean little.")
    #endif
    print("\(arguments.first ?? "Generated names"), \(ProcessInfo.processInfo.activeProcessorCount) cores")
    for (_, section) in chosen {
        for table in try await section.run(on: corpora) { print("\n\(table)") }
    }
} catch {
    fail("searchable-benchmark: \(error.localizedDescription)")
}
