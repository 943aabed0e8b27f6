/// A stretch of the input and the records in it. It never changes, which is what lets threads share a table.
final class Chunk: Sendable {
    /// A cell in four bytes: its place within its record and its type, or else its index among the irregular cells.
    private struct PackedCell {
        let bits: UInt32

        init(irregular index: Int) { bits = 1 << 31 | UInt32(index) }

        /// Fits nearly every value: one that is short, has no escapes and is in its column's own place.
        init?(_ cell: Cell, place: Int, recordStart: UInt32) {
            let (offset, length) = (cell.start &- recordStart, cell.end &- cell.start)
            guard !cell.isUnescaped, cell.column == place, offset < 1 << 15, length < 1 << 14 else { return nil }
            bits = UInt32(cell.type.rawValue) << 29 | offset << 14 | length
        }

        var irregularIndex: Int? { bits >> 31 == 1 ? Int(bits & ~(1 << 31)) : nil }

        @inline(__always)
        func cell(place: Int, recordStart: UInt32) -> Cell {
            let start = Int(recordStart &+ bits >> 14 & 0x7FFF)
            let type = Cell.ValueType(rawValue: UInt8(bits >> 29 & 3)) ?? .text
            return Cell(start..<start &+ Int(bits & 0x3FFF), column: place, type: type)
        }
    }

    /// Where a record lies in the text.
    struct Span {
        let (start, end): (UInt32, UInt32)

        init(_ range: Range<Int>) { (start, end) = (UInt32(range.lowerBound), UInt32(range.upperBound)) }

        var range: Range<Int> { Int(start)..<Int(end) }
    }

    let text: [UInt8]
    let rows: [Span]
    /// Where each row's cells end. It is empty for whole lines, which have none.
    private let cellsEnds: [UInt32]
    let areWholeLines: Bool
    private let cells: [PackedCell]
    private let irregularCells: [Cell]
    private let unescaped: [UInt8]

    /// Copies the records that were found in `source`. Unless they were sieved, what lies between them is kept too.
    init(_ found: Rows, in source: Bytes) {
        let isWhole = found.sieve == nil
        var text = isWhole ? Array(source) : []
        var (rows, cells, irregular, unescaped) = ([Span](), [PackedCell](), [Cell](), [UInt8]())
        text.reserveCapacity(found.rows.reduce(0) { $0 + $1.range.count })
        rows.reserveCapacity(found.rows.count)
        cells.reserveCapacity(found.openCellsStart)
        for row in found.rows {
            let (start, first) = (isWhole ? Int(row.start) : text.count, cells.count)
            if !isWhole { text.append(contentsOf: source.part(row.range)) }
            for index in first..<Int(row.cellsEnd) {
                let cell = found.cells[index]
                if let packed = PackedCell(cell, place: index - first, recordStart: row.start) {
                    cells.append(packed)
                    continue
                }
                let moved = cell.isUnescaped ? unescaped.count : Int(cell.start) - Int(row.start) + start
                if cell.isUnescaped { unescaped += found.unescaped[cell.range] }
                cells.append(PackedCell(irregular: irregular.count))
                irregular.append(cell.moved(to: moved))
            }
            rows.append(Span(start..<start + row.range.count))
        }
        (self.text, self.rows, self.cells, irregularCells, self.unescaped) = (text, rows, cells, irregular, unescaped)
        areWholeLines = found.areWholeLines
        cellsEnds = areWholeLines ? [] : found.rows.map(\.cellsEnd)
    }

    init(joining first: Chunk, _ second: Chunk) {
        let (textCount, cellCount) = (first.text.count, first.cells.count)
        text = first.text + second.text
        rows = first.rows + second.rows.map { Span(Int($0.start) + textCount..<Int($0.end) + textCount) }
        cellsEnds = first.cellsEnds + second.cellsEnds.map { $0 + UInt32(cellCount) }
        cells =
            first.cells
            + second.cells.map { cell in
                cell.irregularIndex.map { PackedCell(irregular: $0 + first.irregularCells.count) } ?? cell
            }
        irregularCells =
            first.irregularCells
            + second.irregularCells.map {
                $0.moved(to: Int($0.start) + ($0.isUnescaped ? first.unescaped.count : textCount))
            }
        unescaped = first.unescaped + second.unescaped
        areWholeLines = first.areWholeLines
    }

    /// Copies records, which may be of different chunks, into one.
    static func gathering(_ records: some Sequence<Record>) -> Chunk {
        var (text, found) = ([UInt8](), Rows())
        for record in records {
            let (chunk, start) = (record.chunk, text.count)
            text += record.text
            chunk.forEachCell(ofRow: record.row) { cell in
                guard !chunk.areWholeLines else { return }
                let offset = Int(cell.start) - Int(chunk.rows[record.row].start)
                found.cells.append(cell.moved(to: cell.isUnescaped ? found.unescaped.count : start + offset))
                if cell.isUnescaped { found.unescaped += chunk.value(of: cell) }
            }
            found.endRecord(start..<text.count, in: .empty)
            found.areWholeLines = chunk.areWholeLines
        }
        return text.withUnsafeBufferPointer { Chunk(found, in: $0) }
    }

    var count: Int { rows.count }

    /// About how much memory it takes, with a `Record` for each row.
    var byteCount: Int {
        text.count + unescaped.count + cells.count * MemoryLayout<PackedCell>.stride
            + irregularCells.count * MemoryLayout<Cell>.stride
            + rows.count * (MemoryLayout<RowBounds>.stride + MemoryLayout<Record>.stride)
    }

    func value(of cell: Cell) -> ArraySlice<UInt8> { (cell.isUnescaped ? unescaped : text)[cell.range] }

    @inline(__always)
    func withValue<Result>(of cell: Cell, _ body: (Bytes) -> Result) -> Result {
        if cell.isUnescaped { return unescaped.withUnsafeBufferPointer { body($0.part(cell.range)) } }
        return text.withUnsafeBufferPointer { body($0.part(cell.range)) }
    }

    @inline(__always)
    func forEachCell(ofRow row: Int, _ body: (Cell) -> Void) {
        if areWholeLines { return body(Cell(rows[row].range, column: 0)) }
        let first = firstCell(ofRow: row)
        for index in first..<Int(cellsEnds[row]) { body(cell(at: index, place: index - first, row: row)) }
    }

    @inline(__always)
    func cell(ofRow row: Int, inColumn column: Int) -> Cell? {
        let (first, end) = (firstCell(ofRow: row), Int(cellsEnds[row]))
        // Delimited rows, and JSON records with the usual keys, have each column in its own place.
        if column < end - first, case let cell = cell(at: first + column, place: column, row: row),
            cell.column == column
        {
            return cell
        }
        return irregularCells.isEmpty ? nil : displacedCell(among: first..<end, inColumn: column)
    }

    private func displacedCell(among range: Range<Int>, inColumn column: Int) -> Cell? {
        for index in range {
            if let place = cells[index].irregularIndex, irregularCells[place].column == column {
                return irregularCells[place]
            }
        }
        return nil
    }

    @inline(__always)
    private func firstCell(ofRow row: Int) -> Int { row == 0 ? 0 : Int(cellsEnds[row - 1]) }

    @inline(__always)
    private func cell(at index: Int, place: Int, row: Int) -> Cell {
        if let irregular = cells[index].irregularIndex { return irregularCells[irregular] }
        return cells[index].cell(place: place, recordStart: rows[row].start)
    }
}

extension Cell {
    fileprivate func moved(to start: Int) -> Cell {
        Cell(start..<start + range.count, column: Int(column), isUnescaped: isUnescaped, type: type)
    }
}
