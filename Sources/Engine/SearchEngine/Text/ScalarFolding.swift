import CSearchKernels
import Foundation

/// What folding does to one scalar. It is slow, so ``FoldPage`` remembers the answers.
enum ScalarFolding {
    static func units(for scalar: Unicode.Scalar) -> [UInt16] {
        if let plain = replacements[scalar] { return plain.unicodeScalars.flatMap(units) }
        if let unit = UInt16(exactly: scalar.value), unit.isHan { return [searchHanSimplify(unit)] }
        let properties = scalar.properties
        if properties.isDefaultIgnorableCodePoint || isAccent(properties) { return [] }
        if let simpler = simplify(scalar) { return simpler.unicodeScalars.flatMap(units) }
        switch properties.generalCategory {
        case .control, .spaceSeparator, .lineSeparator, .paragraphSeparator:
            return [Alphabet.space]
        case .dashPunctuation:
            return Alphabet.units(forSymbol: "-")
        case .decimalNumber:
            return [0x30 + UInt16(properties.numericValue ?? 0)]
        case .lowercaseLetter, .uppercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .letterNumber,
            .nonspacingMark, .spacingMark:
            return scalar.value < Alphabet.firstSymbol ? [UInt16(scalar.value)] : Alphabet.units(forSymbol: scalar)
        default:
            return Alphabet.units(forSymbol: scalar)
        }
    }

    /// One step towards the plain form, or `nil` when there is none left to take.
    private static func simplify(_ scalar: Unicode.Scalar) -> String? {
        let properties = scalar.properties
        func changed(_ text: String) -> String? { text.unicodeScalars.elementsEqual([scalar]) ? nil : text }
        if !scalar.isASCII, let parts = changed(String(scalar).decomposedStringWithCompatibilityMapping) {
            return parts
        }
        // Going by way of the capital joins ß with ss, ς with σ and ı with i.
        if properties.isCased, let small = changed(properties.uppercaseMapping.lowercased()) { return small }
        if katakana.contains(scalar.value) { return Unicode.Scalar(scalar.value - 0x60).map(String.init) }
        return properties.isCased && !scalar.isASCII ? baseLetter(named: properties.name ?? "") : nil
    }

    /// Letters such as ł and ø do not decompose, but their names tell: LATIN SMALL LETTER L WITH STROKE.
    private static func baseLetter(named name: String) -> String? {
        let words = name.utf8.split(separator: 0x20).map { String(decoding: $0, as: UTF8.self) }
        guard words.count > 4, words[0] == "LATIN", words[3].count == 1 else { return nil }
        return words[3]
    }

    /// Marks that people leave out. Vowel signs, viramas and the voicing marks of kana are part of the spelling.
    private static func isAccent(_ properties: Unicode.Scalar.Properties) -> Bool {
        switch properties.canonicalCombiningClass.rawValue {
        case 0: properties.generalCategory == .enclosingMark
        case 8, 9, 84, 91, 103, 118, 129...132: false
        default: true
        }
    }

    private static let katakana: ClosedRange<UInt32> = 0x30A1...0x30F6

    /// What Unicode's tables do not say: how people type these on a plain keyboard.
    private static let replacements: [Unicode.Scalar: String] = {
        let groups: KeyValuePairs<String, String> = [
            "'": "‘’‚‛′‹›`´\u{1FFD}ʹʻʼʽʾʿ׳", "\"": "“”„‟″«»ʺ״「」『』", "-": "−", "/": "⁄∕", ",": "、،", ".": "。۔", "?": "؟",
            ";": "؛", " ": "\u{FFFD}", "": "\u{640}",
            "ae": "æ", "oe": "œ", "th": "þ", "d": "ð", "n": "ŋ", "e": "əǝɛ", "o": "ɔ",
            "\u{64A}": "\u{6CC}\u{649}", "\u{643}": "\u{6A9}",
        ]
        return Dictionary(
            uniqueKeysWithValues: groups.flatMap { plain, fancy in fancy.unicodeScalars.map { ($0, plain) } })
    }()
}
