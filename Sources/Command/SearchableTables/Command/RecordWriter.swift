/// Turns records into the text that is printed of them.
struct RecordWriter: Sendable {
    let style: OutputStyle
    /// The columns to print. One that the table does not have yet is `nil`.
    let columns: [Int?]
    let names: [String]
    /// Whether the records are JSON, whose values have types.
    let isJSON: Bool
    let terminator: UInt8

    var header: [UInt8] {
        var text: [UInt8] = []
        appendRow(names.map { ArraySlice($0.utf8) }, to: &text)
        return text + [terminator]
    }

    func text(of records: ArraySlice<Record>) -> [UInt8] {
        var text: [UInt8] = []
        // In order of rank the records lie far apart, so each step to one's text is asked for some records ahead.
        for (index, record) in zip(records.indices, records) {
            if index + 16 < records.endIndex {
                records[index + 16].prefetchBounds()
                records[index + 8].prefetchText()
            }
            if style.isOriginal {
                record.chunk.withValue(of: Cell(record.chunk.rows[record.row].range, column: 0)) {
                    text.append(contentsOf: $0)
                }
            } else if style.format == .jsonl {
                appendObject(record, to: &text)
            } else {
                appendRow(columns.map { $0.map(record.bytes) ?? [] }, to: &text)
            }
            text.append(terminator)
        }
        return text
    }

    private func appendRow(_ values: [ArraySlice<UInt8>], to line: inout [UInt8]) {
        let delimiter: UInt8 = style.format == .csv ? .comma : .tab
        for (place, written) in values.enumerated() {
            if place > 0 { line.append(delimiter) }
            let value = style.escapesFormulas && Self.isFormula(written) ? [.apostrophe] + written : written
            // A lone blank value would be an empty line, which readers pass over.
            let needsQuotes =
                value.contains { $0 == delimiter || $0.isLineBreak } || value.isEmpty && values.count == 1
                || (delimiter == .comma ? value.contains(.quote) : value.trimmed.first == .quote)
            guard style.format != nil, needsQuotes else {
                line += value
                continue
            }
            line.append(.quote)
            for byte in value { line += repeatElement(byte, count: byte == .quote ? 2 : 1) }
            line.append(.quote)
        }
    }

    /// A negative number is no formula, and stays a number.
    private static func isFormula(_ value: ArraySlice<UInt8>) -> Bool {
        guard let first = value.trimmed.first, "=+-@".utf8.contains(first) else { return false }
        let rest = value.trimmed.dropFirst()
        return
            !(first == .minus && rest.last?.isDigit == true
            && rest.allSatisfy { $0.isDigit || $0 == .point || $0 == .comma })
    }

    private func appendObject(_ record: Record, to line: inout [UInt8]) {
        if isJSON, style.columns.isEmpty, record.text.first == .openBrace {
            record.text.withUnsafeBufferPointer { JSONText.compact($0, into: &line) }
            return
        }
        line.append(.openBrace)
        for (column, name) in zip(columns, names) {
            let cell = column.flatMap(record.cell)
            if cell == nil, isJSON, style.columns.isEmpty { continue }
            if line.last != .openBrace { line.append(.comma) }
            JSONText.quote(name, into: &line)
            line.append(.colon)
            if let cell, cell.type != .text {
                record.chunk.withValue(of: cell) { JSONText.compact($0, into: &line) }
            } else if cell == nil, isJSON {
                line += "null".utf8
            } else {
                // Delimited text has no types. Strings keep `00420` and `1.10` as they were written.
                JSONText.quote(column.map { record[$0] } ?? "", into: &line)
            }
        }
        line.append(.closeBrace)
    }
}
