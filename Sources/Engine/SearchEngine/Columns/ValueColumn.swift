/// The values that the records of one segment have in one field. It never changes, so threads may share it.
final class ValueColumn: @unchecked Sendable {
    private struct Entry {
        var code: UInt32
        var record: UInt16
        /// Whether the record spells the value with punctuation after it.
        var isPunctuated: Bool
    }

    /// How often one value occurs among some records.
    struct Tally {
        var count = 0
        /// The first live record that has the value, or the first that has it with no punctuation.
        var witness = -1
        var isPunctuated = true
    }

    /// Each different key once. A key's place here is its code.
    private let distinct: FoldedText
    private let entries: [Entry]

    /// - Parameter records: The record that each of `values` belongs to.
    init(_ values: RawValues, records: [Int]) {
        var folded = FoldedText()
        let folder = TextFolder()
        for index in records.indices { values.fold(index, into: &folded, folder: folder) }

        var table = TextTable(expecting: 64)
        var (entries, lastRecords) = ([Entry](), [Int]())
        entries.reserveCapacity(records.count)
        for (index, record) in records.enumerated() where !folded.all[index].isEmpty {
            let key = Self.key(of: folded.all[index])
            let code = table.code(for: key)
            if code == lastRecords.count { lastRecords.append(-1) }
            // A record that lists a value twice still counts once.
            guard lastRecords[code] != record else { continue }
            lastRecords[code] = record
            entries.append(
                Entry(code: UInt32(code), record: UInt16(record), isPunctuated: key.count < folded.all[index].count))
        }
        distinct = table.finish()
        self.entries = entries
    }

    /// What values are compared by.
    static func key(for value: String) -> [UInt16] { FoldedText.with(value) { Array(key(of: $0)) } }

    /// Drops the punctuation that ends a sentence or a list, so that `Asia.` is `Asia`. `c#` and `...` stay as they are.
    private static func key(of value: Units) -> Units {
        var end = value.count
        while end > 0, value[end - 1].isSymbol, value[end - 1].isClosingPunctuation { end -= 1 }
        return end == 0 ? value : value.window(at: 0, most: end)
    }

    /// The key, which is valid for as long as the column is.
    func value(_ code: Int) -> Units { distinct.all[code] }

    func records(with key: [UInt16], capacity: Int) -> BitSet {
        let code = (0..<distinct.count).first { value($0).count == key.count && value($0).elementsEqual(key) }
        return code.map { code in records(capacity: capacity) { $0 == code } } ?? BitSet(capacity: capacity)
    }

    func records(matching pattern: Pattern, capacity: Int) -> BitSet {
        let ranker = Ranker(pattern, fieldRanks: [0])
        let matches = (0..<distinct.count).map { ranker.rank(distinct.all.record($0, width: 1)) != nil }
        return records(capacity: capacity) { matches[$0] }
    }

    /// The records that have any value.
    func filledRecords(capacity: Int) -> BitSet { records(capacity: capacity) { _ in true } }

    private func records(capacity: Int, whereCode isWanted: (Int) -> Bool) -> BitSet {
        var records = BitSet(capacity: capacity)
        for entry in entries where isWanted(Int(entry.code)) { records.insert(Int(entry.record)) }
        return records
    }

    /// For each code, how many of `records` have that value.
    func tallies(among records: BitSet, live: BitSet) -> [Tally] {
        var tallies = [Tally](repeating: Tally(), count: distinct.count)
        for entry in entries where live.contains(Int(entry.record)) {
            let (code, record) = (Int(entry.code), Int(entry.record))
            if records.contains(record) { tallies[code].count += 1 }
            if tallies[code].witness < 0 || (tallies[code].isPunctuated && !entry.isPunctuated) {
                (tallies[code].witness, tallies[code].isPunctuated) = (record, entry.isPunctuated)
            }
        }
        return tallies
    }
}

extension UInt16 {
    fileprivate var isClosingPunctuation: Bool { " .,;".utf8.contains { Alphabet.symbol($0) == self } }
}
