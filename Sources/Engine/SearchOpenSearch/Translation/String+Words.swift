import Foundation

extension String {
    var hasWords: Bool { contains(where: \.isInWord) }
    var hasSymbols: Bool { contains { !$0.isInWord && !$0.isWhitespace } }
    var isOneWord: Bool { !isEmpty && allSatisfy(\.isInWord) }

    /// Whether it has a script that is written without spaces, of which the server makes each character a word.
    var isUnspaced: Bool { unicodeScalars.contains { $0.gramLength > 0 } }

    /// The runs of letters and digits.
    var words: [Substring] { split { !$0.isInWord } }

    /// Without case or accents, much as the server folds it.
    var folded: String {
        if utf8.allSatisfy({ $0 < 0x80 }) { return lowercased() }
        let plain = folding(options: [.caseInsensitive, .diacriticInsensitive, .widthInsensitive], locale: nil)
        return (plain.applyingTransform(StringTransform("Latin-ASCII"), reverse: false) ?? plain).lowercased()
    }
}

extension Character {
    fileprivate var isInWord: Bool { isLetter || isNumber }
}

extension Unicode.Scalar {
    /// How many characters stand for a word: two of Chinese or Japanese, three of Thai, and zero where there are spaces.
    var gramLength: Int {
        if properties.isIdeographic { return 2 }
        return switch value {
        case 0x3005, 0x3041...0x30FF, 0x31F0...0x31FF, 0xFF66...0xFF9D: 2
        case 0x0E01...0x0E5B: 3
        default: 0
        }
    }
}
