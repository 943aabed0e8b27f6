extension Sample {
    /// Samples the text with whichever way of quoting suits it best.
    init(_ text: Bytes, from offset: Int, delimiter: UInt8, quoting: ReadingOptions.Quoting, isLast: Bool) {
        func sample(quote: UInt8?) -> Sample {
            var parser = RowParser(delimiter: delimiter, quote: quote)
            let plain = Sample(text, from: offset, parser: parser, isLast: isLast)
            parser.escapesWithBackslash = true
            guard plain.hasBackslashEscapes || plain.mayHideBackslashEscapes(in: text) else { return plain }
            let escaped = Sample(text, from: offset, parser: parser, isLast: isLast)
            let isBetter = plain.hasBackslashEscapes ? escaped.order >= plain.order : escaped.order > plain.order
            return isBetter && escaped.isComplete == plain.isComplete ? escaped : plain
        }
        switch quoting {
        case .absent:
            self = sample(quote: nil)
        case .character(let quote):
            self = sample(quote: quote)
        case .automatic:
            let double = sample(quote: .quote)
            let mayBeSingle =
                !double.rows.contains { $0.areQuoted.contains(true) }
                && double.rows.contains { $0.values.contains { $0.trimmed.first == .apostrophe } }
            let single = mayBeSingle ? sample(quote: .apostrophe) : double
            self =
                single.order > double.order
                    || single.order == double.order && single.rows.count == double.rows.count
                        && single.quotesWholeColumn
                ? single : double
        }
    }

    /// How well the rows have come out, to compare two ways of reading them.
    private var order: (Int, Double) {
        guard !rows.isEmpty else { return (0, 0) }
        return (error == nil ? 1 : 0, agreement(withRow: headerIndex))
    }

    /// `"5\", wide"` is a good value either way, and only the rows around it tell where it ends.
    private func mayHideBackslashEscapes(in text: Bytes) -> Bool {
        let end = error == nil ? rows.last?.range.upperBound ?? 0 : min(text.count, Self.byteLimit)
        var position = 0
        while let backslash = text.part(0..<end).find(.backslash, from: position), backslash + 1 < end {
            if text[backslash + 1] == parser.quote { return true }
            position = backslash + 1
        }
        return false
    }

    /// Whether the quotes are a habit of the file, and not part of one value such as `'Allo 'Allo'`.
    private var quotesWholeColumn: Bool {
        guard rows.count > 1, let width = rows.last?.width else { return false }
        let body = rows[(headerIndex + 1)...]
        return !rows[headerIndex].areQuoted.contains(false)
            || body.count > 1
                && (0..<width).contains { column in
                    body.allSatisfy { column < $0.width && ($0.areQuoted[column] || $0.values[column].isEmpty) }
                        && body.contains { $0.areQuoted[column] }
                }
    }

    /// How many values start or end with a quote, as they do when it is the wrong delimiter that has cut them.
    var strayQuotes: Int {
        rows.reduce(0) { total, row in
            total + zip(row.values, row.areQuoted).count { !$1 && ($0.first == .quote || $0.last == .quote) }
        }
    }

    /// Like `agreement(withRow:)`, but a row that only lacks its last values counts for something.
    func fit(withRow index: Int) -> Double {
        let below = rows[(index + 1)...].filter { !$0.isComment }
        let short = below.count { $0.width > 1 && $0.width < rows[index].width && $0.filled != rows[index].filled }
        return agreement(withRow: index) + 0.75 * Double(short) / Double(max(1, below.count))
    }

    /// Whether the delimiter only lines the values up, because another comes before it in every row: `fig,⇥⇥3`.
    func onlyAligns(after other: UInt8, header: Int) -> Bool {
        rows[header...].allSatisfy { row in
            row.values[0].first == .hash || row.values.dropLast().allSatisfy { $0.isEmpty || $0.last == other }
        }
    }
}
