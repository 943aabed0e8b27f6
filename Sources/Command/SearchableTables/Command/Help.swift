/// What `--help` and `--man` print.
enum Help {
    static let version = "searchable 0.2.0"

    static let introduction = """
        Search the records of FILE, or of standard input, and print the one you choose.
        Case, accents and typos are forgiven. FILE's extension names its format.
        On the screen, F1 or Ctrl-G lists the keys.
        """

    static let queries: KeyValuePairs = [
        "san fran": "words, in any order and any column",
        "\"new york\"": "a phrase",
        "!county": "records without this text",
        "country:peru": "a column's value; repeat the column to allow several",
        "country:\"el salvador\"": "a value with spaces",
        "name:~san": "words in one column",
        "email:\"\"": "a blank value",
        "population>1000000": "a comparison; also <, >= and <=",
        "size:10..20": "a range",
        "sent:2024-11": "a date's year, month or day; also sent>=2024-01-01",
    ]

    static let examples = [
        "searchable cities.csv",
        "searchable cities.csv --filter 'san country:peru' --print name --limit 5",
        "searchable cities.csv --filter country:peru --sort population:desc -o csv",
        "git switch \"$(git branch --format='%(refname:short)' | searchable)\"",
        "kill \"$(ps aux | searchable --format columns --print pid)\"",
        "find . -type f | searchable --preview 'head -n 100 -- {}'",
        "tail -f app.log | searchable --format jsonl --filter level:error --no-sort",
    ]

    static let exitStatus = "0 chosen or matched, 1 no match, 2 error, 130 cancelled."

    static var text: String {
        func row(_ label: String, _ meaning: String) -> String {
            "  " + label + String(repeating: " ", count: 26 - label.count) + meaning
        }
        let options = Flag.sections.map { title, flags in
            [title + ":"]
                + flags.map { flag in
                    row(
                        (flag.short.map { "-\($0), " } ?? "    ") + flag.long
                            + (flag.value.map { " " + $0.name } ?? ""), flag.summary)
                }
        }
        let paragraphs =
            [["Usage: searchable [OPTION]... [FILE]"], [introduction]] + options + [
                ["Queries:"] + queries.map(row), ["Examples:"] + examples.map { "  " + $0 },
                ["Exit status: " + exitStatus],
            ]
        return paragraphs.map { $0.joined(separator: "\n") }.joined(separator: "\n\n")
    }
}
