import CSearchKernels

/// The parts of a text that is a path or an identifier.
///
/// An *identifier* has no space, and has a capital after a small letter, or an underscore, a dot or a slash before a
/// letter, or a hyphen and no capital. A *path* has two slashes, or has one and starts with it or ends in an
/// extension. A path with spaces must start at a root or end in an extension, and have no space beside a slash.
struct Outline {
    /// Longer texts are prose or data. It is the longest path that Linux takes.
    @inline(__always) private static var longest: Int { 4_096 }

    /// Where a path's last part starts.
    private(set) var nameStart = 0
    /// Where words start in that part: after a symbol, at a capital, and between letters and digits.
    private(set) var starts: UInt64 = 0

    /// Returns `nil` for any other text, and does so quickly for most names.
    @inline(__always)
    init?(of text: Units, foldedFrom source: UnsafeBufferPointer<UInt8>, slack: Int) {
        guard text.count > 1, text.count <= Self.longest, let bytes = source.baseAddress else { return nil }
        if source.count <= Self.shortText {
            let isPlain =
                source.count &+ slack >= Self.shortText
                ? Self.isPlain(bytes, count: source.count) : Self.isPlain(copying: source)
            if isPlain { return nil }
        }
        guard read(text, foldedFrom: source, slack: slack) else { return nil }
    }

    @inline(__always) private static var shortText: Int { 32 }

    /// Whether a short text has none of the ASCII marks of an identifier. `shortText` bytes must be readable.
    @inline(__always)
    private static func isPlain(_ bytes: UnsafePointer<UInt8>, count: Int) -> Bool {
        let inside = UInt64.max &>> UInt64(truncatingIfNeeded: 64 &- count)
        @inline(__always) func positions(_ low: Unicode.Scalar, _ span: UInt8 = 0) -> UInt64 {
            searchKernelBytePositions(bytes, shortText, 0, UInt8(truncatingIfNeeded: low.value), span) & inside
        }
        let (capitals, hasSpace) = (positions("A", 25), positions(" ") & inside &>> 1 & ~1 != 0)
        let letters = capitals | positions("a", 25) | positions("\u{80}", 0x7F)
        if letters == 0 { return true }
        let joints = positions(".") | positions("_") | (capitals == 0 ? positions("-") : 0)
        // A capital after a letter.
        let humps = capitals & letters &<< 1
        return positions("/") | positions("\\") | positions("\u{1B}") | (hasSpace ? 0 : joints | humps) == 0
    }

    @inline(never)
    private static func isPlain(copying source: UnsafeBufferPointer<UInt8>) -> Bool {
        var copy = SIMD32<UInt8>()
        for index in source.indices { copy[index] = source[index] }
        return withUnsafePointer(to: copy) {
            isPlain(UnsafeRawPointer($0).assumingMemoryBound(to: UInt8.self), count: source.count)
        }
    }

    @inline(never)
    private mutating func read(_ text: Units, foldedFrom source: UnsafeBufferPointer<UInt8>, slack: Int) -> Bool {
        var (slashCount, leafStart, hasSpace, hasLetter, base) = (0, 0, false, false, 0)
        // A slash at the very end belongs to the last part.
        while base < text.count &- 1 {
            let window = text.window(at: base, most: min(63, text.count &- 1 &- base))
            let (slashes, spaces) = (window.slashPositions, text.window(at: base).positions(of: Alphabet.space))
            if slashes & (spaces &<< 1 | spaces &>> 1) != 0 { return false }
            if slashes != 0 { leafStart = base &+ 64 &- slashes.leadingZeroBitCount }
            (slashCount, hasSpace) = (slashCount &+ slashes.nonzeroBitCount, hasSpace || spaces != 0)
            hasLetter = hasLetter || window.wordPositions & ~window.digitPositions != 0
            base &+= 63
        }
        let isAnchored = slashCount > 0 && (Self.startsAtRoot(text) || Self.hasExtension(text.rest(from: leafStart)))
        let isPath = isAnchored || (slashCount > 1 && !hasSpace)
        guard hasLetter, isPath || !hasSpace else { return false }

        nameStart = isPath ? leafStart : 0
        let name = text.window(at: nameStart)
        let (words, digits) = (name.wordPositions, name.digitPositions)
        let capitals = Self.capitals(in: text, from: nameStart, foldedFrom: source, slack: slack)
        let (letters, small) = (words & ~digits, words & ~digits & ~capitals)
        // The second kind of hump ends an acronym, as the D of JSONDecoder does.
        let humps = capitals & (small &<< 1 | capitals &<< 1 & small &>> 1)
        starts = words & ~(words &<< 1) | humps | digits & letters &<< 1 | letters & digits &<< 1
        if isPath || humps != 0 { return true }
        let joints = name.positions(of: Alphabet.dot) | name.positions(of: Alphabet.symbol(0x5F)) | name.slashPositions
        let hyphens = capitals == 0 && source.count == text.count ? name.positions(of: Alphabet.symbol(0x2D)) : 0
        return (joints | hyphens) & letters &>> 1 != 0 || name.positions(of: Alphabet.symbol(0x5F)) != 0
    }

    /// Whether the text starts as `/`, `./`, `../`, `~/` or `c:\` do.
    private static func startsAtRoot(_ text: Units) -> Bool {
        let slash = text.window(at: 0, most: 3).slashPositions.trailingZeroBitCount
        return slash == 0 || (slash < 3 && text[slash &- 1].isSymbol)
    }

    private static func hasExtension(_ leaf: Units) -> Bool {
        let tail = leaf.rest(from: max(0, leaf.count &- 12))
        let last = 63 &- (~tail.wordPositions & ~(.max &<< UInt64(tail.count))).leadingZeroBitCount
        return last >= 0 && last < tail.count &- 1 && tail[last] == Alphabet.dot
    }

    /// Which of the 64 units from `start` on were capitals from A to Z.
    private static func capitals(
        in text: Units, from start: Int, foldedFrom source: UnsafeBufferPointer<UInt8>, slack: Int
    ) -> UInt64 {
        if source.count == text.count, slack >= Int(searchKernelWidth), let bytes = source.baseAddress {
            let isASCII = stride(from: 0, to: source.count, by: 64).allSatisfy {
                searchKernelBytePositions(bytes + $0, min(64, source.count &- $0), 0, 0x80, 0x7F) == 0
            }
            if isASCII { return searchKernelBytePositions(bytes + start, min(64, text.count &- start), 0, 0x41, 25) }
        }
        // Folding moves units, so each letter of the source is paired with the next unit like it.
        var (capitals, index, unit): (UInt64, Int, Int) = (0, 0, 0)
        while index < source.count, unit < start &+ 64 {
            let byte = source[index]
            index = byte == 0x1B ? TextFolder.endOfEscapeSequence(in: source, at: index) : index &+ 1
            guard UInt16(byte | 0x20).isLatin else { continue }
            while unit < text.count, text[unit] != UInt16(byte | 0x20) { unit &+= 1 }
            if byte < 0x61, unit >= start { capitals |= 1 << UInt64(unit &- start) }
            unit &+= 1
        }
        return capitals
    }
}
