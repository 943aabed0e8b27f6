// Folding has made katakana hiragana, and parted a syllable from its voicing mark.
extension Sound {
    /// Hepburn's spellings come first, then those that people type into an input method.
    static func kana(at index: Int, in text: Units) -> Sound {
        func unit(_ offset: Int) -> Unicode.Scalar {
            (text.indices.contains(index &+ offset) ? Unicode.Scalar(text[index &+ offset]) : nil) ?? " "
        }
        let (kana, length) = (unit(0), unit(1) == "\u{3099}" || unit(1) == "\u{309A}" ? 2 : 1)
        let spellings =
            switch unit(1) {
            case "\u{3099}": voiced(kana)
            case "\u{309A}": halfVoiced(kana)
            default: plain(kana)
            }
        if isSmall(unit(length)), let consonant = spellings.consonant { return Sound(consonant, length: length) }
        guard length == 1 else { return Sound(spellings.whole, length: length) }
        // The second half of a long vowel is often left out.
        let before = unit(-1) == "\u{3099}" || unit(-1) == "\u{309A}" ? unit(-2) : unit(-1)
        switch (kana, kana <= "お" || kana == "ー" ? vowel(of: before) : nil) {
        case ("う", "o"): return Sound("u -|o h w")
        case ("お", "o"): return Sound("o -|h")
        case ("う", "u"): return Sound("u -")
        case ("い", "i"), ("い", "e"): return Sound("i|-")
        case ("あ", "a"): return Sound("a|-")
        default: break
        }
        if kana == "っ", let doubled = doubling(index &+ 1 < text.count && unit(1) != "っ" ? index &+ 1 : nil, in: text) {
            return doubled
        }
        return Sound(spellings.whole)
    }

    private static func isSmall(_ kana: Unicode.Scalar) -> Bool {
        switch kana {
        case "ぁ", "ぃ", "ぅ", "ぇ", "ぉ", "ゃ", "ゅ", "ょ": true
        default: false
        }
    }

    private static func vowel(of kana: Unicode.Scalar) -> Unicode.Scalar? {
        var last: UInt8?
        Sound(plain(kana).whole).forEachSpelling { spelling, _ in last = last ?? spelling.last }
        return last.map(Unicode.Scalar.init)
    }

    /// A small つ doubles the consonant after it.
    private static func doubling(_ next: Int?, in text: Units) -> Sound? {
        switch next.map({ Unicode.Scalar(Sound(at: $0, in: text).spellings.pointee) }) {
        case "k": Sound("k|-")
        case "s": Sound("s|-")
        case "t", "c": Sound("t|c -")
        case "p": Sound("p|-")
        default: nil
        }
    }

    /// A syllable's spellings, and those that it has before a small vowel, which takes the place of its own.
    private typealias Spellings = (whole: StaticString, consonant: StaticString?)

    private static func plain(_ kana: Unicode.Scalar) -> Spellings {
        switch kana {
        case "あ", "ぁ": ("a", nil)
        case "い", "ぃ": ("i", nil)
        case "ゐ": ("i wi", nil)
        case "う": ("u|w", "w u")
        case "ぅ": ("u", nil)
        case "え": ("e|ye", nil)
        case "ぇ": ("e", nil)
        case "ゑ": ("e we", nil)
        case "お", "ぉ": ("o", nil)
        case "か", "ゕ": ("ka", nil)
        case "き": ("ki", "k")
        case "く": ("ku", "k ku")
        case "け": ("ke", nil)
        case "ゖ": ("ga ka ke", nil)
        case "こ": ("ko", nil)
        case "さ": ("sa", nil)
        case "し": ("shi si", "sh s")
        case "す": ("su", nil)
        case "せ": ("se", nil)
        case "そ": ("so", nil)
        case "た": ("ta", nil)
        case "ち": ("chi ti", "ch t")
        case "つ": ("tsu tu", "ts")
        case "っ": ("-|k s t c p g d z j b h f", nil)
        case "て": ("te", "t|te th")
        case "と": ("to", "t|to")
        case "な": ("na", nil)
        case "に": ("ni", "n")
        case "ぬ": ("nu", nil)
        case "ね": ("ne", nil)
        case "の": ("no", nil)
        case "は": ("ha|wa", nil)
        case "ひ": ("hi", "h")
        case "ふ": ("fu hu", "f")
        case "へ": ("he|e", nil)
        case "ほ": ("ho", nil)
        case "ま": ("ma", nil)
        case "み": ("mi", "m")
        case "む": ("mu", nil)
        case "め": ("me", nil)
        case "も": ("mo", nil)
        case "や": ("ya", nil)
        case "ゃ": ("ya a", nil)
        case "ゆ": ("yu", nil)
        case "ゅ": ("yu u", nil)
        case "よ": ("yo", nil)
        case "ょ": ("yo o", nil)
        case "ら": ("ra|la", nil)
        case "り": ("ri|li", "r")
        case "る": ("ru|lu", nil)
        case "れ": ("re|le", nil)
        case "ろ": ("ro|lo", nil)
        case "わ", "ゎ": ("wa", nil)
        case "を": ("o wo", nil)
        case "ん": ("n m|nn", nil)
        case "ー": ("-|a i u e o", nil)
        default: ("", nil)
        }
    }

    private static func voiced(_ kana: Unicode.Scalar) -> Spellings {
        switch kana {
        case "う": ("vu|bu", "v|b")
        case "か": ("ga", nil)
        case "き": ("gi", "g")
        case "く": ("gu", "g gu")
        case "け": ("ge", nil)
        case "こ": ("go", nil)
        case "さ": ("za", nil)
        case "し": ("ji zi", "j z")
        case "す": ("zu", nil)
        case "せ": ("ze", nil)
        case "そ": ("zo", nil)
        case "た": ("da", nil)
        case "ち": ("ji di|zi", "j d|z")
        case "つ": ("zu du|dzu", nil)
        case "て": ("de", "d|de dh")
        case "と": ("do", "d|do")
        case "は": ("ba", nil)
        case "ひ": ("bi", "b")
        case "ふ": ("bu", nil)
        case "へ": ("be", nil)
        case "ほ": ("bo", nil)
        default: plain(kana)
        }
    }

    private static func halfVoiced(_ kana: Unicode.Scalar) -> Spellings {
        switch kana {
        case "は": ("pa", nil)
        case "ひ": ("pi", "p")
        case "ふ": ("pu", nil)
        case "へ": ("pe", nil)
        case "ほ": ("po", nil)
        default: plain(kana)
        }
    }
}
