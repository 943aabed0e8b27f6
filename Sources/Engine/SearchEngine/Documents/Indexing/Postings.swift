/// For each word of a segment, the records that have it, how much it counts in each, and where it is.
///
/// A word's bytes are, in turn:
///
/// - Its postings, of two bytes: a record, above two bits for a frequency of up to three units.
/// - Its remainders, of three bytes: a record, and what its frequency has beyond those units.
/// - Its waypoints, of four bytes: where the positions of every sixteenth posting begin.
/// - Its positions. Each is the step from the one before in that record, in groups of seven bits. The eighth bit marks
///   a record's last byte, so the positions of unwanted records are passed over eight bytes at a time.
struct Postings: ~Copyable {
    /// One use of a word.
    struct Occurrence: BitwiseCopyable {
        var position: UInt32
        var record: UInt16
        /// What it adds to the word's frequency in the record.
        var weight: UInt8
    }

    /// Not private, because Swift 6.3 then fails to link the files that hold a `Postings`.
    struct Extent: BitwiseCopyable {
        var start: UInt32
        var recordCount: UInt16
        var remainderCount: UInt16

        @inline(__always) fileprivate var remainders: Int { Int(start) &+ 2 &* Int(recordCount) }
        @inline(__always) fileprivate var waypoints: Int { remainders &+ 3 &* Int(remainderCount) }
        @inline(__always) fileprivate var positions: Int {
            waypoint(ofRun: (Int(recordCount) &- 1) / Postings.spacing &+ 1)
        }

        /// The first run needs none.
        @inline(__always) fileprivate func waypoint(ofRun run: Int) -> Int { waypoints &+ 4 &* (run &- 1) }
    }

    /// The way to one record's positions of a word: those of so many others are passed over from an offset.
    struct Cursor: BitwiseCopyable {
        fileprivate var offset: Int
        fileprivate var passed: Int
    }

    /// As many as a posting can tell apart.
    static var mostRecords: Int { 1 << 14 }

    /// How many postings make a run, which has one waypoint.
    @inline(__always) private static var spacing: Int { 16 }
    /// A step below this takes one byte. The other values of that byte, but for the last, begin a step of two bytes.
    @inline(__always) private static var shortSteps: Int { 112 }
    @inline(__always) private static var longStep: Int { 127 }

    private var bytes = Storage<UInt8>()
    private var extents = Storage<Extent>()

    // MARK: Writing

    /// Adds the next word, whose occurrences are in order of record and position.
    mutating func append(_ occurrences: borrowing Storage<Occurrence>, in range: Range<Int>) {
        var extent = Extent(start: UInt32(bytes.count), recordCount: 0, remainderCount: 0)
        @inline(__always) func forEachRecord(_ body: (_ record: Int, _ units: Int, _ remainder: Int) -> Void) {
            var index = range.lowerBound
            while index < range.upperBound {
                var (record, frequency) = (occurrences[index].record, 0)
                while index < range.upperBound, occurrences[index].record == record {
                    (frequency, index) = (frequency &+ Int(occurrences[index].weight), index &+ 1)
                }
                let units = min(frequency / Scoring.frequencyUnit, 3)
                body(Int(record), units, min(frequency, 255) &- units &* Scoring.frequencyUnit)
            }
        }
        forEachRecord { record, units, remainder in
            put(record &<< 2 | units, width: 2)
            extent.recordCount &+= 1
            extent.remainderCount &+= remainder > 0 ? 1 : 0
        }
        if extent.remainderCount > 0 { forEachRecord { if $2 > 0 { put($0 | $2 &<< 16, width: 3) } } }
        while bytes.count < extent.positions { put(0, width: 4) }
        extents.append(extent)

        var (done, previous) = (0, 0)
        for index in range {
            let occurrence = occurrences[index]
            putStep(Int(occurrence.position) &- previous)
            let isLast = index &+ 1 == range.upperBound || occurrences[index &+ 1].record != occurrence.record
            bytes[bytes.count &- 1] |= isLast ? 0x80 : 0
            previous = isLast ? 0 : Int(occurrence.position)
            done &+= isLast ? 1 : 0
            guard done % Self.spacing == 0, isLast, done < extent.recordCount else { continue }
            let waypoint = extent.waypoint(ofRun: done / Self.spacing)
            for byte in 0..<4 { bytes[waypoint &+ byte] = UInt8(truncatingIfNeeded: bytes.count &>> (8 &* byte)) }
        }
    }

    @inline(__always)
    private mutating func put(_ value: Int, width: Int = 1) {
        for byte in 0..<width { bytes.append(UInt8(truncatingIfNeeded: value &>> (8 &* byte))) }
    }

    @inline(__always)
    private mutating func putStep(_ step: Int) {
        let over = step &- Self.shortSteps
        if over < 0 { return put(step) }
        if Self.shortSteps &+ over &>> 7 < Self.longStep {
            put(Self.shortSteps &+ over &>> 7)
            return put(over & 0x7F)
        }
        put(Self.longStep)
        for group in 0..<5 { put(step &>> (28 &- 7 &* group) & 0x7F) }
    }

    mutating func shrinkToFit() {
        bytes.shrinkToFit()
        extents.shrinkToFit()
    }

    // MARK: Reading records

    /// How many records have the word, live or not.
    @inline(__always) func recordCount(of word: Int) -> Int { Int(extents[word].recordCount) }

    /// Asks for what is known of a few words, which may lie past the end.
    @inline(__always)
    func prefetchExtents(from word: Int) { for line in 0..<3 { extents.prefetch(word &+ 8 &* line) } }

    /// Asks for the start of a word's postings, which will be read soon.
    @inline(__always)
    func prefetch(_ word: Int) {
        let extent = extents[word]
        for line in 0..<3 { bytes.prefetch(min(Int(extent.start) &+ 64 &* line, extent.waypoints)) }
    }

    @inline(__always)
    private func posting(_ index: Int, of extent: Extent) -> Int {
        Int(bytes.load(UInt16.self, at: Int(extent.start) &+ 2 &* index))
    }

    @inline(__always)
    func forEachRecord(of word: Int, _ body: (_ record: Int) -> Void) {
        let extent = extents[word]
        for index in 0..<Int(extent.recordCount) { body(posting(index, of: extent) &>> 2) }
    }

    /// How often `forEachFrequency` calls its body.
    @inline(__always)
    func frequencyCount(of word: Int) -> Int { recordCount(of: word) &+ Int(extents[word].remainderCount) }

    /// Calls `body` once or twice for each record that has the word. What it is given adds up to the frequency there.
    @inline(__always)
    func forEachFrequency(of word: Int, _ body: (_ record: Int, _ frequency: Int) -> Void) {
        let extent = extents[word]
        for index in 0..<Int(extent.recordCount) {
            let posting = posting(index, of: extent)
            body(posting &>> 2, (posting & 3) &* Scoring.frequencyUnit)
        }
        for index in 0..<Int(extent.remainderCount) {
            let offset = extent.remainders &+ 3 &* index
            body(Int(bytes.load(UInt16.self, at: offset)), Int(bytes[offset &+ 2]))
        }
    }

    // MARK: Reading positions

    /// Calls `body` with each place where one of `records` has the word, in order.
    @inline(__always)
    func forEachPosition(of word: Int, among records: BitSet, _ body: (_ record: Int, _ position: Int) -> Void) {
        let extent = extents[word]
        var (next, offset) = (0, extent.positions)
        for index in 0..<Int(extent.recordCount) {
            let record = posting(index, of: extent) &>> 2
            guard records.contains(record) else { continue }
            let isNear = index / Self.spacing == next / Self.spacing
            let cursor = isNear ? Cursor(offset: offset, passed: index &- next) : cursor(at: index, of: extent)
            (next, offset) = (index &+ 1, forEachPosition(at: cursor) { body(record, $0) })
        }
    }

    /// Leads to the positions of a word in a record, if it has any, and asks for them.
    @inline(__always)
    func cursor(of word: Int, in record: Int) -> Cursor? {
        let extent = extents[word]
        var (index, count) = (0, Int(extent.recordCount))
        while count > 1 {
            let half = count &>> 1
            index &+= half & (0 &- (posting(index &+ half, of: extent) &>> 2 <= record).bit)
            count &-= half
        }
        guard posting(index, of: extent) &>> 2 == record else { return nil }
        let cursor = cursor(at: index, of: extent)
        bytes.prefetch(cursor.offset)
        return cursor
    }

    @inline(__always)
    private func cursor(at index: Int, of extent: Extent) -> Cursor {
        let run = index / Self.spacing
        let offset = run == 0 ? extent.positions : Int(bytes.load(UInt32.self, at: extent.waypoint(ofRun: run)))
        return Cursor(offset: offset, passed: index % Self.spacing)
    }

    /// Returns the offset after the positions.
    @inline(__always) @discardableResult
    func forEachPosition(at cursor: Cursor, _ body: (_ position: Int) -> Void) -> Int {
        var (offset, position) = (offset(of: cursor), 0)
        repeat {
            position &+= readStep(at: &offset)
            body(position)
        } while bytes[offset &- 1] < 0x80
        return offset
    }

    @inline(__always)
    private func offset(of cursor: Cursor) -> Int {
        let ones: UInt64 = 0x0101_0101_0101_0101
        var (offset, left) = (cursor.offset, UInt64(truncatingIfNeeded: cursor.passed))
        if left == 0 { return offset }
        while true {
            // Each byte counts the records that have ended by then.
            let ended = (bytes.load(UInt64.self, at: offset) &>> 7 & ones) &* ones
            if ended &>> 56 >= left {
                let enough = (ended &+ (0x80 &- left) &* ones) & (ones &<< 7)
                return offset &+ enough.trailingZeroBitCount &>> 3 &+ 1
            }
            (offset, left) = (offset &+ 8, left &- ended &>> 56)
        }
    }

    @inline(__always)
    private func readStep(at offset: inout Int) -> Int {
        @inline(__always) func group() -> Int {
            offset &+= 1
            return Int(bytes[offset &- 1] & 0x7F)
        }
        let first = group()
        if first < Self.shortSteps { return first }
        if first < Self.longStep { return Self.shortSteps &+ ((first &- Self.shortSteps) &<< 7 | group()) }
        var step = 0
        for _ in 0..<5 { step = step &<< 7 | group() }
        return step
    }
}
