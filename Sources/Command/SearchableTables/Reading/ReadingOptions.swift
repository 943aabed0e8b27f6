package enum Format: String, CaseIterable, Sendable {
    case lines, csv, tsv, json, jsonl, columns

    /// The format that a path's extension names, in any letter case. Every other file is lines.
    ///
    /// The extension of a compressor, as in `a.csv.gz`, is passed over.
    package init(path: String) {
        var parts = path.lowercased().split(separator: ".", omittingEmptySubsequences: false)
        if Compression.all.contains(where: { $0.suffix == parts[parts.count - 1] }) { parts.removeLast() }
        let suffix = parts.count > 1 ? String(parts[parts.count - 1]) : ""
        let formats: [String: Format] = [
            "csv": .csv, "tsv": .tsv, "tab": .tsv, "json": .json, "geojson": .json, "jsonl": .jsonl, "ndjson": .jsonl,
        ]
        self = formats[suffix] ?? .lines
    }

    var isDelimited: Bool { self == .csv || self == .tsv }
    var isJSON: Bool { self == .json || self == .jsonl }
}

/// What the user has said about the input. Whatever is left open is worked out from the input itself.
package struct ReadingOptions: Equatable, Sendable {
    package enum Header: Equatable, Sendable {
        case automatic
        case absent
        case line(Int)
    }

    package enum Quoting: Equatable, Sendable {
        case automatic
        case absent
        case character(UInt8)
    }

    /// When to search long text as documents.
    package enum Documents: Equatable, Sendable {
        case never
        /// For columns that are plainly prose.
        case automatic
        case always
    }

    package var format: Format
    /// What ends a record of the format `lines`.
    package var terminator = UInt8.lineFeed
    package var quoting = Quoting.automatic
    /// Whether a line of JSON Lines that cannot be read is counted and passed over.
    package var skipsBadLines = false
    package var delimiter: UInt8?
    package var encoding: String?
    package var header = Header.automatic
    package var decimalMark: DecimalMark?
    package var dateOrder: DateOrder?
    package var documents = Documents.never
    /// Whether the words of a query must appear letter for letter.
    package var isExact = false
    /// The names of the columns in which words are looked for, and of those on the screen. None means all.
    package var searchedColumns: [String] = []
    package var shownColumns: [String] = []
    /// The dotted key of the array that holds a JSON object's records.
    package var arrayKey: String?

    package init(format: Format = .lines) { self.format = format }
}
