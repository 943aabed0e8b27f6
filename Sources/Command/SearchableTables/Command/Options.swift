import SearchEngine

/// What a command line asks for, once its values are checked.
struct Options: Equatable {
    enum Action: Equatable {
        case pick(Picking)
        case filter(query: String, limit: Int?)
        case count(column: String, query: String, limit: Int?)
        case listColumns
    }

    struct Picking: Equatable {
        let query: String
        let allowsMultiple: Bool
        let selectsOnlyMatch: Bool
        let exitsWithNoMatch: Bool
        let preview: PreviewCommand?
        let height: PickerHeight?
        let isForBrowser: Bool
    }

    let action: Action
    /// `nil` means standard input.
    let path: String?
    let reading: ReadingOptions
    let sort: [SearchSort]
    let style: OutputStyle
    /// What ends each record of the output.
    let terminator: UInt8
    let historyPath: String?

    private static let conflicts: [(Flag, [Flag])] = [
        (.print, [.json]), (.filter, [.query, .columns, .web]), (.columns, [.web]),
        (.web, [.preview, .height, .selectOne, .exitZero, .countBy]), (.noHeader, [.headerLine]), (.json, [.output]),
        (.sort, [.noSort]), (.documents, [.noDocuments]),
        (.countBy, [.print, .json, .output, .columns, .query, .sort]),
    ]

    init(_ arguments: Arguments) throws(CommandError) {
        let given = arguments.values
        if arguments.operands.count > 1 {
            throw CommandError(
                "unexpected argument \(arguments.operands[1].quoted); give one file, and a query with --filter or --query"
            )
        }
        for (one, others) in Self.conflicts where given[one] != nil {
            guard let other = others.first(where: { given[$0] != nil }) else { continue }
            throw CommandError("\(one.long) and \(other.long) cannot be used together")
        }
        if given[.limit] != nil, given[.filter] == nil, given[.countBy] == nil {
            throw CommandError("--limit needs --filter")
        }
        // Refuses a query past the limit before any input is read.
        _ = try SearchQuery(commandLine: given[.filter] ?? given[.query] ?? "")

        action =
            if let column = given[.countBy] {
                .count(column: column, query: given[.filter] ?? "", limit: try arguments.count(.limit))
            } else if let query = given[.filter] {
                .filter(query: query, limit: try arguments.count(.limit))
            } else if given[.columns] != nil {
                .listColumns
            } else {
                .pick(
                    Picking(
                        query: given[.query] ?? "", allowsMultiple: given[.multi] != nil,
                        selectsOnlyMatch: given[.selectOne] != nil, exitsWithNoMatch: given[.exitZero] != nil,
                        preview: given[.preview].map(PreviewCommand.init), height: try arguments.height,
                        isForBrowser: given[.web] != nil))
            }
        path = arguments.operands.first.flatMap { $0 == "-" ? nil : $0 }
        var reading = try ReadingOptions(arguments, path: path)
        if case .pick = action {
            // A person can see that lines were skipped, and that text is searched as documents. A script cannot.
            reading.skipsBadLines = true
            if reading.documents == .never, given[.noDocuments] == nil { reading.documents = .automatic }
        }
        reading.isExact = given[.exact] != nil
        self.reading = reading
        sort = arguments.sort
        style = OutputStyle(
            columns: arguments.all(.print), format: given[.json] == nil ? try arguments.choice(.output) : .jsonl,
            escapesFormulas: given[.escapeFormulas] != nil)
        if style.escapesFormulas, style.format != .csv, style.format != .tsv {
            throw CommandError("--escape-formulas needs --output csv or --output tsv")
        }
        terminator = given[.print0] == nil ? .lineFeed : 0
        historyPath = given[.history]
    }

    /// Every column that an option names.
    var namedColumns: [String] {
        let counted = if case .count(let column, _, _) = action { [column] } else { [String]() }
        return style.columns + sort.compactMap(\.field) + reading.searchedColumns + reading.shownColumns + counted
    }
}

extension ReadingOptions {
    fileprivate init(_ arguments: Arguments, path: String?) throws(CommandError) {
        let given = arguments.values
        var implied = given[.read0] == nil ? path.map(Format.init(path:)) ?? .lines : .lines
        if implied == .lines, given[.delimiter] != nil { implied = .csv }
        self.init(format: try arguments.choice(.format) ?? implied)
        let uses: [(Flag, isApt: Bool, String)] = [
            (.delimiter, format.isDelimited, "csv and tsv"), (.quote, format.isDelimited, "csv and tsv"),
            (.headerLine, format != .lines, "tables"), (.array, format == .json, "json"),
            (.skipBadLines, format.isJSON, "jsonl"), (.read0, format == .lines, "lines"),
        ]
        for (flag, isApt, formats) in uses where given[flag] != nil && !isApt {
            throw CommandError("\(flag.long) is for \(formats), but the format is \(format); see --format")
        }
        if let text = given[.quote] {
            guard let byte = text.utf8.first,
                text == "none" || text.utf8.count == 1 && !byte.isWhitespace && text != given[.delimiter]
            else {
                throw CommandError(
                    "--quote takes one ASCII character other than the delimiter, or none, not \(text.quoted)")
            }
            quoting = text == "none" ? .absent : .character(byte)
        }
        if let text = given[.delimiter] {
            delimiter = ["tab", "\\t"].contains(text) ? .tab : text.utf8.count == 1 ? text.utf8.first : nil
            guard let delimiter, delimiter != .quote, !delimiter.isLineBreak else {
                throw CommandError(
                    "--delimiter takes one ASCII character other than a quote, or tab, not \(text.quoted)")
            }
        }
        encoding = given[.encoding]
        _ = try TextDecoder(encoding: encoding)
        header = try arguments.count(.headerLine).map(Header.line) ?? (given[.noHeader] == nil ? .automatic : .absent)
        decimalMark = try arguments.choice(.decimal)
        dateOrder = try arguments.choice(.dateOrder)
        arrayKey = given[.array]
        terminator = given[.read0] == nil ? .lineFeed : 0
        skipsBadLines = given[.skipBadLines] != nil
        documents = given[.documents] == nil ? .never : .always
        (searchedColumns, shownColumns) = (arguments.all(.search), arguments.all(.show))
    }
}

extension Arguments {
    fileprivate var sort: [SearchSort] {
        let columns: [SearchSort] = all(.sort).map { text in
            guard let colon = text.lastIndex(of: ":"), case let way = text[colon...].lowercased(),
                [":asc", ":desc"].contains(way)
            else { return .ascending(text) }
            return way == ":desc" ? .descending(String(text[..<colon])) : .ascending(String(text[..<colon]))
        }
        return columns
            + (values[.tac] != nil ? [.reverseInsertionOrder] : values[.noSort] != nil ? [.insertionOrder] : [])
    }

    fileprivate var height: PickerHeight? {
        get throws(CommandError) {
            guard let text = values[.height] else { return nil }
            let isShare = text.hasSuffix("%")
            guard let number = Int(text.dropLast(isShare ? 1 : 0)), number > 0, !isShare || number <= 100 else {
                throw CommandError("--height takes a number of lines or a share, such as 12 or 40%, not \(text.quoted)")
            }
            return isShare ? .percent(number) : .rows(number)
        }
    }

    fileprivate func count(_ flag: Flag) throws(CommandError) -> Int? {
        guard let text = values[flag] else { return nil }
        guard let count = Int(text), count > 0 else {
            throw CommandError("\(flag.long) takes a whole number above zero, not \(text.quoted)")
        }
        return count
    }

    func choice<Choice: RawRepresentable<String> & CaseIterable>(_ flag: Flag) throws(CommandError) -> Choice? {
        guard let text = values[flag] else { return nil }
        guard let choice = Choice(rawValue: text.lowercased()) else {
            let names = Choice.allCases.map(\.rawValue.quoted)
            let list = names.dropLast().joined(separator: ", ") + " or " + names.suffix(1).joined()
            throw CommandError("\(flag.long) takes \(list), not \(text.quoted)")
        }
        return choice
    }
}
