import CSearchKernels
import Foundation

/// One line, row or JSON record of a table.
package struct Record: Identifiable, Sendable {
    let chunk: Chunk
    // An index holds one record for each row, so these are kept narrow.
    private let position: UInt32
    private let place: UInt32

    init(id: Int, chunk: Chunk, row: Int) {
        self.chunk = chunk
        position = UInt32(id)
        place = UInt32(row)
    }

    /// The record's index in its table.
    package var id: Int { Int(position) }
    var row: Int { Int(place) }

    /// The record's original text, without its line end.
    package var text: ArraySlice<UInt8> { chunk.text[chunk.rows[row].range] }

    /// The value as written, without its quotes and escapes. It is empty if the record has none in that column.
    package subscript(column: Int) -> String { String(utf8: bytes(inColumn: column)) }

    package func bytes(inColumn column: Int) -> ArraySlice<UInt8> { cell(inColumn: column).map(chunk.value) ?? [] }

    /// The elements of a JSON array, or else the value alone.
    func elements(inColumn column: Int) -> [String] {
        guard cell(inColumn: column)?.type == .list else { return [self[column]] }
        return bytes(inColumn: column).withUnsafeBufferPointer(JSONText.elements)
    }

    func number(inColumn column: Int, mark: DecimalMark) -> Double? {
        guard let cell = cell(inColumn: column) else { return nil }
        if let integer = chunk.withValue(of: cell, NumberText.integer) { return Double(integer) }
        let value = chunk.value(of: cell)
        return cell.type == .number ? Double(String(utf8: value)) : NumberText(value)?.value(with: mark)
    }

    /// Exact, however many digits it has. It is `nil` for any other kind of number.
    func integer(inColumn column: Int) -> Int64? {
        cell(inColumn: column).flatMap { chunk.withValue(of: $0) { NumberText.integer(Bytes(rebasing: $0.trimmed)) } }
    }

    func date(inColumn column: Int, convention: DateConvention) -> Date? {
        cell(inColumn: column).flatMap { chunk.withValue(of: $0, DateText.init) }?.date(in: convention)
    }

    /// Gives the same records by their offsets, and keeps only the first of each run that lies side by side in a chunk.
    static func packed(_ records: [Record]) -> @Sendable (Int) -> Record {
        let runs = records.indices.filter { offset in
            guard offset > 0, case (let before, let record) = (records[offset - 1], records[offset]) else {
                return true
            }
            return record.chunk !== before.chunk || record.row != before.row + 1 || record.id != before.id + 1
        }.map { (offset: $0, first: records[$0]) }
        return { offset in
            var (low, high) = (0, runs.count)
            while high - low > 1 {
                let middle = (low + high) / 2
                if runs[middle].offset <= offset { low = middle } else { high = middle }
            }
            let (first, step) = (runs[low].first, offset - runs[low].offset)
            return Record(id: first.id + step, chunk: first.chunk, row: first.row + step)
        }
    }

    @inline(__always)
    func prefetchBounds() { chunk.rows.withUnsafeBufferPointer { searchKernelPrefetch($0.baseAddress! + row) } }

    @inline(__always)
    func prefetchText() {
        let range = chunk.rows[row].range
        chunk.text.withUnsafeBufferPointer { text in
            guard let base = text.baseAddress else { return }
            searchKernelPrefetch(base + range.lowerBound)
            searchKernelPrefetch(base + range.upperBound)
        }
    }

    @inline(__always)
    func cell(inColumn column: Int) -> Cell? {
        guard chunk.areWholeLines else { return chunk.cell(ofRow: row, inColumn: column) }
        return column == 0 ? Cell(chunk.rows[row].range, column: 0) : nil
    }
}
