/// Scores the records of one segment by how often they have the words of a query. Each thread uses its own.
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
    }

    /// About how many postings are held to one bar. More let in records that the next bar would not.
    private static var postingsPerRun: Int { 2_048 }
    /// The same while the bar has no score, and so lets in every record.
    private static var postingsToSetBar: Int { 256 }

    let table: FrequencyTable
    private let scoring: Scoring
    private let roles: Storage<Role>
    /// The words, least valuable first.
    private let order: Storage<Int>
    private let requiredCount: UInt16
    /// For each block, the records in which one word may reach the bar by itself.
    private let strong: Storage<UInt64>
    /// The records of the run that are worth scoring.
    private let contenders: RecordList
    /// For each of them.
    private let dampings: Storage<Float>
    private let uses: Storage<UInt16>
    private let scores: Storage<Float>
    private let wordCounts: Storage<UInt16>
    /// The places of those that may reach the bar.
    private let survivors: Storage<UInt16>

    init(_ words: [DocumentRetriever.Word], capacity: Int, scoring: Scoring) {
        self.scoring = scoring
        table = FrequencyTable(wordCount: words.count, capacity: capacity)
        let values = words.map { $0.value }
        roles = Storage(words.map { Role(value: $0.value, isRequired: $0.found.word.isRequired ? .max : 0) })
        order = Storage(values.indices.sorted { values[$0] < values[$1] })
        requiredCount = UInt16(clamping: words.count { $0.found.word.isRequired })
        strong = Storage(repeating: 0, count: (capacity + 63) / 64)
        contenders = RecordList(blockCount: (capacity + 63) / 64)
        dampings = Storage(uninitializedCount: capacity)
        uses = Storage(uninitializedCount: capacity)
        scores = Storage(uninitializedCount: capacity)
        wordCounts = Storage(uninitializedCount: capacity)
        survivors = Storage(uninitializedCount: capacity)
    }

    /// How many of a segment's blocks of 64 records to score next, once the table is filled.
    func runLength(among blockCount: Int, bar: Rank) -> Int {
        let postings = (0..<roles.count).reduce(1) { $0 + table.postingCount(of: $1) }
        let isOpen = bar.missing > 1 || bar.score == 0
        return max(isOpen ? 8 : 16, blockCount * (isOpen ? Self.postingsToSetBar : Self.postingsPerRun) / postings)
    }

    /// Calls `body` with some records of a run of blocks, how many required words each has, and its score.
    ///
    /// - Parameters:
    ///   - records: Those to choose from. If `needsWord`, those of the run that have no required word are taken out.
    ///   - bar: A record that cannot rank before this may be left out. It counts at most one word as missing.
    @inline(__always)
    func score(
        _ records: inout BitSet, inBlocks blocks: Range<Int>, needsWord: Bool, bar: Rank, layout: DocumentLayout,
        _ body: (_ record: Int, _ wordCount: Int, _ score: Float) -> Void
    ) {
        let (least, enoughWords) = (bar.missing <= 1 ? bar.score : 0, bar.missing == 0 ? .max : requiredCount)
        assignRoles(toReach: least)
        strong.fill(blocks, with: least > 0 ? 0 : .max)
        if least > 0, bar.missing > 0 || requiredCount <= 1 {
            findStrong(inBlocks: blocks, toReach: least, layout: layout)
        }
        let count = records.words.withUnsafeMutableBufferPointer {
            gather(from: $0, inBlocks: blocks, needsWord: needsWord, mostMissing: bar.missing)
        }
        if count == 0 { return }
        layout.lengths.withUnsafeBufferPointer { scoreContenders(count, lengths: $0) }
        for survivor in 0..<findSurvivors(of: count, scoring: least, orWith: enoughWords) {
            let place = Int(survivors[survivor])
            body(contenders[place], Int(wordCounts[place]), scores[place])
        }
    }

    @inline(never)
    private func findSurvivors(of count: Int, scoring least: Float, orWith enoughWords: UInt16) -> Int {
        var found = 0
        for place in 0..<count {
            survivors[found] = UInt16(truncatingIfNeeded: place)
            found &+= (scores[place] >= least).bit | (wordCounts[place] >= enoughWords).bit
        }
        return found
    }

    /// Turtle and Flood's MaxScore: the words that together fall short of the bar cannot make a record rank.
    private func assignRoles(toReach bar: Float) {
        var sum: Float = 0
        for place in 0..<order.count {
            sum += roles[order[place]].value
            roles[order[place]].isEssential = sum < bar ? 0 : .max
        }
    }

    /// A word falls short of the bar in a record of usual length unless it is used there often enough.
    @inline(never)
    private func findStrong(inBlocks blocks: Range<Int>, toReach bar: Float, layout: DocumentLayout) {
        for word in 0..<roles.count where roles[word].value > bar {
            let tooRare = scoring.frequency(shortOf: bar / roles[word].value, length: layout.usualLength)
            table.addRecords(with: word, above: tooRare, unless: layout.brief, inBlocks: blocks, to: strong)
        }
    }

    /// Lists the records that are worth scoring, and returns how many there are.
    @inline(never)
    private func gather(
        from records: UnsafeMutableBufferPointer<UInt64>, inBlocks blocks: Range<Int>, needsWord: Bool, mostMissing: Int
    ) -> Int {
        var kept = 0
        for first in stride(from: blocks.lowerBound, to: blocks.upperBound, by: Lanes.wordCount) {
            var (some, every): (Lanes, Lanes) = (needsWord ? .none : .all, .all)
            var (once, twice, essential): (Lanes, Lanes, Lanes) = (.none, .none, .none)
            for word in 0..<roles.count {
                let (has, role) = (table.records(with: word, fromBlock: first), roles[word])
                (some, every) = (some | has & .repeating(role.isRequired), every & (has | ~.repeating(role.isRequired)))
                (once, twice) = (once | has, twice | once & has)
                essential |= has & .repeating(role.isEssential)
            }
            let mayReach = strong.lanes(at: first) | essential & twice
            let wanted = mostMissing == 0 ? every & mayReach : every | mayReach
            for lane in 0..<Lanes.wordCount where first &+ lane < blocks.upperBound {
                records[first &+ lane] &= some[lane]
                contenders.keep(records[first &+ lane] & wanted[lane], from: (first &+ lane) &* 64, after: &kept)
            }
        }
        return contenders.list(blockCount: kept)
    }

    @inline(never)
    private func scoreContenders(_ count: Int, lengths: UnsafeBufferPointer<UInt32>) {
        let scoring = scoring
        for place in 0..<count {
            dampings[place] = scoring.damping(length: lengths[contenders[place]])
            (scores[place], wordCounts[place]) = (0, 0)
        }
        for word in 0..<roles.count {
            let role = roles[word]
            for place in 0..<count { uses[place] = table[word, contenders[place]] }
            // Apart from the loop above, this one becomes vector instructions.
            for place in 0..<count {
                scores[place] += role.value * Scoring.share(frequency: uses[place], damping: dampings[place])
                wordCounts[place] &+= min(uses[place], UInt16(truncatingIfNeeded: role.isRequired & 1))
            }
        }
    }
}
