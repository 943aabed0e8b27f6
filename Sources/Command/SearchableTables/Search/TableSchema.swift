import SearchEngine

/// How a table's columns become the engine's fields.
struct TableSchema: Equatable, Sendable {
    let columns: [Column]
    let format: Format
    private let shown: [Int]
    private let isExact: Bool

    /// A record is usually known by its first text, so `lima` puts the city above those in the time zone America/Lima.
    private static let (leadingWeight, otherWeight) = (2.0, 1.0)

    init(columns: [Column], of table: Table, options: ReadingOptions) {
        (format, isExact) = (table.format, options.isExact)
        func ids(named names: [String]) -> [Int] {
            guard !names.isEmpty else { return Array(columns.indices) }
            var seen: Set<Int> = []
            return table.columns(named: names).compactMap(\.self).filter {
                $0 < columns.count && seen.insert($0).inserted
            }
        }
        let searched = Set(ids(named: options.searchedColumns))
        let hasDocuments = searched.contains { columns[$0].isDocument }
        shown = ids(named: options.shownColumns)
        self.columns = columns.map { column in
            var column = column
            (column.isSearched, column.matchesWordForms) = (searched.contains(column.id), hasDocuments)
            return column
        }
    }

    var shownColumns: [Column] { shown.map { columns[$0] } }
    var leadingColumn: Column? { Self.leading(among: shownColumns) }

    private static func leading(among columns: [Column]) -> Column? {
        columns.first { $0.kind == .text && !$0.isDocument } ?? columns.first
    }

    /// - Parameter query: The only query that will be used, if it is known.
    func searchSchema(for query: SearchQuery? = nil) -> SearchSchema<Record> {
        var schema = SearchSchema<Record>()
        if query == nil { schema.packer = { Record.packed($0) } }
        let texts = columns.filter(\.isSearched)
        let leading = Self.leading(among: texts)
        for column in texts.prefix(Record.separateColumns) {
            let index = column.id
            let write: SearchSchema<Record>.UTF8Writer = { $0.append(column: index, to: &$1) }
            if column.isDocument {
                schema.document(column.name, weight: Self.otherWeight, utf8: write)
            } else {
                schema.text(
                    column.name, weight: index == leading?.id ? Self.leadingWeight : Self.otherWeight, utf8: write)
            }
        }
        // No column's name is blank, so these two clash with none.
        if texts.count > Record.separateColumns {
            let rest = Set(texts.dropFirst(Record.separateColumns).map(\.id))
            schema.text("") { $0.append(columns: rest, to: &$1) }
        }
        let hasDigits = query?.terms.contains { $0.utf8.contains(where: \.isDigit) } ?? true
        if hasDigits, case let grouped = texts.filter(\.groupsDigits), !grouped.isEmpty {
            schema.text(" ") { record, buffer in
                for column in grouped { record.append(plainDigitsOf: column, to: &buffer) }
            }
        }
        let separate = Set(texts.prefix(Record.separateColumns).map(\.id))
        let named = query.map { Set($0.filters.map(\.field) + $0.sort.compactMap(\.field)) }
        for column in columns where named?.contains(column.name) ?? true {
            let (index, mark) = (column.id, column.decimalMark)
            if column.holdsLists || !separate.contains(index) || column.isDocument && named != nil {
                schema.facet(column.name, values: { $0.elements(inColumn: index) })
            }
            if let dates = column.dates {
                schema.date(column.name, { $0.date(inColumn: index, convention: dates) }, timeZone: dates.timeZone)
            } else if column.kind != .text {
                schema.number(column.name) { $0.number(inColumn: index, mark: mark) }
                schema.integer(column.name) { $0.integer(inColumn: index) }
            }
        }
        return schema
    }

    /// Lines have no columns to filter by, so in them `line:12` is ordinary text.
    var queryFields: [SearchField] {
        guard format != .lines else { return [] }
        let fields = columns.map { column in
            var roles: SearchField.Roles = column.kind == .number || column.isDocument ? .text : [.text, .facet]
            if column.kind != .text { roles.insert(.number) }
            // A column with no values yet may be meant for dates as well as for numbers.
            if column.dates != nil || column.kind == .empty { roles.insert(.date) }
            return SearchField(column.name, roles: roles, timeZone: column.dates?.timeZone)
        }
        guard var alias = fields.first, let name = firstColumnAlias else { return fields }
        (alias.name, alias.roles) = (name, alias.roles.subtracting(.facet))
        return fields + [alias]
    }

    private var firstColumnAlias: String? {
        columns.first.flatMap { ColumnNames.uncommented($0.name) }.flatMap { alias in
            columns.contains { ColumnNames.key(for: $0.name) == ColumnNames.key(for: alias) } ? nil : alias
        }
    }

    func column(named name: String) -> Column? {
        if let column = columns.first(where: { $0.name == name }) { return column }
        let key = ColumnNames.key(for: name)
        return columns.first { [$0.name, ColumnNames.oneWord(for: $0.name)].map(ColumnNames.key).contains(key) }
            ?? (firstColumnAlias.map(ColumnNames.key) == key ? columns.first : nil)
    }

    func query(parsing text: String, sort: [SearchSort] = []) throws(CommandError) -> SearchQuery {
        var query = try SearchQuery(commandLine: text, fields: text.mayNameColumn ? queryFields : [])
        query.sort = sort
        return try resolve(query)
    }

    /// Gives columns their own names, reads the filters on columns of numbers as comparisons, and refuses to guess.
    func resolve(_ query: SearchQuery) throws(CommandError) -> SearchQuery {
        var query = query
        query.isExact = query.isExact || isExact
        for (offset, sort) in query.sort.enumerated() {
            guard let column = sort.field.flatMap(column) else { continue }
            if let ambiguity = column.ambiguity { throw ambiguity }
            query.sort[offset].field = column.name
        }
        for (offset, filter) in query.filters.enumerated() {
            guard let column = column(named: filter.field) else { continue }
            query.filters[offset].field = column.name
            if let ambiguity = column.ambiguity, filter.numbers != nil || filter.dates != nil { throw ambiguity }
            if filter.isPlain, case .value(let value) = filter.condition,
                var equality = Self.equality(value, in: column)
            {
                equality.isNegated = filter.isNegated
                query.filters[offset] = equality
            }
        }
        return query
    }

    /// `price:2.5` finds `2,50`, and `price:$1000` finds `$1,000.00`. Longer digits than a Double keeps stay text.
    private static func equality(_ value: String, in column: Column) -> SearchFilter? {
        guard column.kind == .number, column.ambiguity == nil, !column.holdsVersions, value.utf8.count <= 15 else {
            return nil
        }
        let isPlain = value.utf8.allSatisfy { $0.isDigit || $0 == .point || $0 == .minus }
        let number = (isPlain ? Double(value) : nil) ?? NumberText(Array(value.utf8))?.value(with: column.decimalMark)
        return number.map { .number(column.name, .equal, $0) }
    }
}

extension SearchQuery {
    init(commandLine text: String, fields: [SearchField] = []) throws(CommandError) {
        do { try self.init(parsing: text, fields: fields) } catch { throw CommandError(error.description) }
    }
}

extension String {
    var mayNameColumn: Bool { contains(where: ":<>".contains) }
}
