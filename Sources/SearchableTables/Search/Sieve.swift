import Foundation
import SearchEngine

/// Finds the records that match a query's words on other cores, while this one reads on.
///
/// Which column weighs most is known only at the end, and decides the order of the matches but not which they are.
final class Sieve {
    private let query: SearchQuery
    private let work = DispatchGroup()
    private let batches = Batches()
    private var schema = SearchSchema<BorrowedRow>()

    /// The matches of each segment, by its first record. The lock guards them.
    private final class Batches: @unchecked Sendable {
        let lock = NSLock()
        var matches: [Int: [Record]] = [:]
    }

    /// - Parameter query: One with no filters, since those depend on what the whole table shows its columns to be.
    init(query: SearchQuery) { self.query = query }

    /// Starts on the records of `table`, which follow those offered before.
    func offer(_ table: Table) {
        for (column, name) in table.columnNames.enumerated().dropFirst(schema.fields.count) {
            schema.text(name) { row, buffer in buffer.append(contentsOf: row[column]) }
        }
        for (start, segment) in zip(table.starts, table.segments) {
            DispatchQueue.global().async(group: work) { [query, schema, batches] in
                let rows = segment.withBorrowedRows { query.rank($0, schema: schema) }
                let matches = rows.sorted().map { Record(id: start + $0, segment: segment, row: $0) }
                batches.lock.withLock { batches.matches[start] = matches }
            }
        }
    }

    /// Waits for every match, and returns them in file order.
    func finish() -> [Record] {
        work.wait()
        return batches.lock.withLock { batches.matches.sorted { $0.key < $1.key }.flatMap(\.value) }
    }
}

/// A record with no reference to count, which would cost more than reading its values.
/// Threads can share it because a segment never changes.
private struct BorrowedRow: @unchecked Sendable {
    let cells: UnsafeBufferPointer<Cell>
    let buffers: UnsafePointer<(text: Bytes, unescaped: Bytes)>

    subscript(column: Int) -> Bytes {
        guard let cell = cells.cell(inColumn: column) else { return Bytes(start: nil, count: 0) }
        return (cell.isUnescaped ? buffers.pointee.unescaped : buffers.pointee.text).part(cell.range)
    }
}

extension Segment {
    fileprivate func withBorrowedRows(_ body: ([BorrowedRow]) -> [Int]) -> [Int] {
        text.withUnsafeBufferPointer { text in
            content.unescaped.withUnsafeBufferPointer { unescaped in
                content.cells.withUnsafeBufferPointer { cells in
                    withUnsafePointer(to: (text: text, unescaped: unescaped)) { buffers in
                        body(
                            (0..<count).map {
                                BorrowedRow(
                                    cells: .init(rebasing: cells[content.cellRange(ofRow: $0)]), buffers: buffers)
                            })
                    }
                }
            }
        }
    }
}
