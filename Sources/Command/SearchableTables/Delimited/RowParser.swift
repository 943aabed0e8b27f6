/// Splits one row of delimited text into cells.
struct RowParser {
    enum Outcome {
        /// The row's text ends at `end`, and the next row starts at `next`.
        case row(end: Int, next: Int)
        /// The row's end has not arrived. It may be waiting for the partner of the quote at this offset.
        case incomplete(openQuote: Int?)
    }

    private enum Quoted {
        case value(Cell, next: Int)
        /// The quotes are part of the value, as in `"Weird Al" Yankovic`, which goes on from this offset.
        case literal(resumingAt: Int)
        case incomplete
    }

    let delimiter: UInt8
    /// Whether spaces and tabs after a delimiter are layout, as in `name, size`.
    var skipsPadding = false
    /// What encloses a value, or `nil` if nothing does.
    var quote: UInt8? = .quote
    /// Whether the file is known to write a quote inside quotes as `\"`. Otherwise a value is read so only if it must be.
    var escapesWithBackslash = false

    /// Appends the cells of the row at `start` to `rows`, and leaves the record open.
    func parse(_ text: Bytes, from start: Int, isLast: Bool, into rows: inout Rows) throws(ScanError) -> Outcome {
        var position = start
        for column in 0...Limits.columns {
            var first = position
            while first < text.count, isPadding(text[first]) { first += 1 }
            let valueStart = skipsPadding ? first : position
            var cell: Cell?
            position = first
            if first < text.count, text[first] == quote {
                switch try quoted(text, at: first, column: column, isLast: isLast, rows: &rows) {
                case .value(let value, let next): (cell, position) = (value, next)
                case .literal(let resume): position = resume
                case .incomplete: return .incomplete(openQuote: first)
                }
            }
            position = endOfValue(in: text, from: position)
            guard position < text.count || isLast else { return .incomplete(openQuote: nil) }
            rows.cells.append(cell ?? Cell(valueStart..<position, column: column))
            if position < text.count, text[position] == delimiter {
                position += 1
                continue
            }
            guard position - start <= Limits.recordSize else { throw .recordTooLong(at: start) }
            let isPair =
                position + 1 < text.count && text[position] == .carriageReturn && text[position + 1] == .lineFeed
            return .row(end: position, next: min(position + (isPair ? 2 : 1), text.count))
        }
        throw .tooManyColumns(at: start)
    }

    /// Whether a byte can lie between a delimiter and its value. Spaces that are the delimiter can too, if they come in runs.
    @inline(__always)
    func isPadding(_ byte: UInt8) -> Bool {
        byte == .space ? delimiter != .space || skipsPadding : byte == .tab && delimiter != .tab
    }

    private func endsValue(_ byte: UInt8) -> Bool { byte == delimiter || byte.isLineBreak }

    /// Looks at eight bytes at a time, which is a whole value more often than not.
    @inline(__always)
    private func endOfValue(in text: Bytes, from start: Int) -> Int {
        let ones: UInt64 = 0x0101_0101_0101_0101
        var position = start
        while position &+ 8 <= text.count {
            let word = UInt64(
                littleEndian: UnsafeRawBufferPointer(text).loadUnaligned(fromByteOffset: position, as: UInt64.self))
            // The top bit is set in the first byte that equals `byte`, and in none before it.
            func marks(_ byte: UInt8) -> UInt64 {
                let difference = word ^ (ones &* UInt64(byte))
                return (difference &- ones) & ~difference & (ones << 7)
            }
            let found = marks(delimiter) | marks(.lineFeed) | marks(.carriageReturn)
            if found != 0 { return position &+ found.trailingZeroBitCount >> 3 }
            position &+= 8
        }
        while position < text.count, !endsValue(text[position]) { position += 1 }
        return position
    }

    @inline(never)
    private func quoted(
        _ text: Bytes, at open: Int, column: Int, isLast: Bool, rows: inout Rows
    ) throws(ScanError) -> Quoted {
        let quote = text[open]
        // Plain tab-separated text knows no quoting, so there a quote that does not pair up is a character like any other.
        let mayBeLiteral = delimiter == .tab || quote != .quote
        var (search, hasEscapes, hasBackslashes, hasInnerQuote) = (open + 1, false, false, false)
        while let close = text.find(quote, from: search) {
            if hasInnerQuote, text[search..<close].contains(where: \.isLineBreak) { return .literal(resumingAt: open) }
            var next = close + 1
            let isDoubled = next < text.count && text[next] == quote
            while !isDoubled, next < text.count, text[next] == .space, delimiter != .space { next += 1 }
            guard next < text.count || isLast else { return .incomplete }
            let isAtEnd = next == text.count || endsValue(text[next])
            if text[close - 1] == .backslash, escapesWithBackslash || hasBackslashes || !(isDoubled || isAtEnd),
                !text[search..<close].reversed().prefix(while: { $0 == .backslash }).count.isMultiple(of: 2)
            {
                (search, hasEscapes, hasBackslashes, rows.hasBackslashEscapes) = (close + 1, true, true, true)
                continue
            }
            if isDoubled {
                (search, hasEscapes) = (next + 1, true)
                continue
            }
            let inside = open + 1..<close
            if isAtEnd {
                let undoesBackslashes = hasBackslashes || escapesWithBackslash && text[inside].contains(.backslash)
                guard hasEscapes || undoesBackslashes else { return .value(Cell(inside, column: column), next: next) }
                let start = rows.unescaped.count
                unescape(text.part(inside), quote: quote, backslashes: undoesBackslashes, into: &rows.unescaped)
                return .value(Cell(start..<rows.unescaped.count, column: column, isUnescaped: true), next: next)
            }
            // Those who enclose values in apostrophes seldom double the one in `it's`.
            if quote == .apostrophe, !text[search..<close].contains(where: \.isLineBreak) {
                (search, hasInnerQuote) = (close + 1, true)
                continue
            }
            if mayBeLiteral { return .literal(resumingAt: open) }
            if text[inside].contains(where: \.isLineBreak) { throw .unclosedQuote(at: open) }
            return .literal(resumingAt: next)
        }
        if mayBeLiteral, isLast || text.count - open > Limits.recordSize / 2 { return .literal(resumingAt: open) }
        if isLast { throw .unclosedQuote(at: open) }
        return .incomplete
    }

    private func unescape(_ value: Bytes, quote: UInt8, backslashes: Bool, into unescaped: inout [UInt8]) {
        var position = 0
        while position < value.count {
            let escape =
                value[position...].firstIndex { $0 == quote || backslashes && $0 == .backslash } ?? value.count - 1
            let isEscape =
                escape + 1 < value.count && (value[escape + 1] == quote || value[escape + 1] == value[escape])
            unescaped += value[position..<escape]
            unescaped.append(value[isEscape ? escape + 1 : escape])
            position = escape + (isEscape ? 2 : 1)
        }
    }
}

extension ScanError {
    static func unclosedQuote(at offset: Int) -> Self {
        Self("a quote opens here and is never closed; close it, or search the file with --format lines", at: offset)
    }
}
