import Glibc
import SearchEngine

package enum ExitStatus: Int32, Sendable {
    case success = 0
    case noMatch = 1
    case failure = 2
    case cancelled = 130
}

/// The `searchable` command, all but its screen.
package struct Command {
    private let output: Output
    private let errors: Output

    package init(output: Int32 = STDOUT_FILENO, errors: Int32 = STDERR_FILENO) {
        self.output = Output(descriptor: output)
        self.errors = Output(descriptor: errors)
    }

    /// Does what the arguments ask, and calls `picker` only if that takes a screen.
    package func run(_ arguments: [String], picker: Picker, isolation: isolated (any Actor)? = #isolation) async
        -> ExitStatus
    {
        do {
            let status = try await perform(Arguments(arguments), picker: picker, isolation: isolation)
            try output.flush()
            return status
        } catch is Output.Closed {
            return .success
        } catch {
            // What was printed before the fault ends with a whole record.
            try? output.flush()
            report(["\(error)"])
            return .failure
        }
    }

    private func perform(_ arguments: Arguments, picker: Picker, isolation: isolated (any Actor)?) async throws
        -> ExitStatus
    {
        if let text = try information(askedBy: arguments) {
            try output.writeLine(text)
            return .success
        }
        let options = try Options(arguments)
        let input = try Input(path: options.path)
        guard !input.isTerminal else {
            throw CommandError("nothing to search; name a file or pipe text in, and see searchable --help")
        }
        let history = try options.historyPath.map(History.init)
        output.terminator = options.terminator
        switch options.action {
        case .listColumns:
            return try listColumns(of: input, options: options.reading)
        case .filter(let query, let limit):
            try history?.add(typed: query, format: options.reading.format)
            return try filter(input, query: query, limit: limit, options: options)
        case .count(let column, let query, let limit):
            try history?.add(typed: query, format: options.reading.format)
            var (counts, status) = (ValueCounts(column: column), ExitStatus.noMatch)
            let search = BatchSearch(text: query, streams: !query.mayNameColumn)
            let notes = try search.run(onTable: input, options: options.reading, requiredColumns: options.namedColumns)
            {
                counts.add($0, of: $1)
                if !$0.isEmpty { status = .success }
            }
            try counts.print(to: output, limit: limit)
            try finish(with: notes)
            return status
        case .pick(let picking):
            return try await pick(
                from: input, picking, options: options, history: history, picker: picker, isolation: isolation)
        }
    }

    private func pick(
        from input: Input, _ picking: Options.Picking, options: Options, history: History?, picker: Picker,
        isolation: isolated (any Actor)?
    ) async throws -> ExitStatus {
        var request = PickerRequest(
            title: input.name.split(separator: "/").suffix(1).joined(), initialQuery: picking.query,
            allowsMultiple: picking.allowsMultiple, recentQueries: history?.recent() ?? [],
            updates: input.load(options: options.reading, requiredColumns: options.namedColumns), sort: options.sort,
            isExact: options.reading.isExact, preview: picking.preview, height: picking.height,
            isForBrowser: picking.isForBrowser)
        var foregone: PickerOutcome?
        if picking.selectsOnlyMatch || picking.exitsWithNoMatch {
            foregone = try await request.outcomeWithoutChoice(
                selectsOnlyMatch: picking.selectsOnlyMatch, exitsWithNoMatch: picking.exitsWithNoMatch)
        }
        var (printer, status) = (RecordPrinter(style: options.style, output: output), ExitStatus.cancelled)
        repeat {
            let outcome = if let foregone { foregone } else { try await picker(request) }
            guard case .chose(let records, let table, let query) = outcome else { break }
            try table.check(columns: options.style.columns, isComplete: true)
            try printer.print(records, of: table)
            try finish(with: request.isForBrowser ? [] : table.notes)
            status = records.isEmpty ? .noMatch : .success
            if status == .success { try history?.add(query) }
        } while request.isForBrowser
        return status
    }

    private func information(askedBy arguments: Arguments) throws(CommandError) -> String? {
        if arguments.values[.help] != nil { return Help.text }
        if arguments.values[.version] != nil { return Help.version }
        if arguments.values[.man] != nil { return Help.manual }
        if let shell: Shell = try arguments.choice(.shell) { return shell.keyBindings }
        return try (arguments.choice(.completions) as Shell?)?.completions
    }

    private func listColumns(of input: Input, options: ReadingOptions) throws -> ExitStatus {
        var reader = try TableReader(name: input.name, options: options)
        try input.readChunks { chunk, horizon in
            if horizon != .pause { try reader.read(chunk, horizon: horizon) }
            reader.table.dropRecords()
            return true
        }
        for name in reader.table.columnNames { try output.writeLine(output.isTerminal ? name.withoutControls : name) }
        try finish(with: reader.table.notes)
        return .success
    }

    private func filter(_ input: Input, query: String, limit: Int?, options: Options) throws -> ExitStatus {
        let (reading, style) = (options.reading, options.style)
        // The header of JSON records is the union of their keys, which is known only at the end.
        let needsAllKeys =
            reading.format.isJSON && style.columns.isEmpty && (style.format == .csv || style.format == .tsv)
        let search = BatchSearch(
            text: query, sort: options.sort, limit: limit, streams: options.sort == [.insertionOrder] && !needsAllKeys)
        var status = ExitStatus.noMatch
        let notes: [String]
        if reading.format == .lines, reading.terminator == .lineFeed, reading.documents == .never, style.isOriginal,
            options.namedColumns.isEmpty
        {
            notes = try search.run(onLines: input, encoding: reading.encoding, isExact: reading.isExact) { line in
                status = .success
                try output.writeLine(line)
            } flush: {
                try output.flush()
            }
        } else {
            var printer = RecordPrinter(style: style, output: output)
            notes = try search.run(onTable: input, options: reading, requiredColumns: options.namedColumns) {
                records, table in
                if !records.isEmpty { status = .success }
                try printer.print(records, of: table)
                try output.flush()
            }
        }
        try finish(with: notes)
        return status
    }

    /// Ends the output, and then says what else there is to say.
    private func finish(with notes: [String]) throws {
        try output.flush()
        report(notes)
    }

    private func report(_ lines: [String]) {
        for line in lines { try? errors.writeLine("searchable: \(line.withoutControls)") }
        try? errors.flush()
    }
}
