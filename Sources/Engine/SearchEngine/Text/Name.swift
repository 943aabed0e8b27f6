/// What folding learnt of a text that its units do not show, or show only slowly.
struct Traits: OptionSet, BitwiseCopyable {
    let rawValue: UInt8

    @inline(__always) static var beyondASCII: Traits { Traits(rawValue: 1) }
    /// It had a traditional Chinese character.
    @inline(__always) static var traditional: Traits { Traits(rawValue: 2) }
    /// It is a path, a file's name or a name from a program. See ``Outline``.
    @inline(__always) static var identifier: Traits { Traits(rawValue: 4) }
    /// It had a letter such as ü or å, which people also write as two.
    @inline(__always) static var umlaut: Traits { Traits(rawValue: 8) }
    /// It has a script that people type in Latin letters. See ``Sound``.
    @inline(__always) static var sounds: Traits { Traits(rawValue: 16) }

    /// The letters that are also written as two.
    static let digraphs: [Character: String] = ["ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"]

    @inline(__always) func has(_ other: Traits) -> Bool { rawValue & other.rawValue == other.rawValue }

    /// Between equal matches, the text that is written as the query is comes first.
    @inline(__always) var spelling: Traits { Traits(rawValue: rawValue & 3) }
}

extension Traits {
    init(of text: String) {
        var folded = FoldedText()
        folded.append(text, folder: TextFolder(expecting: text.utf8.count))
        self = folded.all.traits(0)
    }

    /// The traits that one scalar gives to a text.
    init(scalar: UInt32, units: [UInt16]) {
        self = units.contains(where: Sound.isSpoken) ? .sounds : []
        let letter = scalar < 0x100 ? Character(Unicode.Scalar(UInt8(scalar)).properties.lowercaseMapping) : " "
        // The last two are the diaeresis and the ring as marks of their own.
        if Self.digraphs[letter] != nil || scalar == 0x308 || scalar == 0x30A { insert(.umlaut) }
    }
}

/// A view of a text field, or of one part of a path.
struct Name: BitwiseCopyable {
    let units: Units
    var traits = Traits()
    /// How many units come before a path's last part. It is zero for all other text.
    var folderLength = 0

    @inline(__always) var isIdentifier: Bool { traits.has(.identifier) }
    @inline(__always) var isPath: Bool { folderLength > 0 }

    /// The text without its folders.
    @inline(__always) var leaf: Name { Name(units: units.rest(from: folderLength), traits: traits) }
    /// A path's folders, each with the slash after it.
    @inline(__always) var folders: Units { units.window(at: 0, most: folderLength) }

    /// The length that breaks ties, in which folders count for a quarter.
    @inline(__always) var weighedLength: Int { units.count &- folderLength &+ (folderLength &+ 3) &>> 2 }

    /// Where the words of an identifier's leaf start, in its first 64 units.
    @inline(__always)
    var starts: UInt64 {
        assert(isIdentifier)
        return UnsafeRawPointer(units.base + units.count).loadUnaligned(as: UInt64.self)
    }

    /// Calls `body` with each folder and its offset, the innermost first, until it returns `false`.
    @inline(__always)
    func forEachFolder(_ body: (Name, Int) -> Bool) {
        var end = folderLength &- 1
        while end > 0 {
            var start = end
            while start > 0, !units[start &- 1].partsFolders { start &-= 1 }
            let folder = Name(
                units: units.window(at: start, most: end &- start), traits: traits.subtracting(.identifier))
            if start < end, !body(folder, start) { return }
            end = start &- 1
        }
    }
}

extension UInt16 {
    @inline(__always) var partsFolders: Bool { self == Alphabet.slash || self == Alphabet.symbol(0x5C) }
}

extension Units {
    /// Where a window holds a slash or a backslash.
    @inline(__always)
    var slashPositions: UInt64 { positions(of: Alphabet.slash) | positions(of: Alphabet.symbol(0x5C)) }

    /// How many units of a file's name come before its extension, or all of them if it has none.
    @inline(__always)
    var stemLength: Int {
        let dots = window(at: 0).positions(of: Alphabet.dot) & ~1
        if dots != 0, count <= 64 { return 63 &- dots.leadingZeroBitCount }
        return count > 1 && self[count &- 1].partsFolders ? count &- 1 : count
    }
}
