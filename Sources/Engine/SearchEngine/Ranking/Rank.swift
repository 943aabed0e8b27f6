/// A record's place in the results: the lower, the better. Packed so that comparing two is two comparisons.
struct Rank: Comparable, BitwiseCopyable, Sendable {
    @inline(__always) private static var positionBits: UInt64 { 40 }
    @inline(__always) static var worst: Rank { Rank(high: .max, low: .max) }

    /// From the top: cost, field, shape, obscurity.
    private var high: UInt64
    /// From the top: length, spelling, position.
    private var low: UInt64

    private init(high: UInt64, low: UInt64) { (self.high, self.low) = (high, low) }

    /// - Parameters:
    ///   - field: The sum, over the terms, of how many weights are greater than that of the field matched.
    ///   - length: The length of the fields matched.
    ///   - isSpeltAlike: Whether those fields and the query are written alike. See `Traits.spelling`.
    @inline(__always)
    init(cost: Int, field: Int, shape: Shape, length: Int, isSpeltAlike: Bool = true) {
        @inline(__always) func capped(_ value: Int, _ most: Int) -> UInt64 {
            UInt64(truncatingIfNeeded: value < most ? value : most)
        }
        high = capped(cost, 0x3FFFE) &<< 46 | capped(field, 0x3FF) &<< 36 | UInt64(shape.rawValue) &<< 32
        low = (capped(length, 0x7F_FFFF) &<< 1 | (isSpeltAlike ? 0 : 1)) &<< Self.positionBits
    }

    /// Creates a document's rank, in which the words that it lacks and then its score stand for cost, field and shape.
    @inline(__always)
    init(missing: Int, score: Float) {
        let falling = UInt64(~score.bitPattern &>> 7 & 0xFF_FFFF)
        (high, low) = (UInt64(truncatingIfNeeded: missing < 0xFE ? missing : 0xFE) &<< 56 | falling &<< 32, 0)
    }

    /// For a document, the number of missing words that it was ranked with.
    @inline(__always) var missing: Int { Int(truncatingIfNeeded: high &>> 56) }
    /// A document's score, to about five digits.
    var score: Float { Float(bitPattern: UInt32(~high >> 32 & 0xFF_FFFF) << 7) }

    @inline(__always) var cost: Int { Int(truncatingIfNeeded: high &>> 46) }
    var field: Int { Int(high >> 36 & 0x3FF) }
    var shape: Shape { Shape(rawValue: UInt8(high >> 32 & 0xF)) ?? .other }
    var length: Int { Int(low >> (Self.positionBits + 1)) }
    var isSpeltAlike: Bool { low >> Self.positionBits & 1 == 0 }
    /// Whether a name has the query's words and no others.
    var isWholeField: Bool { cost == Cost.wordStart && shape.rawValue <= Shape.sameWords.rawValue }
    @inline(__always) var position: Int { Int(truncatingIfNeeded: low & (1 &<< Self.positionBits &- 1)) }

    /// Adds the tie-breaks that do not depend on the query.
    @inline(__always)
    func placed(at position: Int, obscurity: UInt32) -> Rank {
        Rank(high: high | UInt64(obscurity), low: low | UInt64(truncatingIfNeeded: position))
    }

    /// A number that falls as `popularity` rises.
    static func obscurity(popularity: Double) -> UInt32 {
        let bits = (popularity.isNaN ? -.infinity : Float(popularity) + 0).bitPattern
        return bits >> 31 == 1 ? bits : ~bits & 0x7FFF_FFFF
    }

    @inline(__always)
    static func < (left: Rank, right: Rank) -> Bool {
        left.high < right.high || (left.high == right.high && left.low < right.low)
    }

    /// Moves to `place` the rank that sorting would, with the better ones before it. No two ranks may be equal.
    static func partition(_ ranks: inout [Rank], around place: Int) {
        withUnsafeTemporaryAllocation(of: Rank.self, capacity: ranks.count) { spare in
            ranks.withUnsafeMutableBufferPointer { ranks in
                var range = ranks.indices
                while range.count > 1 {
                    ranks.swapAt(range.lowerBound &+ range.count / 2, range.upperBound &- 1)
                    let pivot = ranks[range.upperBound &- 1]
                    var (front, back) = (range.lowerBound, range.upperBound &- 1)
                    // Each rank is written to both ends and stays at one, so there is no branch to foresee.
                    for rank in ranks[range.dropLast()] {
                        spare.initializeElement(at: front, to: rank)
                        spare.initializeElement(at: back, to: rank)
                        let isBetter =
                            (rank.high < pivot.high).bit | (rank.high == pivot.high).bit & (rank.low < pivot.low).bit
                        (front, back) = (front &+ isBetter, back &+ isBetter &- 1)
                    }
                    spare.initializeElement(at: front, to: pivot)
                    _ = ranks[range].update(fromContentsOf: spare[range])
                    if front == place { return }
                    range = front < place ? front &+ 1..<range.upperBound : range.lowerBound..<front
                }
            }
        }
    }

    /// Sorts ranks, fastest if they come in order of position.
    static func sort(_ ranks: inout [Rank]) {
        // Below this, counting 256 buckets for each byte costs more than comparing.
        guard ranks.count > 200 else { return ranks.sort() }
        var varying = Rank(high: 0, low: 0)
        for rank in ranks {
            varying.high |= rank.high ^ ranks[0].high
            varying.low |= rank.low ^ ranks[0].low
        }
        var spare = ranks
        let isInOrder = zip(ranks, ranks.dropFirst()).allSatisfy { $0.position < $1.position }
        for byte in (isInOrder ? Int(positionBits / 8) : 0)..<16 where varying[byte: byte] != 0 {
            var next = [Int](repeating: 0, count: 257)
            for rank in ranks { next[rank[byte: byte] &+ 1] &+= 1 }
            for value in 1...256 { next[value] += next[value - 1] }
            spare.withUnsafeMutableBufferPointer { sorted in
                for rank in ranks {
                    sorted[next[rank[byte: byte]]] = rank
                    next[rank[byte: byte]] &+= 1
                }
            }
            swap(&ranks, &spare)
        }
    }

    @inline(__always)
    private subscript(byte index: Int) -> Int {
        Int(truncatingIfNeeded: (index < 8 ? low : high) &>> UInt64(truncatingIfNeeded: 8 &* index) & 0xFF)
    }
}
