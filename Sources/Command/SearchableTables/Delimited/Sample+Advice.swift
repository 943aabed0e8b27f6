extension Sample {
    /// What to say if another delimiter could well split the rows better than this one has.
    func adviceOnOtherDelimiter(header: Int) -> String? {
        let (width, table) = (rows[header].width, rows[header...].filter { $0.values[0].first != .hash })
        guard
            let other = rareDelimiter(of: table, width: width) ?? delimiterBeforeQuotes(in: table)
                ?? delimiterLeftInValues(of: table, width: width)
        else { return nil }
        let mark = other == .tab ? "\\t" : String(Unicode.Scalar(other))
        return "this was read as \(width == 1 ? "one column" : "\(width) columns"); "
            + "if its values are separated by '\(mark)', pass --delimiter '\(mark)'"
            + (other == .space ? " or --format columns" : "")
    }

    private func line(of row: Row) -> [UInt8] { Array(row.values.joined(separator: [delimiter])) }

    /// One that is never chosen unasked, but gives most rows the same, greater number of values.
    private func rareDelimiter(of table: [Row], width: Int) -> UInt8? {
        guard table.count > 2 else { return nil }
        let lines = table.map(line)
        // Spaces and colons are in so many values that they count only where nothing else has split the rows.
        return (width == 1 ? "#^~ :" : "#^~").utf8.first { other in
            let counts = lines.map { $0.split(separator: other).count }
            guard let usual = counts.last, usual > width else { return false }
            let alike = counts.count { $0 == usual }
            let isRegular = alike * 10 >= counts.count * 7 && (counts[0] == usual || usual > 3 && other == .space)
            return isRegular || width == 1 && counts.allSatisfy { $0 > 4 }
        }
    }

    /// One that stands before a quote in every row, where this one has cut what the quotes enclose: `1#"a;b"`.
    private func delimiterBeforeQuotes(in table: [Row]) -> UInt8? {
        guard table.count > 1, strayQuotes >= table.count else { return nil }
        return "#^~ :".utf8.first { other in
            table.allSatisfy { $0.bareValues.contains { $0.contains([other, .quote]) } }
        }
    }

    /// A usual one that would give every row more values than it has, although not the same number.
    private func delimiterLeftInValues(of table: [Row], width: Int) -> UInt8? {
        // The name of a single column may be a title, and then says nothing.
        let judged = table.dropFirst(width == 1 ? 1 : 0)
        guard !judged.isEmpty else { return nil }
        return ",;\t|".utf8.first { other in
            judged.allSatisfy { row in
                let texts = row.bareValues.filter { NumberText($0) == nil }
                return texts.joined().count { $0 == other } >= max(2, row.width)
            }
        }
    }
}

extension Sample.Row {
    /// The values that were not in quotes.
    fileprivate var bareValues: [[UInt8]] { zip(values, areQuoted).filter { !$1 }.map(\.0) }
}
