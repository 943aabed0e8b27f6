/// The 16-bit units that folded text is made of.
///
/// A letter or digit is its own Unicode value, so one unit is one letter in nearly every script. Everything else is a
/// *symbol*, moved to the top of the range so that a single comparison finds the edges of words.
enum Alphabet {
    @inline(__always) static var firstSymbol: UInt16 { 0xD800 }
    @inline(__always) static var firstASCIISymbol: UInt16 { 0xE000 }
    @inline(__always) static var space: UInt16 { 0xE020 }
    @inline(__always) static var dot: UInt16 { 0xE02E }
    @inline(__always) static var slash: UInt16 { 0xE02F }

    @inline(__always) static func symbol(_ ascii: UInt8) -> UInt16 { firstASCIISymbol &+ UInt16(ascii) }

    /// The value of the scalar outside ASCII that two units stand for.
    static func scalar(ofSymbol first: UInt16, _ second: UInt16) -> UInt32 {
        UInt32(first &- firstSymbol) << 10 | UInt32(second & 0x3FF)
    }

    static func units(forSymbol scalar: Unicode.Scalar) -> [UInt16] {
        if scalar.isASCII { return [firstASCIISymbol + UInt16(scalar.value)] }
        return [firstSymbol + UInt16(scalar.value >> 10), 0xE400 + UInt16(scalar.value & 0x3FF)]
    }

    /// Whether a unit is the second of the two that a symbol beyond ASCII takes.
    static func continuesSymbol(_ unit: UInt16) -> Bool { unit >= firstASCIISymbol + 0x80 }

    /// The scalar that a unit stands for, or is half of.
    static func scalar(at index: Int, in units: [UInt16]) -> Unicode.Scalar? {
        let first = continuesSymbol(units[index]) ? index - 1 : index
        return switch units[first] {
        case ..<firstSymbol: Unicode.Scalar(units[first])
        case ..<firstASCIISymbol: Unicode.Scalar(scalar(ofSymbol: units[first], units[first + 1]))
        default: Unicode.Scalar(units[first] & 0x7F)
        }
    }
}

extension UInt16 {
    @inline(__always) var isSymbol: Bool { self >= Alphabet.firstSymbol }
    @inline(__always) var isDigit: Bool { self <= 0x39 }
    /// Whether this is from a to z.
    @inline(__always) var isLatin: Bool { self &- 0x61 < 26 }
    @inline(__always) var isHan: Bool { self &- 0x4E00 < 0x5200 }
    /// Whether this is a, e, i, o, u or y.
    @inline(__always) var isVowel: Bool {
        self &- 0x61 < 26 && (0x110_4111 as UInt32) &>> UInt32(self &- 0x61) & 1 != 0
    }
}

extension String {
    /// Creates the text that folded units stand for.
    init(folded units: [UInt16]) {
        let firsts = units.indices.filter { !Alphabet.continuesSymbol(units[$0]) }
        self.init(String.UnicodeScalarView(firsts.compactMap { Alphabet.scalar(at: $0, in: units) }))
    }
}
