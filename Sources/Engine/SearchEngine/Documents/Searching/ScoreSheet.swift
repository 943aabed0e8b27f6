/// How often each record of one segment has each word of a query. Each thread uses its own, for one segment after another.
///
/// Which words a record has is read for 64 records at a time, so that those which cannot rank are counted and never scored.
struct ScoreSheet: ~Copyable {
    /// What a word means for a record that has it. Each mask has all of its bits set, or none.
    ///
    /// Not private, for the same reason as `Postings.Extent`.
    struct Role: BitwiseCopyable {
        /// The most that it can add to a score.
        var value: Float
        var isRequired: UInt64
        /// Whether it is one of the words of which a record needs some to reach the bar.
        var isEssential: UInt64 = .max
        /// Whether it can reach the bar by itself.
        var isEnough: UInt64 = .max
    }

    /// How many blocks of 64 records are held to one bar. A longer run lets in records that the next bar would not.
    @inline(__always) static var runLength: Int { 16 }

    private let scoring: Scoring
    private let roles: Storage<Role>
    /// The words, least valuable first.
    private let order: Storage<Int>
    private let requiredCount: UInt16
    private let blockCount: Int
    /// A row for each word, with a bit for each record that has it.
    private let presence: Storage<UInt64>
    /// A row for each word. It is never cleared, so a frequency counts only where `presence` says so.
    private let frequencies: Storage<UInt16>
    /// For each record of the run that is worth scoring. Four are written at a time, so there is room for a few more.
    private let contenders = Storage<UInt16>(uninitializedCount: runLength * 64 + 4)
    private let dampings = Storage<Float>(uninitializedCount: runLength * 64)
    private let uses = Storage<UInt16>(uninitializedCount: runLength * 64)
    private let scores = Storage<Float>(uninitializedCount: runLength * 64)
    private let wordCounts = Storage<UInt16>(uninitializedCount: runLength * 64)

    init(_ words: [DocumentRetriever.Word], capacity: Int, scoring: Scoring) {
        (self.scoring, blockCount) = (scoring, (capacity + 63) / 64)
        let values = words.map { $0.value }
        roles = Storage(words.map { Role(value: $0.value, isRequired: $0.found.word.isRequired ? .max : 0) })
        order = Storage(values.indices.sorted { values[$0] < values[$1] })
        requiredCount = UInt16(clamping: words.count { $0.found.word.isRequired })
        presence = Storage(uninitializedCount: blockCount * words.count)
        frequencies = Storage(uninitializedCount: blockCount * 64 * words.count)
    }

    func clear() { presence.fill(with: 0) }

    /// Adds a form of a word that no record has yet, which takes no reading of the sheet.
    @inline(never)
    func addFirst(_ form: Int, of postings: borrowing Postings, weight: Int, toWord word: Int) {
        let row = word &* blockCount &* 64
        var (block, bits): (Int, UInt64) = (0, 0)
        postings.forEachRecord(of: form) { record, frequency in
            let index = row &+ record
            let kept: UInt64 = 0 &- (index &>> 6 == block ? 1 : 0)
            (block, bits) = (index &>> 6, bits & kept | 1 &<< UInt64(truncatingIfNeeded: index))
            presence[block] = bits
            // A weight is at most 16, and a frequency a byte.
            frequencies[index] = UInt16(truncatingIfNeeded: weight &* frequency)
        }
    }

    /// Adds one form of a word.
    @inline(never)
    func add(_ form: Int, of postings: borrowing Postings, weight: Int, toWord word: Int) {
        let row = word &* blockCount &* 64
        postings.forEachRecord(of: form) { add(weight &* $1, at: row &+ $0) }
    }

    func add(_ frequency: Int, to record: Int, word: Int) { add(frequency, at: word * blockCount * 64 + record) }

    func has(_ word: Int, in record: Int) -> Bool { isPresent(at: word * blockCount * 64 + record) == 1 }

    @inline(__always)
    private func add(_ frequency: Int, at index: Int) {
        var sum = frequency
        if _slowPath(isPresent(at: index) == 1) { sum &+= Int(frequencies[index]) }
        presence[index &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: index)
        frequencies[index] = UInt16(truncatingIfNeeded: min(sum, 0xFFFF))
    }

    /// One or zero, so that no branch depends on it.
    @inline(__always)
    private func isPresent(at index: Int) -> UInt16 {
        UInt16(truncatingIfNeeded: presence[index &>> 6] &>> UInt64(truncatingIfNeeded: index) & 1)
    }

    /// Calls `body` with some records of a run of blocks, how many required words each has, and its score.
    ///
    /// - Parameters:
    ///   - records: Those to choose from. If `needsWord`, those of the run that have no required word are taken out.
    ///   - bar: A record that cannot rank before this may be left out. It counts at most one word as missing.
    @inline(__always)
    func score(
        _ records: inout BitSet, inBlocks blocks: Range<Int>, needsWord: Bool, bar: Rank, lengths: [UInt32],
        _ body: (_ record: Int, _ wordCount: Int, _ score: Float) -> Void
    ) {
        assignRoles(toReach: bar.missing == 1 ? bar.score : 0)
        let count = records.words.withUnsafeMutableBufferPointer {
            gather(from: $0, inBlocks: blocks, needsWord: needsWord, mostMissing: bar.missing)
        }
        if count == 0 { return }
        lengths.withUnsafeBufferPointer { scoreContenders(count, lengths: $0) }
        let (least, enoughWords) = (bar.missing <= 1 ? bar.score : 0, bar.missing == 0 ? .max : requiredCount)
        for place in 0..<count where scores[place] >= least || wordCounts[place] >= enoughWords {
            body(Int(contenders[place]), Int(wordCounts[place]), scores[place])
        }
    }

    /// Turtle and Flood's MaxScore: the words that together fall short of the bar cannot make a record rank.
    private func assignRoles(toReach bar: Float) {
        var sum: Float = 0
        for place in 0..<order.count {
            var role = roles[order[place]]
            sum += role.value
            (role.isEssential, role.isEnough) = (sum < bar ? 0 : .max, role.value < bar ? 0 : .max)
            roles[order[place]] = role
        }
    }

    /// Lists the records that are worth scoring, and returns how many there are.
    @inline(never)
    private func gather(
        from records: UnsafeMutableBufferPointer<UInt64>, inBlocks blocks: Range<Int>, needsWord: Bool, mostMissing: Int
    ) -> Int {
        let (mayLackWords, hasNoBar): (UInt64, UInt64) = (mostMissing > 0 ? .max : 0, mostMissing > 1 ? .max : 0)
        var count = 0
        for block in blocks {
            var (some, every): (UInt64, UInt64) = (needsWord ? 0 : .max, .max)
            var (once, twice, essential, enough): (UInt64, UInt64, UInt64, UInt64) = (0, 0, 0, hasNoBar)
            for word in 0..<roles.count {
                let (has, role) = (presence[word &* blockCount &+ block], roles[word])
                (some, every) = (some | has & role.isRequired, every & (has | ~role.isRequired))
                (once, twice) = (once | has, twice | once & has)
                (essential, enough) = (essential | has & role.isEssential, enough | has & role.isEnough)
            }
            records[block] &= some
            // With no word at all, a record can still tie with a bar of zero.
            var left = records[block] & (every | mayLackWords & (enough | essential & twice | ~once))
            while left != 0 {
                for _ in 0..<4 {
                    contenders[count] = UInt16(truncatingIfNeeded: block &* 64 &+ left.trailingZeroBitCount)
                    count &+= left == 0 ? 0 : 1
                    left &= left &- 1
                }
            }
        }
        return count
    }

    @inline(never)
    private func scoreContenders(_ count: Int, lengths: UnsafeBufferPointer<UInt32>) {
        let scoring = scoring
        for place in 0..<count {
            dampings[place] = scoring.damping(length: lengths[Int(contenders[place])])
            (scores[place], wordCounts[place]) = (0, 0)
        }
        for word in 0..<roles.count {
            let (row, role) = (word &* blockCount &* 64, roles[word])
            for place in 0..<count {
                let index = row &+ Int(contenders[place])
                uses[place] = frequencies[index] & (0 &- isPresent(at: index))
            }
            // Apart from the loop above, this one becomes vector instructions.
            for place in 0..<count {
                scores[place] += role.value * Scoring.share(frequency: uses[place], damping: dampings[place])
                wordCounts[place] &+= min(uses[place], UInt16(truncatingIfNeeded: role.isRequired & 1))
            }
        }
    }
}
