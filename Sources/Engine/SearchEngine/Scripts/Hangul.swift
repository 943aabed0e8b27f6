// Folding has parted each Hangul syllable into an initial, a vowel and perhaps a final, in the order of Unicode's jamo.
extension UInt16 {
    @inline(__always) var isHangulInitial: Bool { self &- 0x1100 < 19 }
    /// Whether this is a vowel or a final.
    @inline(__always) var continuesHangulSyllable: Bool { self &- 0x1161 <= 0x11C2 - 0x1161 }
}

extension Sound {
    /// The Revised Romanization comes first, with the changes that a neighbour brings, then older spellings.
    @inline(__always)
    static func hangul(_ unit: UInt16, before next: UInt16) -> Sound {
        // The initial ㅇ only carries its vowel.
        if unit == 0x110B, next &- 0x1161 < 21 { return Sound(spellings(ofJamo: next), length: 2) }
        return Sound(spellings(ofJamo: unit))
    }

    private static func spellings(ofJamo unit: UInt16) -> StaticString {
        switch unit {
        case 0x1100: "g|k"  // ㄱ
        case 0x1101: "kk|gg k"  // ㄲ
        case 0x1102: "n l"  // ㄴ
        case 0x1103: "d|t"  // ㄷ
        case 0x1104: "tt|dd t"  // ㄸ
        case 0x1105: "r l n"  // ㄹ
        case 0x1106, 0x11B7: "m"  // ㅁ
        case 0x1107: "b|p"  // ㅂ
        case 0x1108: "pp|bb p"  // ㅃ
        case 0x1109: "s|sh"  // ㅅ
        case 0x110A: "ss|s"  // ㅆ
        case 0x110C: "j|ch"  // ㅈ
        case 0x110D: "jj|tch j"  // ㅉ
        case 0x110E: "ch"  // ㅊ
        case 0x110F: "k"  // ㅋ
        case 0x1110: "t"  // ㅌ
        case 0x1111: "p"  // ㅍ
        case 0x1112: "h|-"  // ㅎ
        case 0x1161: "a|ah"  // ㅏ
        case 0x1162: "ae|ai"  // ㅐ
        case 0x1163: "ya"  // ㅑ
        case 0x1164: "yae"  // ㅒ
        case 0x1165: "eo|o u"  // ㅓ
        case 0x1166: "e"  // ㅔ
        case 0x1167: "yeo|yo yu you"  // ㅕ
        case 0x1168: "ye|e"  // ㅖ
        case 0x1169: "o|oh"  // ㅗ
        case 0x116A: "wa"  // ㅘ
        case 0x116B: "wae"  // ㅙ
        case 0x116C: "oe|oi"  // ㅚ
        case 0x116D: "yo"  // ㅛ
        case 0x116E: "u|oo woo"  // ㅜ
        case 0x116F: "wo|weo"  // ㅝ
        case 0x1170: "we"  // ㅞ
        case 0x1171: "wi"  // ㅟ
        case 0x1172: "yu|yoo"  // ㅠ
        case 0x1173: "eu|u"  // ㅡ
        case 0x1174: "ui|eui i ee"  // ㅢ
        case 0x1175: "i|ee yi"  // ㅣ
        case 0x11A8, 0x11BF: "k g ng"  // The finals ㄱ and ㅋ
        case 0x11A9, 0x11AA: "k kk ng|ks"  // ㄲ ㄳ
        case 0x11AB: "n l"  // ㄴ
        case 0x11AC, 0x11AD: "n|nj nh"  // ㄵ ㄶ
        case 0x11AE: "t d n|j"  // ㄷ
        case 0x11AF: "l r"  // ㄹ
        case 0x11B0...0x11B6: "l k m p|lg lm lb lt lp r"  // ㄺ to ㅀ
        case 0x11B8, 0x11B9, 0x11C1: "p b m|ps"  // ㅂ ㅄ ㅍ
        case 0x11BA, 0x11BB: "t s n|ss d"  // ㅅ ㅆ
        case 0x11BC: "ng"  // ㅇ
        case 0x11BD, 0x11BE, 0x11C0: "t j ch n"  // ㅈ ㅊ ㅌ
        case 0x11C2: "t - n|h"  // ㅎ
        default: ""
        }
    }
}

enum Hangul {
    /// Parts a syllable into its two or three letters, by the arithmetic of the Unicode Standard, 3.12.
    @inline(__always)
    static func forEachLetter(ofSyllable scalar: UInt16, _ body: (UInt16) -> Void) {
        let syllable = scalar &- 0xAC00
        body(0x1100 &+ syllable / 588)
        body(0x1161 &+ syllable % 588 / 28)
        if syllable % 28 != 0 { body(0x11A7 &+ syllable % 28) }
    }

    /// What else a word may become at the next key. The field shows 낮 on the way to 나주, and 고 on the way to 과.
    static func continuations(of word: [UInt16]) -> [[UInt16]] {
        guard let last = word.last, last.continuesHangulSyllable else { return [] }
        let joined = compounds.filter { $0.first == last }.map { [$0.whole] }
        let parted = compounds.filter { $0.whole == last }.compactMap { pair in
            initial(ofFinal: pair.second).map { [pair.first, $0] }
        }
        return (joined + parted + [initial(ofFinal: last).map { [$0] }].compactMap(\.self)).map { word.dropLast() + $0 }
    }

    private static func initial(ofFinal final: UInt16) -> UInt16? {
        // For each initial, its final's place after U+11A7, or zero.
        let finals: [UInt16] = [1, 2, 4, 7, 0, 8, 16, 17, 0, 19, 20, 21, 22, 0, 23, 24, 25, 26, 27]
        return final > 0x11A7 ? finals.firstIndex(of: final - 0x11A7).map { 0x1100 + UInt16($0) } : nil
    }

    /// The vowels and finals that take two keys.
    private static let compounds: [(whole: UInt16, first: UInt16, second: UInt16)] = [
        (0x116A, 0x1169, 0x1161), (0x116B, 0x1169, 0x1162), (0x116C, 0x1169, 0x1175), (0x116F, 0x116E, 0x1165),
        (0x1170, 0x116E, 0x1166), (0x1171, 0x116E, 0x1175), (0x1174, 0x1173, 0x1175), (0x11AA, 0x11A8, 0x11BA),
        (0x11AC, 0x11AB, 0x11BD), (0x11AD, 0x11AB, 0x11C2), (0x11B0, 0x11AF, 0x11A8), (0x11B1, 0x11AF, 0x11B7),
        (0x11B2, 0x11AF, 0x11B8), (0x11B3, 0x11AF, 0x11BA), (0x11B4, 0x11AF, 0x11C0), (0x11B5, 0x11AF, 0x11C1),
        (0x11B6, 0x11AF, 0x11C2), (0x11B9, 0x11B8, 0x11BA),
    ]

    /// The word with each pair of consonants parted that an input method joins when no vowel follows: ㅂㅅ becomes ㅄ.
    static func partingConsonants(of word: [UInt16]) -> [UInt16] {
        word.indices.flatMap { index -> [UInt16] in
            // Unicode's compatibility mappings take ㅀ and ㅄ to old initials, and the other pairs to finals.
            let unit = word[index] == 0x111A ? 0x11B6 : word[index] == 0x1121 ? 0x11B9 : word[index]
            guard index == 0 || word[index - 1] &- 0x1161 >= 21,
                let pair = compounds.first(where: { $0.whole == unit }),
                let first = initial(ofFinal: pair.first), let second = initial(ofFinal: pair.second)
            else { return [word[index]] }
            return [first, second]
        }
    }

    /// Whether an initial is followed by another, as in ㅂㅅㅇ.
    static func hasBareInitial(_ word: [UInt16]) -> Bool {
        zip(word, word.dropFirst()).contains { $0.isHangulInitial && $1.isHangulInitial }
    }
}

extension Term {
    /// The first place where the term spells syllables, of which any may be only its initial: ㅂㅅㅇ for 부산역.
    func initialsMatch(in text: Units) -> TermMatch {
        var best = TermMatch.none
        for start in 0..<text.count where text[start] == units[0] && best.cost > Cost.wordStart {
            var (index, position) = (0, start)
            while index < units.count, position < text.count {
                if text[position] == units[index] {
                    index &+= 1
                } else if !units[index].isHangulInitial || !units[index &- 1].isHangulInitial
                    || !(text[position].continuesHangulSyllable || text[position].isSymbol)
                {
                    break
                }
                position &+= 1
            }
            guard index == units.count else { continue }
            while position < text.count, text[position].continuesHangulSyllable { position &+= 1 }
            let cost = text.isWordEdge(start) ? Cost.wordStart : Cost.insideWord
            best.keep(TermMatch(.sounded, cost: cost, from: start, to: position, in: text))
        }
        return best
    }
}
