/// Which symbols of a query a text need not have.
enum Punctuation {
    /// Whether a word has nothing but punctuation.
    static func isAll(_ word: [UInt16]) -> Bool { word.indices.allSatisfy { isPunctuation(at: $0, in: word) } }

    /// The word with only the punctuation that means something: that of `c#`, `.c`, `-40` and `10.0.0.1`.
    static func removingOptional(from word: [UInt16]) -> [UInt16] {
        word.indices.filter { index in
            guard isPunctuation(at: index, in: word) else { return true }
            let before = index > 0 ? word[index - 1] : Alphabet.space
            let after = index + 1 < word.count ? word[index + 1] : Alphabet.space
            if before.isDigit && after.isDigit { return true }
            switch word[index] {
            case Alphabet.symbol(0x23): return !before.isSymbol
            case Alphabet.dot: return before.isSymbol && before != Alphabet.dot && !after.isSymbol
            case Alphabet.symbol(0x2D): return before.isSymbol && after.isDigit
            default: return false
            }
        }.map { word[$0] }
    }

    private static func isPunctuation(at index: Int, in word: [UInt16]) -> Bool {
        word[index].isSymbol && Alphabet.scalar(at: index, in: word).map(Character.init)?.isPunctuation == true
    }
}
