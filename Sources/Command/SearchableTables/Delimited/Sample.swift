/// The first rows of a file, as one parser would split them.
struct Sample {
    struct Row {
        let values: [[UInt8]]
        let range: Range<Int>
        let followsBlankRow: Bool
        /// How many values are not blank.
        let filled: Int

        var width: Int { values.count }
        var isComment: Bool { values[0].starts(with: "# ".utf8) }
        /// Whether a space or a tab follows every delimiter.
        let isPadded: Bool
        /// For each value, whether it was in quotes.
        let areQuoted: [Bool]
    }

    let parser: RowParser
    var delimiter: UInt8 { parser.delimiter }
    private(set) var hasBackslashEscapes = false
    private(set) var rows: [Row] = []
    /// Whether more input could add no row.
    private(set) var isComplete = false
    /// What stopped the sample short.
    private(set) var error: ScanError?

    private static let rowLimit = 100
    static let byteLimit = 1 << 20

    init(_ text: Bytes, from offset: Int, parser: RowParser, isLast: Bool) {
        self.parser = parser
        var (start, followsBlankRow) = (offset, false)
        while start < text.count, rows.count < Self.rowLimit, start - offset < Self.byteLimit {
            if text[start].isLineBreak {
                (start, followsBlankRow) = (start + 1, true)
                continue
            }
            var found = Rows()
            do {
                let outcome = try parser.parse(text, from: start, isLast: isLast, into: &found)
                guard case .row(_, let next) = outcome else {
                    // A wrong delimiter can open a quote that never closes. That must not hold up the right one.
                    isComplete = !rows.isEmpty && text.count - offset > 2 * Self.byteLimit
                    return
                }
                let values = found.cells.map {
                    $0.isUnescaped ? Array(found.unescaped[$0.range]) : Array(text[$0.range])
                }
                let filled = values.count { !$0.allSatisfy(\.isWhitespace) }
                let hasPadding =
                    values.count > 1 && found.cells.dropLast().allSatisfy { isPadded(after: $0, in: text) }
                let areQuoted = found.cells.map {
                    $0.isUnescaped || $0.start > start && text[Int($0.start) - 1] == parser.quote
                }
                hasBackslashEscapes = hasBackslashEscapes || found.hasBackslashEscapes
                if filled > 0 {
                    rows.append(
                        Row(
                            values: values, range: start..<next, followsBlankRow: followsBlankRow, filled: filled,
                            isPadded: hasPadding, areQuoted: areQuoted))
                }
                (start, followsBlankRow) = (next, filled == 0)
            } catch {
                (self.error, isComplete) = (error, true)
                return
            }
        }
        isComplete = isLast || rows.count == Self.rowLimit || start - offset >= Self.byteLimit
    }

    private func isPadded(after cell: Cell, in text: Bytes) -> Bool {
        guard !cell.isUnescaped else { return true }
        let delimiter = Int(cell.end) + (text[Int(cell.end)] == parser.quote ? 1 : 0)
        return delimiter + 1 < text.count && (text[delimiter + 1] == .space || parser.isPadding(text[delimiter + 1]))
    }
}
