/// How a delimited file is laid out: what separates its values, what its columns are called and where its records start.
struct Layout {
    private(set) var parser: RowParser
    private(set) var names: [[UInt8]] = []
    private(set) var headerOffset = 0
    private(set) var bodyOffset: Int
    private(set) var warnings: [ScanError] = []

    private struct Candidate {
        let sample: Sample
        let header: Int

        var row: Sample.Row { sample.rows[header] }
    }

    /// Returns `nil` while too little has arrived to tell.
    init?(_ text: Bytes, options: ReadingOptions, horizon: Horizon) throws(ScanError) {
        let usual: UInt8 = options.format == .tsv ? .tab : .comma
        let hint = Self.separatorLine(in: text)
        var start = hint?.end ?? 0
        if case .line(let number) = options.header {
            guard let offset = Self.offset(ofLine: number, in: text) else {
                if horizon == .end { throw ScanError("the file ends before --header-line \(number)", at: text.count) }
                return nil
            }
            start = offset
        }
        let others = Array(",;\t|".utf8).filter { $0 != usual }
        let delimiters = (options.delimiter ?? hint?.delimiter).map { [$0] } ?? [usual] + others
        let samples = delimiters.map {
            Sample(text, from: start, delimiter: $0, quoting: options.quoting, isLast: horizon == .end)
        }
        let isComplete = samples.allSatisfy(\.isComplete)
        guard isComplete || horizon == .pause else { return nil }

        let candidates = samples.filter { !$0.rows.isEmpty }.map {
            Candidate(sample: $0, header: options.header == .automatic ? $0.headerIndex : 0)
        }
        guard let best = try Self.choose(from: candidates, isTabSeparated: usual == .tab) else {
            if let error = samples[0].error { throw error }
            if isComplete, text.count - start >= Sample.byteLimit {
                throw ScanError("there is nothing but blank rows in the first MiB", at: start)
            }
            guard horizon == .end else { return nil }
            (parser, bodyOffset) = (samples[0].parser, start)
            return
        }
        if best.row.width == 1, let error = samples[0].error { throw error }
        if !isComplete, options.header != .absent {
            // A title and a header alone would pass for one column and its first value.
            let mayBeTitle = best.row.width == 1 && samples.contains { $0.rows.count == 2 && $0.rows[1].width > 1 }
            if best.sample.rows.count < best.header + 2 || mayBeTitle { return nil }
        }
        if delimiters.count > 1, best.sample.mayBeSingleColumn(header: best.header, usualDelimiter: usual) {
            let line = text.part(0..<best.row.range.lowerBound).lineBreakCount + 1
            throw ScanError(
                "this could be a title or the name of the only column; pass --header-line \(line) if it is a title, "
                    + "and --header-line \(line - 1) if not", at: best.sample.rows[0].range.lowerBound)
        }
        parser = best.sample.parser
        parser.skipsPadding = best.row.isPadded
        bodyOffset = start
        if delimiters.count > 1, let advice = best.sample.adviceOnOtherDelimiter(header: best.header) {
            warnings.append(ScanError(advice, at: best.row.range.lowerBound))
        }
        guard options.header != .absent else { return }
        let header = best.sample.names(header: best.header)
        (names, headerOffset) = (header.names, best.row.range.lowerBound)
        bodyOffset = best.sample.rows[header.lastRow].range.upperBound
        if options.header == .automatic, warnings.isEmpty {
            let line = text.part(0..<headerOffset).lineBreakCount + 1
            let doubt: String? =
                if best.sample.looksLikeRecord(best.header) {
                    "looks like a record; pass --no-header if it is one, and --header-line \(line) if not"
                } else if best.sample.lacksMostNames(names, above: header.lastRow) {
                    "leaves most columns with no name; name the header's line with --header-line"
                } else { nil }
            if let doubt { warnings.append(ScanError("this was taken for the header, but " + doubt, at: headerOffset)) }
        }
        while names.last?.trimmed.isEmpty == true { names.removeLast() }
    }

    /// Picks the delimiter that splits the header, and the most rows like it.
    private static func choose(from candidates: [Candidate], isTabSeparated: Bool) throws(ScanError) -> Candidate? {
        var splitting = candidates.filter { $0.row.width > 1 }
        let others = splitting.map(\.sample.delimiter).filter { $0 != .tab }
        splitting.removeAll { candidate in
            candidate.sample.delimiter == .tab && !isTabSeparated
                && others.contains { candidate.sample.onlyAligns(after: $0, header: candidate.header) }
        }
        guard splitting.count > 1 else { return splitting.first ?? candidates.first }
        // Decimal commas can make `item;price` look like a title above the header `oats;2`, `50`. So can lists in values.
        func isRivalsRecord(_ candidate: Candidate) -> Bool {
            splitting.contains { rival in
                guard
                    let row = rival.sample.rows.first(where: { $0.range.lowerBound == candidate.row.range.lowerBound }),
                    row.width > 1, rival.row.range.lowerBound < row.range.lowerBound
                else { return false }
                // A title such as `Sales, May` has a comma too, but as prose does.
                return rival.sample.delimiter != .comma || !rival.row.isPadded
                    || row.width == rival.row.width && row.isPadded
            }
        }
        // Commas and the like are common in text and tabs are not, so a header with a tab means it.
        if let tabs = splitting.first(where: { $0.sample.delimiter == .tab }), !isRivalsRecord(tabs),
            isTabSeparated || tabs.sample.agreement(withRow: tabs.header) == 1 && tabs.sample.strayQuotes == 0
        {
            return tabs
        }
        let fewestStrayQuotes = splitting.map(\.sample.strayQuotes).min() ?? 0
        func merit(_ candidate: Candidate) -> (Int, Int, Double, Int, Int, Int) {
            // The wrong delimiter leaves the right one's quotes inside the values.
            let strayQuotes = candidate.sample.strayQuotes
            let cutsQuotes = strayQuotes - fewestStrayQuotes > candidate.sample.rows.count / 2
            return (
                isRivalsRecord(candidate) ? 0 : 1, cutsQuotes ? 0 : 1, candidate.sample.fit(withRow: candidate.header),
                -candidate.header, candidate.row.width, -strayQuotes
            )
        }
        let ranked = splitting.sorted { merit($0) > merit($1) }
        let (best, rival) = (ranked[0], ranked[1])
        guard merit(best) == merit(rival) else { return best }
        let (one, other) = (Unicode.Scalar(best.sample.delimiter), Unicode.Scalar(rival.sample.delimiter))
        throw ScanError(
            "the values could be separated by '\(one.escaped(asASCII: true))' or by '\(other.escaped(asASCII: true))'; "
                + "say which with --delimiter", at: best.row.range.lowerBound)
    }

    /// Excel's first line `sep=;`.
    private static func separatorLine(in text: Bytes) -> (delimiter: UInt8, end: Int)? {
        guard let end = text.prefix(64).firstIndex(where: \.isLineBreak) else { return nil }
        let line = text[..<end].filter { $0 != .quote }
        guard line.count > 4, String(utf8: line.prefix(4)).lowercased() == "sep=",
            line[4...].allSatisfy({ $0 == line[4] }), line[4] < 0x80
        else { return nil }
        return (line[4], end)
    }

    private static func offset(ofLine number: Int, in text: Bytes) -> Int? {
        let lineEnd: UInt8 = text.find(.lineFeed) == nil ? .carriageReturn : .lineFeed
        var offset = 0
        for _ in 1..<number {
            guard let end = text.find(lineEnd, from: offset) else { return nil }
            offset = end + 1
        }
        return offset < text.count ? offset : nil
    }
}
