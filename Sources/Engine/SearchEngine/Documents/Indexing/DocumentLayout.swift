/// How long each record of a segment is, and where its fields lie among its positions.
struct DocumentLayout: Sendable {
    /// Positions left empty between two fields, so that no phrase spans them and their words are not near.
    private static var gap: Int { 16 }

    private let width: Int
    private var ends: [UInt32]
    /// Each record's tokens, weighted as its frequencies are.
    private(set) var lengths: [UInt32]
    private var totalLength = 0
    /// The records that are in Latin letters but not in English.
    var foreign: BitSet
    /// The few records that are shorter than `usualLength`, in which a word may score well although it is used little.
    private(set) var brief: BitSet
    private(set) var usualLength: UInt32 = 0

    init(slotCount: Int, width: Int) {
        (self.width, foreign, brief) = (width, BitSet(capacity: slotCount), BitSet(capacity: slotCount))
        (ends, lengths) = (Array(repeating: 0, count: slotCount * width), Array(repeating: 0, count: slotCount))
    }

    mutating func add(tokenCount: Int, weight: Int, field: Int, record: Int) {
        ends[record * width + field] = UInt32(start(of: field, in: record) + tokenCount)
        let length = UInt32(Int32(clamping: Int(lengths[record]) + tokenCount * weight))
        totalLength += Int(length - lengths[record])
        lengths[record] = length
    }

    /// Sets apart the shortest sixteenth of the records, once all have been added.
    mutating func findBrief() {
        let sample = stride(from: 0, to: lengths.count, by: lengths.count / 256 + 1).map { lengths[$0] }
        let sorted = sample.filter { $0 > 0 }.sorted()
        usualLength = sorted.isEmpty ? 0 : sorted[sorted.count / 16]
        for record in lengths.indices where lengths[record] < usualLength { brief.insert(record) }
    }

    private func start(of field: Int, in record: Int) -> Int {
        field == 0 ? 0 : Int(ends[record * width + field - 1]) + Self.gap
    }

    func positions(of field: Int, in record: Int) -> Range<Int> {
        start(of: field, in: record)..<Int(ends[record * width + field])
    }

    func totalLength(of live: BitSet, count: Int) -> Int {
        var total = totalLength
        if count < lengths.count {
            BitSet(all: lengths.count).subtracting(live).forEachMember { total -= Int(lengths[$0]) }
        }
        return total
    }
}
