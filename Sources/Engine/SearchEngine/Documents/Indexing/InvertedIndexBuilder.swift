/// Takes in the searched fields of a segment's records, in order. Each thread uses a builder of its own.
struct InvertedIndexBuilder: ~Copyable {
    private let weights: [UInt8]
    private let folder = TextFolder()
    private var text = FoldedText()
    private var table: TextTable
    private var kinds = Storage<CommonWords.Kind>()
    /// How often each word occurs.
    private var counts = Storage<UInt32>()
    /// The code of every token.
    private var tokens = Storage<UInt32>()
    /// The record of each field that was added, and how many tokens it has.
    private var fields: [(record: Int, field: Int, count: Int)] = []
    private var tally = CommonWords.Tally()
    private(set) var layout: DocumentLayout

    /// - Parameters:
    ///   - weights: What a word in each field adds to its frequency.
    ///   - bytes: About how much text there will be.
    init(slotCount: Int, weights: [UInt8], bytes: Int) {
        precondition(slotCount <= Postings.mostRecords)
        self.weights = weights
        layout = DocumentLayout(slotCount: slotCount, width: weights.count)
        table = TextTable(expecting: min(max(bytes / 8, 16), 16_000))
        tokens.reserve(bytes / 5)
    }

    mutating func add(_ bytes: [UInt8], field: Int, slot: Int) {
        text.removeAll()
        text.append(bytes: bytes, folder: folder)
        let (first, units) = (tokens.count, text.all[0])
        var tally = field == 0 ? CommonWords.Tally() : tally
        Token.forEach(in: units) { token in
            let code = table.code(for: token.key)
            if code == counts.count {
                counts.append(0)
                kinds.append(CommonWords.kind(of: token.key))
            }
            counts[code] &+= 1
            tally.add(kinds[code])
            tokens.append(UInt32(truncatingIfNeeded: code))
        }
        self.tally = tally
        fields.append((slot, field, tokens.count - first))
        layout.add(tokenCount: tokens.count - first, weight: Int(weights[field]), field: field, record: slot)
        if field == weights.count - 1, tally.isForeign { layout.foreign.insert(slot) }
    }

    /// Sorts the words, and each word's occurrences after it.
    func write(to lexicon: inout Lexicon, _ postings: inout Postings) {
        let order = sortedCodes()
        let ends = Storage<UInt32>(repeating: 0, count: table.count)
        var total: UInt32 = 0
        for code in order { (ends[code], total) = (total, total + counts[code]) }

        let occurrences = Storage(
            repeating: Postings.Occurrence(position: 0, record: 0, weight: 0), count: tokens.count)
        var (next, foreign) = (0, BitSet(capacity: table.count))
        for (record, field, count) in fields {
            var occurrence = Postings.Occurrence(
                position: UInt32(layout.positions(of: field, in: record).lowerBound), record: UInt16(record),
                weight: weights[field])
            for token in next..<next + count {
                let code = Int(tokens[token])
                occurrences[Int(ends[code])] = occurrence
                ends[code] &+= 1
                occurrence.position &+= 1
            }
            if layout.foreign.contains(record) {
                for token in next..<next + count { foreign.insert(Int(tokens[token])) }
            }
            next += count
        }
        var previous: Units?
        for code in order {
            lexicon.append(table[code], after: previous, isForeign: foreign.contains(code))
            previous = table[code]
            postings.append(occurrences, in: Int(ends[code] - counts[code])..<Int(ends[code]))
        }
        lexicon.shrinkToFit()
        postings.shrinkToFit()
    }

    private func sortedCodes() -> [Int] {
        var words = (0..<table.count).map { (head: table[$0].head, word: table[$0], code: $0) }
        words.sort { $0.head != $1.head ? $0.head < $1.head : $0.word.precedes($1.word) }
        return words.map(\.code)
    }
}
