/// For each word of a segment, the records that have it, how much it counts in each, and where it is.
///
/// A word's bytes are its postings and then its positions. A posting is the step from the record before, in one byte or
/// two, and a byte of frequency. A position is the step from the one before in that record, in groups of seven bits.
/// The eighth bit marks a record's last byte, so the positions of unwanted records are passed over eight bytes at a time.
/// Last come the word's waypoints, from which reading can start in the middle.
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
        var postingBytes: UInt16
    }

    /// Where a posting and its positions begin, counted from the word's start, and the record before it.
    private struct Waypoint {
        /// One posting in this many has one.
        @inline(__always) static var spacing: Int { 32 }
        @inline(__always) static var size: Int { 8 }

        var bits: UInt64 = 0

        @inline(__always) var previousRecord: Int { Int(truncatingIfNeeded: bits & 0xFFFF) }
        @inline(__always) var posting: Int { Int(truncatingIfNeeded: bits &>> 16 & 0xFFFF) }
        @inline(__always) var positions: Int { Int(truncatingIfNeeded: bits &>> 32) }
    }

    /// A step below this takes one byte. The other values of that byte, but for the last, begin a step of two bytes.
    @inline(__always) private static var shortSteps: Int { 112 }
    @inline(__always) private static var longStep: Int { 127 }

    /// Where a word's uses are this many records apart, few of its steps need a second byte.
    private static var longestMeanStep: Int { 32 }

    private var bytes = Storage<UInt8>()
    private var extents = Storage<Extent>()

    // MARK: Writing

    /// Adds the next word, whose occurrences are in order of record and position.
    mutating func append(_ occurrences: borrowing Storage<Occurrence>, in range: Range<Int>, slotCount: Int) {
        let start = bytes.count
        // A rare word's steps all take two bytes, since the processor could not foresee which do.
        let leastOfTwoBytes = range.count * Self.longestMeanStep < slotCount ? 0 : 0x80
        var (index, previous, recordCount) = (range.lowerBound, 0, 0)
        var waypoints: [Waypoint] = []
        while index < range.upperBound {
            if recordCount > 0, recordCount % Waypoint.spacing == 0 {
                waypoints.append(Waypoint(bits: UInt64(previous | (bytes.count - start) << 16)))
            }
            let record = occurrences[index].record
            var frequency = 0
            while index < range.upperBound, occurrences[index].record == record {
                frequency &+= Int(occurrences[index].weight)
                index &+= 1
            }
            let step = Int(record) &- previous
            if step >= leastOfTwoBytes { put(step &>> 8 | 0x80) }
            put(step)
            put(min(frequency, 255))
            (previous, recordCount) = (Int(record), recordCount &+ 1)
        }
        extents.append(
            Extent(start: UInt32(start), recordCount: UInt16(recordCount), postingBytes: UInt16(bytes.count - start)))
        var done = 0
        previous = 0
        for index in range {
            let occurrence = occurrences[index]
            putStep(Int(occurrence.position) &- previous)
            let isLast = index &+ 1 == range.upperBound || occurrences[index &+ 1].record != occurrence.record
            bytes[bytes.count &- 1] |= isLast ? 0x80 : 0
            previous = isLast ? 0 : Int(occurrence.position)
            done &+= isLast ? 1 : 0
            if done % Waypoint.spacing == 0, isLast, done < recordCount {
                waypoints[done / Waypoint.spacing - 1].bits |= UInt64(bytes.count - start) << 32
            }
        }
        for waypoint in waypoints {
            for byte in 0..<Waypoint.size { put(Int(truncatingIfNeeded: waypoint.bits &>> UInt64(8 &* byte))) }
        }
    }

    @inline(__always) private mutating func put(_ byte: Int) { bytes.append(UInt8(truncatingIfNeeded: byte)) }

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

    // MARK: Reading

    /// How many records have the word, live or not.
    @inline(__always) func recordCount(of word: Int) -> Int { Int(extents[word].recordCount) }

    /// Asks for what is known of a few words, which may lie past the end.
    @inline(__always)
    func prefetchExtents(from word: Int) { for line in 0..<3 { extents.prefetch(word &+ 8 &* line) } }

    /// Asks for the start of a word's postings, which will be read soon.
    @inline(__always)
    func prefetch(_ word: Int) {
        for line in 0...min(3, Int(extents[word].postingBytes) &>> 6) {
            bytes.prefetch(Int(extents[word].start) &+ 64 &* line)
        }
    }

    @inline(__always)
    func forEachRecord(of word: Int, _ body: (_ record: Int, _ frequency: Int) -> Void) {
        var (offset, record) = (Int(extents[word].start), 0)
        let end = offset &+ Int(extents[word].postingBytes)
        while offset < end {
            record &+= readRecordStep(at: &offset)
            body(record, Int(bytes[offset &- 1]))
        }
    }

    /// Calls `body` with each place where one of `records` has the word, in order.
    @inline(__always)
    func forEachPosition(of word: Int, among records: BitSet, _ body: (_ record: Int, _ position: Int) -> Void) {
        forEachPosition(of: word, wanted: records.firstMember, body: body)
    }

    /// - Parameter wanted: Gives the least wanted record that is not less than this one.
    @inline(__always)
    func forEachPosition(of word: Int, wanted: (Int) -> Int?, body: (_ record: Int, _ position: Int) -> Void) {
        let start = Int(extents[word].start)
        let end = start &+ Int(extents[word].postingBytes)
        let waypointsEnd = word &+ 1 < extents.count ? Int(extents[word &+ 1].start) : bytes.count
        var nextWaypoint = waypointsEnd &- (recordCount(of: word) &- 1) / Waypoint.spacing &* Waypoint.size
        var (posting, offset, record, unwanted, next) = (start, end, 0, 0, wanted(0))
        while posting < end, let target = next {
            var nearest = Waypoint()
            while nextWaypoint < waypointsEnd, case let waypoint = Waypoint(bits: bytes.eightBytes(at: nextWaypoint)),
                waypoint.previousRecord < target
            {
                (nearest, nextWaypoint) = (waypoint, nextWaypoint &+ Waypoint.size)
            }
            if start &+ nearest.posting > posting {
                (posting, offset) = (start &+ nearest.posting, start &+ nearest.positions)
                (record, unwanted) = (nearest.previousRecord, 0)
                bytes.prefetch(offset)
            }
            record &+= readRecordStep(at: &posting)
            while record < target, posting < end {
                record &+= readRecordStep(at: &posting)
                unwanted &+= 1
            }
            if record > target { next = wanted(record) }
            guard next == record else {
                unwanted &+= 1
                continue
            }
            next = wanted(record &+ 1)
            skip(records: unwanted, at: &offset)
            unwanted = 0
            var position = 0
            repeat {
                position &+= readStep(at: &offset)
                body(record, position)
            } while bytes[offset &- 1] < 0x80
        }
    }

    /// Reads one posting, and returns the step to its record.
    @inline(__always)
    private func readRecordStep(at offset: inout Int) -> Int {
        let first = Int(bytes[offset])
        offset &+= 2
        if _fastPath(first < 0x80) { return first }
        offset &+= 1
        return (first & 0x7F) &<< 8 | Int(bytes[offset &- 2])
    }

    @inline(__always)
    private func skip(records: Int, at offset: inout Int) {
        var left = records
        while left > 8 {
            let marks = bytes.eightBytes(at: offset) &>> 7 & 0x0101_0101_0101_0101
            left &-= Int(truncatingIfNeeded: (marks &* 0x0101_0101_0101_0101) &>> 56)
            offset &+= 8
        }
        while left > 0 {
            left &-= Int(bytes[offset] &>> 7)
            offset &+= 1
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
