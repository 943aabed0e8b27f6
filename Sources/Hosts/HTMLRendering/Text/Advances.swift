import Foundation
import Synchronization

/// The widths of characters in thousandths of the type's size. Arial, Helvetica and Liberation Sans share them, so
/// text can be measured with no font at hand. The numbers were read from Liberation Sans 1.07.
enum Advances {
    static func width(of character: Character, isBold: Bool) -> Int {
        guard let scalar = character.unicodeScalars.first else { return 0 }
        if let known = look(up: scalar, isBold: isBold) { return known }
        if character.unicodeScalars.contains("\u{FE0F}") { return emoji }
        let widths = estimates.withLock { estimates in
            if let known = estimates[scalar] { return known }
            if estimates.count == estimateLimit { estimates = [:] }
            let widths = (regular: estimate(for: scalar, isBold: false), bold: estimate(for: scalar, isBold: true))
            estimates[scalar] = widths
            return widths
        }
        return isBold ? widths.bold : widths.regular
    }

    /// Decomposing a letter takes longer than laying out a line.
    private static let estimates = Mutex<[Unicode.Scalar: (regular: Int, bold: Int)]>([:])
    private static let estimateLimit = 10_000

    private static func estimate(for scalar: Unicode.Scalar, isBold: Bool) -> Int {
        if scalar.properties.isEmojiPresentation { return emoji }
        if wide.contains(where: { $0.contains(scalar.value) }) { return 1_000 }
        if [.nonspacingMark, .format].contains(scalar.properties.generalCategory) { return 0 }
        // An accent adds no width to its letter.
        let base = String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first
        return base.flatMap { look(up: $0, isBold: isBold) }
            ?? (scalar.properties.isAlphabetic ? unknownLetter : unknownSign)
    }

    static let monospaced = 600
    private static let emoji = 1_250
    private static let unknownLetter = 620
    private static let unknownSign = 800
    /// Hangul, Han, kana and the full-width forms.
    private static let wide: [ClosedRange<UInt32>] = [
        0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60, 0x20000...0x3FFFF,
    ]

    private static func look(up scalar: Unicode.Scalar, isBold: Bool) -> Int? {
        let (table, index) = (isBold ? tables.bold : tables.regular, Int(scalar.value))
        return index < table.count && table[index] >= 0 ? Int(table[index]) : nil
    }

    /// The widths by scalar value, with -1 where none is known.
    private static let tables = (regular: table(of: regular), bold: table(of: bold))

    private static func table(of blocks: [(first: Int, widths: [Int])]) -> [Int16] {
        var table: [Int16] = []
        for (first, widths) in blocks {
            table += repeatElement(-1, count: first - table.count) + widths.map(Int16.init)
        }
        return table
    }

    private static let regular: [(first: Int, widths: [Int])] = [
        (
            0x20,
            [
                278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556,
                556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722,
                278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278,
                469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333,
                500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
            ]
        ),
        (
            0xA0,
            [
                278, 333, 556, 556, 556, 556, 260, 556, 333, 737, 370, 556, 584, 333, 737, 552, 400, 549, 333, 333, 333,
                576, 537, 278, 333, 333, 365, 556, 834, 834, 834, 611, 667, 667, 667, 667, 667, 667, 1000, 722, 667,
                667, 667, 667, 278, 278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722, 722, 722, 722, 667,
                667, 611, 556, 556, 556, 556, 556, 556, 889, 500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556, 556,
                556, 556, 556, 556, 549, 611, 556, 556, 556, 556, 500, 556, 500,
            ]
        ),
        (
            0x391,
            [
                667, 667, 551, 668, 667, 611, 722, 778, 278, 667, 668, 833, 722, 650, 778, 722, 667, 600, 618, 611, 667,
                798, 667, 835, 748, 278, 667, 578, 446, 556, 222, 547, 578, 575, 500, 557, 446, 441, 556, 556, 222, 500,
                500, 576, 500, 448, 556, 690, 569, 482, 617, 395, 547, 648, 525, 713, 781,
            ]
        ),
        (
            0x410,
            [
                667, 656, 667, 542, 677, 667, 923, 604, 719, 719, 583, 656, 833, 722, 778, 719, 667, 722, 611, 635, 760,
                667, 740, 667, 917, 938, 792, 885, 656, 719, 1010, 722, 556, 573, 531, 365, 583, 556, 669, 458, 559,
                559, 438, 583, 688, 552, 556, 542, 556, 500, 458, 500, 823, 500, 573, 521, 802, 823, 625, 719, 521, 510,
                750, 542,
            ]
        ),
        (
            0x2013,
            [556, 1000, 1000, 600, 552, 222, 222, 222, 222, 333, 333, 333, 600, 556, 556, 350, 600, 600, 600, 1000]
        ),
    ]

    private static let bold: [(first: Int, widths: [Int])] = [
        (
            0x20,
            [
                278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556,
                556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278,
                556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584,
                556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556,
                333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
            ]
        ),
        (
            0xA0,
            [
                278, 333, 556, 556, 556, 556, 280, 556, 333, 737, 370, 556, 584, 333, 737, 552, 400, 549, 333, 333, 333,
                576, 556, 278, 333, 333, 365, 556, 834, 834, 834, 611, 722, 722, 722, 722, 722, 722, 1000, 722, 667,
                667, 667, 667, 278, 278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722, 722, 722, 722, 667,
                667, 611, 556, 556, 556, 556, 556, 556, 889, 556, 556, 556, 556, 556, 278, 278, 278, 278, 611, 611, 611,
                611, 611, 611, 611, 549, 611, 611, 611, 611, 611, 556, 611, 556,
            ]
        ),
        (
            0x391,
            [
                722, 722, 601, 719, 667, 611, 722, 778, 278, 722, 667, 833, 722, 644, 778, 722, 667, 600, 600, 611, 667,
                821, 667, 809, 802, 278, 667, 615, 451, 611, 278, 582, 615, 610, 556, 606, 475, 460, 611, 541, 278, 558,
                556, 612, 556, 445, 611, 766, 619, 520, 684, 446, 582, 715, 576, 753, 845,
            ]
        ),
        (
            0x410,
            [
                722, 719, 722, 567, 712, 667, 904, 626, 719, 719, 610, 702, 833, 722, 778, 719, 667, 722, 611, 622, 854,
                667, 730, 703, 1005, 1019, 870, 979, 719, 711, 1031, 719, 556, 618, 615, 417, 635, 556, 709, 497, 615,
                615, 500, 635, 740, 604, 611, 604, 611, 556, 490, 556, 875, 556, 615, 581, 833, 844, 729, 854, 615, 552,
                854, 583,
            ]
        ),
        (
            0x2013,
            [556, 1000, 1000, 600, 552, 278, 278, 278, 278, 500, 500, 500, 600, 556, 556, 350, 600, 600, 600, 1000]
        ),
    ]
}
