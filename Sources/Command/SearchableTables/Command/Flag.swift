/// The command's options. Parsing, `--help`, the man page and the shell completions all come from this list.
enum Flag: String, CaseIterable {
    case filter, limit, exact, documents
    case noDocuments = "no-documents"
    case search, sort
    case noSort = "no-sort"
    case tac
    case query, multi, history, web, show, preview, height
    case selectOne = "select-1"
    case exitZero = "exit-0"
    case print, json, output
    case escapeFormulas = "escape-formulas"
    case countBy = "count-by"
    case print0, columns
    case format, read0, delimiter, quote, encoding
    case noHeader = "no-header"
    case headerLine = "header-line"
    case decimal
    case dateOrder = "date-order"
    case array
    case skipBadLines = "skip-bad-lines"
    case shell, completions, man, help, version

    /// What a shell should offer as an option's value.
    enum Values {
        case anything
        case files
        case columns
        case words([String])
    }

    /// The options under their headings. Each heading runs from its option to the next one's.
    static var sections: [(title: String, flags: [Flag])] {
        let titles: [Flag: String] = [
            .filter: "Searching", .query: "On the screen", .print: "Output, instead of the record's original text",
            .format: "For input that needs telling", .shell: "Other",
        ]
        return allCases.reduce(into: []) { sections, flag in
            if let title = titles[flag] { sections.append((title, [])) }
            sections[sections.count - 1].flags.append(flag)
        }
    }

    /// The starts of names that are taken for one of these options alone, although a later option starts so too.
    static let keptAbbreviations: [String: Flag] = {
        let first: [Flag] = [
            .filter, .limit, .query, .multi, .history, .print, .json, .columns, .format, .delimiter, .encoding,
            .noHeader, .headerLine, .decimal, .array, .completions, .help, .version,
        ]
        var kept: [String: Flag] = [:]
        for flag in first {
            for length in 1..<flag.rawValue.count {
                let start = String(flag.rawValue.prefix(length))
                if first.count(where: { $0.rawValue.hasPrefix(start) }) == 1 { kept[start] = flag }
            }
        }
        return kept
    }()

    var long: String { "--" + rawValue }

    var short: Character? {
        switch self {
        case .filter: "f"
        case .limit: "n"
        case .exact: "e"
        case .query: "q"
        case .multi: "m"
        case .selectOne: "1"
        case .exitZero: "0"
        case .print: "p"
        case .output: "o"
        case .delimiter: "d"
        case .help: "h"
        case .version: "V"
        default: nil
        }
    }

    var isRepeatable: Bool { [.print, .sort, .show, .search].contains(self) }

    /// The name of the option's value, if it takes one, and what a shell should offer for it.
    var value: (name: String, values: Values)? {
        switch self {
        case .filter: ("QUERY", .anything)
        case .limit, .headerLine, .height: ("N", .anything)
        case .query: ("TEXT", .anything)
        case .history: ("FILE", .files)
        case .preview: ("COMMAND", .anything)
        case .print, .sort, .show, .search, .countBy: ("COLUMN", .columns)
        case .format: ("NAME", .words(Format.allCases.map(\.rawValue)))
        case .output: ("NAME", .words(OutputFormat.allCases.map(\.rawValue)))
        case .delimiter, .quote: ("C", .anything)
        case .encoding:
            ("NAME", .words(["utf-8", "utf-16le", "utf-16be", "latin1", "windows-1252", "shift_jis", "gbk"]))
        case .decimal: ("MARK", .words([".", ","]))
        case .dateOrder: ("ORDER", .words(DateOrder.allCases.map(\.rawValue)))
        case .array: ("KEY", .anything)
        case .completions, .shell: ("SHELL", .words(Shell.allCases.map(\.rawValue)))
        default: nil
        }
    }

    /// Goes between single quotes in the completion scripts, so it has no quote or bracket.
    var summary: String {
        switch self {
        case .filter: "print the matches, best first, with no screen"
        case .limit: "with --filter or --count-by, print at most N"
        case .exact: "forgive no typo or abbreviation"
        case .documents: "search long text as documents, by its words"
        case .noDocuments: "keep the screen from doing so by itself"
        case .search: "look for words only in this column; repeatable"
        case .sort: "order by COLUMN or COLUMN:desc; repeatable"
        case .noSort: "keep the order of the input, and stream"
        case .tac: "reverse the order of the input"
        case .query: "start the screen with this text"
        case .multi: "mark several records with Tab, or all with Alt-A"
        case .history: "remember queries in this file"
        case .web: "search in a browser; print each choice until Ctrl-C"
        case .show: "show only this column; repeatable"
        case .preview: "show its output for {}, the record, or {COLUMN}"
        case .height: "take N lines, or N%, below the prompt"
        case .selectOne: "if only one record matches, print it at once"
        case .exitZero: "if no record matches, exit at once"
        case .print: "print the value of this column; repeatable"
        case .json: "print one JSON object a line"
        case .output: "print a table as csv, tsv or jsonl"
        case .escapeFormulas: "keep a spreadsheet from running a value like =A1"
        case .countBy: "count the matches by their value in this column"
        case .print0: "end each record with NUL, not a line feed"
        case .columns: "list the names of the columns"
        case .format: "lines, csv, tsv, json, jsonl or columns"
        case .read0: "records end with NUL, and may hold line feeds"
        case .delimiter: "the character between values, or tab"
        case .quote: "the character around values, or none"
        case .encoding: "the encoding of the input, such as latin1"
        case .noHeader: "the first row is a record"
        case .headerLine: "the header is on line N"
        case .decimal: "the decimal mark, a point or a comma"
        case .dateOrder: "dmy, mdy or ymd, for dates like 01/02/2024"
        case .array: "the array that holds the records of a JSON object"
        case .skipBadLines: "skip and count broken lines of JSON Lines"
        case .shell: "print key bindings for bash, zsh or fish"
        case .completions: "print completions for bash, zsh or fish"
        case .man: "print the man page"
        case .help: "print the help"
        case .version: "print the version"
        }
    }
}
