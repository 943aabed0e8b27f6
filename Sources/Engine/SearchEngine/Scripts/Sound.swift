import CSearchKernels

/// A letter or syllable of a text, and the ways in which people type it in Latin letters.
struct Sound {
    /// Spellings with spaces between them, ended by a zero byte. Those after a bar are less usual. A hyphen stands for
    /// typing nothing. There are none for the letters of a script that nobody types this way.
    let spellings: UnsafePointer<UInt8>
    /// How many units it takes.
    let length: Int

    @inline(__always)
    init(_ spellings: StaticString, length: Int = 1) { (self.spellings, self.length) = (spellings.utf8Start, length) }

    /// Reads the sound that starts at `index`.
    init(at index: Int, in text: Units) {
        let (unit, next) = (text[index], index &+ 1 < text.count ? text[index &+ 1] : 0)
        switch unit {
        case 0x30...0x7A:
            let place = unit.isDigit ? unit &- 0x30 : unit &- 0x57
            (spellings, length) = (Self.themselves.utf8Start + 2 &* Int(place), 1)
        case 0x3B1...0x3C9: self = .greek(unit, before: next)
        case 0x430...0x4FF: self = .cyrillic(unit, before: next)
        case 0x1100...0x11C2: self = .hangul(unit, before: next)
        case 0x3041...0x30FC: self = .kana(at: index, in: text)
        case 0x4E00...0x9FFF: (spellings, length) = (searchHanReadings(unit), 1)
        default: self = Sound(unit.isSymbol ? "-" : "")
        }
    }

    private static var themselves: StaticString {
        """
        0\01\02\03\04\05\06\07\08\09\0a\0b\0c\0d\0e\0f\0g\0h\0i\0j\0k\0l\0m\0n\0o\0p\0q\0r\0s\0t\0u\0v\0w\0x\0y\0z
        """
    }

    /// Whether a unit is of a script that people type in Latin letters.
    static func isSpoken(_ unit: UInt16) -> Bool {
        switch unit {
        case 0x3B1...0x3C9, 0x430...0x4FF, 0x1100...0x11C2, 0x3041...0x30FC, 0x4E00...0x9FFF: true
        default: false
        }
    }

    /// Whether a unit starts a syllable of a script that joins its words, so that any of them may start one.
    @inline(__always)
    static func startsSyllable(_ unit: UInt16) -> Bool { unit.isHan || unit.isHangulInitial || unit &- 0x3041 < 0x56 }

    /// Whether a word may start at `index` though no symbol comes before it.
    @inline(__always)
    static func startsInside(_ text: Units, at index: Int) -> Bool {
        startsSyllable(text[index]) || (text[index] < 0x80 && index > 0 && text[index &- 1] >= 0x1100)
    }

    /// Calls `body` with each spelling, which may be empty, and whether it is a usual one.
    @inline(__always)
    func forEachSpelling(_ body: (UnsafeBufferPointer<UInt8>, _ isUsual: Bool) -> Void) {
        var (start, isUsual) = (spellings, true)
        while start.pointee != 0 {
            var end = start
            while end.pointee &- 0x30 <= 0x7A &- 0x30 { end += 1 }
            body(UnsafeBufferPointer(start: start, count: end - start), isUsual)
            if end.pointee == UInt8(ascii: "-") { end += 1 }
            if end.pointee == UInt8(ascii: "|") { isUsual = false }
            start = end.pointee == 0 ? end : end + 1
        }
    }

    /// The letters from a to z that a unit may be typed with, whatever follows it, and those that may come first.
    /// Bit 0 stands for a.
    static func letters(of unit: UInt16) -> (all: UInt32, firsts: UInt32) {
        guard isSpoken(unit) else { return (0, 0) }
        let followers: ClosedRange<UInt16>? =
            switch unit {
            case ..<0x400: 0x3B1...0x3C9
            case ..<0x500: 0x430...0x456
            case 0x110B: 0x1161...0x1175
            case 0x3041...0x30FC: 0x3099...0x309A
            default: nil
            }
        var (letters, firsts): (UInt32, UInt32) = (0, 0)
        func add(before next: UInt16) {
            // After お, a kana has the spellings of a long vowel too.
            withUnsafePointer(to: (0x304A as UInt16, unit, next)) { text in
                let base = UnsafeRawPointer(text).assumingMemoryBound(to: UInt16.self)
                Sound(at: 1, in: Units(base: base, count: 3)).forEachSpelling { spelling, _ in
                    for letter in spelling { letters |= 1 << UInt32(letter - 0x61) }
                    if let first = spelling.first { firsts |= 1 << UInt32(first - 0x61) }
                }
            }
        }
        add(before: 0)
        for next in followers ?? 0...0 { add(before: next) }
        return (letters, firsts)
    }

    /// The text in the first of each sound's spellings, or `nil` if some letter has none.
    ///
    /// - Parameter isBrief: Whether to leave out each sound that people often do, such as the u of Toukyou.
    static func latinSpelling(of text: Units, isBrief: Bool) -> [UInt16]? {
        var (latin, index) = ([UInt16](), 0)
        while index < text.count {
            let sound = Sound(at: index, in: text)
            var spelt: [UInt16]?
            sound.forEachSpelling { spelling, isUsual in
                if spelt == nil || (isBrief && isUsual && spelling.isEmpty) { spelt = spelling.map(UInt16.init) }
            }
            guard let spelt else { return nil }
            latin += spelt
            index += sound.length
        }
        return latin
    }
}
