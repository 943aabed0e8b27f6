import Foundation

/// BM25, over a record's searched fields taken as one text in which each counts by its weight.
struct Scoring: Sendable {
    /// What one word of the heaviest document field adds to a frequency. Lighter fields need the fractions.
    static var frequencyUnit: Int { 4 }
    /// What a form weighs that is the word as it was typed.
    static var formUnit: Int { 16 }

    /// How soon more of the same word stops helping, and how much a document's length is held against it.
    static let (saturation, lengthEffect): (Float, Float) = (1.2, 0.75)
    /// A typo's correction is a guess, and that of two typos more so.
    static let (oneTypo, twoTypos): (Float, Float) = (0.8, 0.5)
    /// `die` or `con` may be meant as an English word even among foreign documents, so it is not left out.
    static let commonWord: Float = 0.25
    /// A Chinese character by itself says less than the pairs that it is in.
    static let singleCharacter: Float = 0.7
    /// What two words of the query add, as a share of the commoner one's score, when a document has them side by side.
    static let proximity: Float = 0.4
    /// How fast that falls with each word between them.
    static let decay: Float = 0.5
    /// What a record adds, as a share of all the words' scores, when a text field such as its title is the query.
    static let wholeName: Float = 1
    /// How many of the best documents are put in order again by nearness and titles.
    static var rerankedCount: Int { 50 }

    /// Other forms of a word count less than the word. So does a longer word, unless the typed one is in no document.
    ///
    /// People recall an English word in the form that they wrote it, but a Russian one takes the case of the query.
    static func weight(of relation: QueryWord.Relation, to word: QueryWord, isKnown: Bool) -> Int {
        switch relation {
        case .same: formUnit
        case .sameStem: word.typed[0] < 0x80 ? 6 : 11
        case .sameStart: 6
        case .completion: isKnown ? 3 : formUnit
        }
    }

    private let recordCount: Float
    private let (base, perLength): (Float, Float)

    init(recordCount: Int, totalLength: Int) {
        let scale = Self.saturation * Float(Self.frequencyUnit * Self.formUnit)
        self.recordCount = Float(recordCount)
        base = scale * (1 - Self.lengthEffect)
        perLength = scale * Self.lengthEffect * Float(recordCount) / Float(max(totalLength, 1))
    }

    /// How much a word says.
    ///
    /// - Parameters:
    ///   - uses: The sum, over its forms, of how many records have each. Some have several, so it is discounted as if
    ///     they fell by chance.
    ///   - kinUses: The part of that from words that only start as it does.
    func rarity(uses: Int, ofKin kinUses: Int) -> Float {
        // Nationalhymne is no common word, although national is.
        kinUses == 0 || kinUses == uses ? rarity(uses: uses) : (rarity(uses: uses) + rarity(uses: uses - kinUses)) / 2
    }

    private func rarity(uses: Int) -> Float {
        let records = -recordCount * expm1(-Float(uses) / recordCount)
        return log(1 + (recordCount - records + 0.5) / (records + 0.5))
    }

    /// The frequency at which a word earns half of its rarity in a record of this length.
    @inline(__always)
    func damping(length: UInt32) -> Float { base + perLength * Float(Int32(truncatingIfNeeded: length)) }

    /// A frequency that earns less than some share in any record of this length or more.
    func frequency(shortOf share: Float, length: UInt32) -> UInt16 {
        // The margin is wider than any error of rounding.
        let share = share * 0.999
        return UInt16(min(share * damping(length: length) / (1 - share), Float(UInt16.max)))
    }

    /// The share of a word's rarity that a record earns, from 0 to 1.
    @inline(__always)
    static func share(frequency: UInt16, damping: Float) -> Float { Float(frequency) / (Float(frequency) + damping) }
}
