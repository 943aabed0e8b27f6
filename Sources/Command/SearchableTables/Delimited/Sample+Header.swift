extension Sample {
    /// Titles and export details take no more rows than this.
    private static let preambleLimit = 30

    /// The row that names the columns. It is the first, unless what lies above a later one is plainly a preamble.
    var headerIndex: Int {
        if namesRows(header: 0) { return 0 }
        if let index = commentedHeaderIndex { return index }
        let limit = Self.preambleLimit + rows.prefix { $0.values[0].first == .hash }.count
        for index in rows.indices.prefix(limit).dropFirst() where rows[index].filled > 1 {
            let (row, above) = (rows[index], rows[..<index])
            let details = above.filter { !$0.isComment }
            guard !row.isComment, details.allSatisfy({ $0.filled < row.filled }) else { continue }
            // Several rows of one width are a table already, unless a clear header follows a gap or heads a wider one.
            if details.count(where: { $0.filled > 1 }) > 1 {
                let headsTable = rows.count - index > 2 && agreement(withRow: index) >= 0.8
                if row.followsBlankRow || headsTable, headsNumbers(index) { return index }
                continue
            }
            let fitsBody = agreement(withRow: index) >= 0.5
            if headsNumbers(index), rows.count - index > 2 || above.allSatisfy({ $0.filled == 1 }) { return index }
            if row.followsBlankRow, hasOnlyNames(row), fitsBody { return index }
            // A comment's commas can make it as wide as the header, but one with more comments below it is no header.
            let areTitles = above.indices.allSatisfy {
                isTitle(rows[$0], above: row) || rows[$0].isComment && rows[$0 + 1].values[0].first == .hash
            }
            if areTitles, fitsBody || above.allSatisfy({ $0.width > 1 }) {
                return index
            }
        }
        return 0
    }

    /// The last of the comments at the top, if it is what names the columns, as in `# made today`, `# name,size`, `fig,3`.
    private var commentedHeaderIndex: Int? {
        let comments = rows.prefix { $0.values[0].first == .hash }
        guard !comments.isEmpty, comments.count < rows.count, let last = comments.last, last.filled > 1,
            last.width == rows[comments.count].width || last.filled == rows[comments.count].filled,
            comments.dropLast().allSatisfy({ $0.filled < last.filled }),
            !headsNumbers(comments.count), !last.isPadded || rows[comments.count].isPadded
        else { return nil }
        return comments.count - 1
    }

    /// Whether the header is one name short because each row starts with a name of its own, as R writes a table.
    func namesRows(header index: Int) -> Bool {
        guard index + 1 < rows.count else { return false }
        let (header, below) = (rows[index], rows[(index + 1)...])
        return !header.areQuoted.contains(false) && header.filled == header.width
            && below.allSatisfy { $0.width == header.width + 1 && $0.areQuoted[0] }
            && below.contains { !$0.values[header.width].isEmpty }
            && Set(below.map { $0.values[0] }).count == below.count
            // Otherwise it is a title above a header.
            && !headsNumbers(index + 1) && (header.width > 1 || !hasOnlyNames(rows[index + 1]))
    }

    /// The names of the columns, and the last row that they come from.
    ///
    /// A survey's export has two rows of names: `id,Rate each meal,,` above `,Soup,Salad,Fish`.
    func names(header index: Int) -> (names: [[UInt8]], lastRow: Int) {
        if namesRows(header: index) { return ([[]] + rows[index].values, index) }
        for lower in [index, index + 1] where lower > 0 && isSecondRowOfNames(lower) {
            let (top, bottom) = (rows[lower - 1].values, rows[lower].values)
            var group: [UInt8] = []
            let names = bottom.indices.map { column in
                if column < top.count, !top[column].trimmed.isEmpty { group = top[column] }
                if bottom[column].trimmed.isEmpty { return column < top.count ? top[column] : [] }
                let isRepeated = lower > index && bottom.count { $0 == bottom[column] } > 1
                return isRepeated ? group + [.space] + bottom[column] : bottom[column]
            }
            return (names, lower)
        }
        return (rows[index].values, index)
    }

    private func isSecondRowOfNames(_ index: Int) -> Bool {
        guard index + 1 < rows.count else { return false }
        let (top, bottom, below) = (rows[index - 1], rows[index], rows[(index + 1)...])
        guard top.width == bottom.width, top.filled > 1, !bottom.followsBlankRow, hasOnlyNames(bottom) else {
            return false
        }
        let gaps = top.values.indices.filter { top.values[$0].trimmed.isEmpty }
        return !gaps.isEmpty && gaps.allSatisfy { !bottom.values[$0].trimmed.isEmpty }
            && bottom.values[0].trimmed.isEmpty && below.allSatisfy { !$0.values[0].trimmed.isEmpty }
    }

    /// Whether most columns that have values have no name, as when the header has several rows or is further down.
    func lacksMostNames(_ names: [[UInt8]], above index: Int) -> Bool {
        let used = rows[(index + 1)...].map(\.filled).max() ?? 0
        return used > 3 && names.count { !$0.trimmed.isEmpty } * 2 < used
    }

    /// Whether the header has a number wherever the rows below it have, and so is more likely a record.
    func looksLikeRecord(_ index: Int) -> Bool {
        let (row, below) = (rows[index], rows[(index + 1)...])
        guard !below.isEmpty, !hasOnlyNames(row), !row.values[0].isEmpty else { return false }
        let numeric = row.values.indices.filter { column in
            below.count { column < $0.width && NumberText($0.values[column]) != nil } * 2 > below.count
        }
        return !numeric.isEmpty
            && numeric.allSatisfy { NumberText(row.values[$0]) != nil || NumberText.isPlaceholder(row.values[$0]) }
    }

    /// The share of the rows below this one that are as wide as it is.
    func agreement(withRow index: Int) -> Double {
        let below = rows[(index + 1)...].filter { !$0.isComment }
        guard !below.isEmpty else { return index == 0 ? 1 : 0 }
        // A delimiter at the end of some rows and not of others is no disagreement.
        let (width, filled) = (rows[index].width, rows[index].filled)
        return Double(below.count { $0.width == width || $0.filled == filled }) / Double(below.count)
    }

    /// Whether the title above the header could as well be the name of a single column, as in `tags`, `a;b`, `c;d`.
    func mayBeSingleColumn(header index: Int, usualDelimiter: UInt8) -> Bool {
        index == 1 && rows[0].width == 1 && !rows[0].values[0].trimmed.contains(.space) && !rows[1].followsBlankRow
            && !headsNumbers(1) && (delimiter != usualDelimiter && delimiter != .tab || rows[1].isPadded)
    }

    private func isTitle(_ row: Row, above header: Row) -> Bool {
        if row.width == 1 || row.isComment && row.width != header.width { return true }
        // A spreadsheet pads a title to the table's width. `name,` and `,size` are headers with a name missing.
        let title = row.values[0].trimmed
        return row.filled == 1 && !title.isEmpty && hasOnlyNames(header) && (row.width > 2 || title.contains(.space))
    }

    private func hasOnlyNames(_ row: Row) -> Bool {
        row.values.allSatisfy { value in
            let isYear = value.count == 4 && ["19", "20"].contains(String(utf8: value.prefix(2)))
            return value.trimmed.isEmpty || isYear || !(NumberText.isPlaceholder(value) || NumberText(value) != nil)
        }
    }

    /// Whether this row is all names, with one of them above a column of numbers.
    private func headsNumbers(_ index: Int) -> Bool {
        let (row, below) = (rows[index], rows[(index + 1)...])
        guard hasOnlyNames(row) else { return false }
        return row.values.indices.contains { column in
            guard !row.values[column].isEmpty, NumberText(row.values[column]) == nil else { return false }
            let values = below.filter { column < $0.width }.map { $0.values[column] }.filter {
                !NumberText.isPlaceholder($0)
            }
            return !values.isEmpty && values.allSatisfy { NumberText($0) != nil }
        }
    }
}
