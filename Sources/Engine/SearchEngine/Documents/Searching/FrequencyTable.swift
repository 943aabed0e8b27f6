import CSearchKernels

/// How often each record of one segment has each word of a query. Each thread uses its own, for one segment after another.
///
/// Adding a posting takes no branch. A rare word's records are noted as they come, so that only those need be read and
/// cleared. A common word's whole row is.
struct FrequencyTable: ~Copyable {
    @inline(__always) private static var mostNotes: Int { 512 }

    private let blockCount: Int
    /// A row for each word.
    private let frequencies: Storage<UInt16>
    /// A row for each word, with a bit for each record whose frequency is not zero.
    private let presence: Storage<UInt64>
    /// A row for each word, of the records that were added to. It has them all unless there were too many.
    private let notes: Storage<UInt16>
    private let additions: Storage<Int>

    init(wordCount: Int, capacity: Int) {
        blockCount = (capacity + 63) / 64
        frequencies = Storage(uninitializedCount: wordCount * blockCount * 64)
        frequencies.fill(0..<frequencies.count, with: 0)
        presence = Storage(repeating: 0, count: wordCount * blockCount)
        notes = Storage(uninitializedCount: wordCount * Self.mostNotes)
        additions = Storage(repeating: 0, count: wordCount)
    }

    @inline(__always) subscript(word: Int, record: Int) -> UInt16 { frequencies[word &* blockCount &* 64 &+ record] }

    /// Which of 256 records have a word, once it is finished. Blocks past the last hold any bits.
    @inline(__always)
    func records(with word: Int, fromBlock block: Int) -> Lanes { presence.lanes(at: word &* blockCount &+ block) }

    /// Adds to `found` the records of some blocks that have a word with more than some frequency, or at all if they are
    /// among `excused`. It may add some in other blocks too.
    @inline(never)
    func addRecords(
        with word: Int, above frequency: UInt16, unless excused: BitSet, inBlocks blocks: Range<Int>,
        to found: borrowing Storage<UInt64>
    ) {
        let first = word * blockCount
        excused.words.withUnsafeBufferPointer { excused in
            for block in blocks { found[block] |= presence[first &+ block] & excused[block] }
        }
        guard additions[word] > Self.mostNotes else {
            for note in 0..<additions[word] {
                let record = Int(notes[word &* Self.mostNotes &+ note])
                found[record &>> 6] |= UInt64(truncatingIfNeeded: (self[word, record] > frequency).bit &<< record)
            }
            return
        }
        for block in blocks { found[block] |= searchKernelAbove(frequencies.base + (first &+ block) &* 64, frequency) }
    }

    /// How many postings of a word were added.
    func postingCount(of word: Int) -> Int { additions[word] }

    func clear(_ word: Int) {
        let (row, count) = (word * blockCount * 64, additions[word])
        if count == 0 { return }
        if count > Self.mostNotes {
            frequencies.fill(row..<row + blockCount * 64, with: 0)
        } else {
            for note in 0..<count { frequencies[row &+ Int(notes[word &* Self.mostNotes &+ note])] = 0 }
        }
        presence.fill(word * blockCount..<(word + 1) * blockCount, with: 0)
        additions[word] = 0
    }

    /// Adds one form of a word.
    @inline(never)
    func add(_ form: Int, of postings: borrowing Postings, weight: Int, toWord word: Int) {
        let (row, count) = (word &* blockCount &* 64, postings.frequencyCount(of: form))
        var note = word &* Self.mostNotes &+ additions[word]
        additions[word] &+= count
        guard additions[word] <= Self.mostNotes else {
            return postings.forEachFrequency(of: form) { add(weight &* $1, at: row &+ $0) }
        }
        postings.forEachFrequency(of: form) { record, frequency in
            add(weight &* frequency, at: row &+ record)
            notes[note] = UInt16(truncatingIfNeeded: record)
            note &+= 1
        }
    }

    func add(_ frequency: Int, to record: Int, word: Int) {
        add(frequency, at: word * blockCount * 64 + record)
        if additions[word] < Self.mostNotes { notes[word * Self.mostNotes + additions[word]] = UInt16(record) }
        additions[word] += 1
    }

    @inline(__always)
    private func add(_ frequency: Int, at index: Int) {
        frequencies[index] = UInt16(truncatingIfNeeded: min(Int(frequencies[index]) &+ frequency, 0xFFFF))
    }

    /// Works out which records have a word, after all its forms have been added.
    @inline(never)
    func finish(_ word: Int) {
        let first = word * blockCount
        if additions[word] > Self.mostNotes {
            for block in first..<first + blockCount {
                presence[block] = searchKernelAbove(frequencies.base + block &* 64, 0)
            }
        } else {
            for note in 0..<additions[word] {
                let record = Int(notes[word &* Self.mostNotes &+ note])
                presence[first &+ record &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: record)
            }
        }
    }
}
