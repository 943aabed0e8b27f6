/// Numbers different folded texts in order of appearance.
struct TextTable: ~Copyable {
    private var texts = FoldedText()
    /// An open-addressed table. An entry is a hash above a code plus one, or zero if it is free.
    private var entries: Storage<UInt64>
    /// Differs between runs, so that no file can be made whose texts all collide.
    private let seed = UInt64(truncatingIfNeeded: 0.hashValue)

    init(expecting count: Int) {
        entries = Storage(repeating: 0, count: 1 << (Int.bitWidth - (2 * count).leadingZeroBitCount))
    }

    var count: Int { texts.count }

    /// The text with this code, valid until another is added.
    @inline(__always) subscript(code: Int) -> Units { texts.all[code] }

    @inline(__always)
    mutating func code(for text: Units, traits: Traits = []) -> Int {
        var (hash, index) = (seed, 0)
        while index < text.count {
            hash = (hash ^ text.quad(at: index)) &* 0x9E37_79B9_7F4A_7C15
            hash ^= hash &>> 29
            index &+= 4
        }
        hash = (hash &* 0x9E37_79B9_7F4A_7C15) &>> 32
        var place = Int(truncatingIfNeeded: hash) & (entries.count &- 1)
        while entries[place] != 0 {
            let code = Int(truncatingIfNeeded: entries[place] & 0xFFFF_FFFF) &- 1
            if entries[place] &>> 32 == hash, texts.all[code] == text, texts.all.traits(code) == traits { return code }
            place = (place &+ 1) & (entries.count &- 1)
        }
        texts.append(units: text, traits: traits)
        entries[place] = hash &<< 32 | UInt64(texts.count)
        if texts.count &* 2 > entries.count { grow() }
        return texts.count &- 1
    }

    private mutating func grow() {
        let larger = Storage<UInt64>(repeating: 0, count: entries.count * 2)
        for old in 0..<entries.count where entries[old] != 0 {
            var place = Int(entries[old] >> 32) & (larger.count - 1)
            while larger[place] != 0 { place = (place + 1) & (larger.count - 1) }
            larger[place] = entries[old]
        }
        entries = larger
    }

    /// The texts, in the order of their codes.
    consuming func finish() -> FoldedText {
        texts.shrinkToFit()
        return texts
    }
}
