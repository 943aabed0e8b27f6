/// A word of folded text, or a few characters of a script that is written without spaces.
///
/// Documents, queries and highlights are all cut into tokens here, so they agree on what a word is.
struct Token {
    /// Longer words, such as hashes, are known by their start.
    static var longestKey: Int { 63 }

    /// The units that a highlight marks.
    let range: Range<Int>
    /// What the dictionary knows the token by.
    let key: Units
    /// How many characters make a token in this one's script, or zero if it has words. A run's last ones are shorter.
    let gramLength: Int

    /// Calls `body` with each token of `text`, in order.
    @inline(__always)
    static func forEach(in text: Units, _ body: (Token) -> Void) {
        var index = 0
        while index < text.count {
            let (start, unit) = (index, text[index])
            index &+= 1
            var (end, keyStart, gramLength) = (index, start, 0)
            if unit.isSymbol {
                guard unit < Alphabet.firstASCIISymbol, index < text.count else { continue }
                index &+= 1
                end = index
                guard standsAlone(Alphabet.scalar(ofSymbol: unit, text[start &+ 1])) else { continue }
            } else if unit.gramLength > 0 {
                gramLength = unit.gramLength
                while end < text.count, end &- start < gramLength, text[end].gramLength == gramLength { end &+= 1 }
            } else {
                while index < text.count, text[index].isInWord { index &+= 1 }
                if index < text.count, text[index] != Alphabet.space { index = endOfSigns(in: text, at: index) }
                end = index
                if unit &- 0x620 < 0x2B {
                    keyStart &+= Arabic.articleLength(in: text.window(at: start, most: end &- start))
                }
            }
            let key = text.window(at: keyStart, most: min(end &- keyStart, longestKey))
            body(Token(range: Range(uncheckedBounds: (start, end)), key: key, gramLength: gramLength))
        }
    }

    /// Whether some text has any token.
    static func isIn(_ text: String) -> Bool {
        var isFound = false
        FoldedText.with(text) { forEach(in: $0) { _ in isFound = true } }
        return isFound
    }

    /// Emoji, and the letters and ideographs past the Basic Multilingual Plane, are each a token.
    private static func standsAlone(_ scalar: UInt32) -> Bool {
        scalar >= 0x10000 || (0x2600...0x27BF).contains(scalar)
    }

    /// Takes the signs of `c++` and `c#` into the word, but not those of `a+b` or `issue#12`.
    @inline(__always)
    private static func endOfSigns(in text: Units, at start: Int) -> Int {
        let (plus, sharp) = (Alphabet.symbol(UInt8(ascii: "+")), Alphabet.symbol(UInt8(ascii: "#")))
        var end = start
        if text[start] == sharp, start == 1 || text[start &- 2].isSymbol { end &+= 1 }
        if text[start] == plus, start &+ 1 < text.count, text[start &+ 1] == plus { return start &+ 2 }
        return end == text.count || text[end].isSymbol ? end : start
    }
}

extension UInt16 {
    /// Chinese and Japanese are indexed as pairs of characters; Thai, Lao, Burmese and Khmer as threes.
    @inline(__always) var gramLength: Int {
        if self < 0xE00 { return 0 }
        if isIdeograph || self &- 0x3040 < 0xC0 || self &- 0x3005 < 3 { return 2 }
        return self < 0xF00 || self &- 0x1000 < 0xA0 || self &- 0x1780 < 0x80 ? 3 : 0
    }

    @inline(__always) var isIdeograph: Bool { self &- 0x3400 < 0x6C00 }

    @inline(__always) fileprivate var isInWord: Bool { self < 0xE00 || (!isSymbol && gramLength == 0) }
}
