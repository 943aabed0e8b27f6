import CSearchKernels

/// Turns UTF-8 into units in which case, accents, width, Unicode spelling and spacing make no difference.
///
/// Runs of white space become one space, and none is left at either end. Invalid bytes count as white space, and
/// terminal escape sequences as nothing. Each thread uses a folder of its own.
struct TextFolder: ~Copyable {
    /// Pages by the low bits of their number, so that most scalars need no lock.
    private let recentPages: Storage<FoldPage?>

    /// - Parameter byteCount: About how much it will fold. Room for many pages takes longer to make than a word to fold.
    init(expecting byteCount: Int = .max) { recentPages = Storage(repeating: nil, count: byteCount < 64 ? 4 : 256) }

    /// The units of a string, for text that is folded once, such as a query's.
    static func units(of text: String) -> [UInt16] {
        FoldedText.with(text) { Array($0) }
    }

    /// Appends the units of `bytes`.
    ///
    /// - Parameters:
    ///   - slack: How many bytes after `bytes` may be read too, which lets short texts be folded a vector at a time.
    ///   - trace: Is told, for each unit, how many bytes have been read.
    /// - Returns: What the units no longer show.
    @inline(__always)
    func fold(
        _ bytes: UnsafeBufferPointer<UInt8>, slack: Int = 0, into units: inout Storage<UInt16>, isTraced: Bool = false,
        trace: (Int) -> Void = { _ in }
    ) -> Traits {
        guard let source = bytes.baseAddress else { return [] }
        let lastVector = isTraced ? -1 : bytes.count &+ slack &- Int(searchKernelWidth)
        let (end, first) = (bytes.count, units.count)
        units.reserve(first &+ end)
        var (output, count, index) = (units.base, first, 0)
        var (previous, traits) = (Alphabet.space, Traits())

        @inline(__always) func put(_ unit: UInt16) {
            output[count] = unit
            let isRepeatedSpace = unit == Alphabet.space && previous == Alphabet.space
            count &+= isRepeatedSpace ? 0 : 1
            if isTraced, !isRepeatedSpace { trace(index) }
            previous = unit
        }

        while index < end {
            let byte = source[index]
            if byte < 0x80 {
                if index <= lastVector {
                    let symbolPage = UInt8(truncatingIfNeeded: Alphabet.firstASCIISymbol &>> 8)
                    var taken = searchKernelFold(source + index, output + count, symbolPage, previous == Alphabet.space)
                    if taken > end &- index { taken = end &- index }
                    if taken > 0 {
                        (index, count) = (index &+ taken, count &+ taken)
                        previous = output[count &- 1]
                        continue
                    }
                }
                if byte == 0x1B {
                    index = Self.endOfEscapeSequence(in: bytes, at: index)
                } else {
                    index &+= 1
                    put(Self.unit(forASCII: byte))
                }
                continue
            }
            traits.formUnion(.beyondASCII)
            let scalar = Self.decode(source, at: &index, end: end)
            if scalar &- 0x4E00 < 0x5200 {
                let simplified = searchHanSimplify(UInt16(truncatingIfNeeded: scalar))
                traits.formUnion(UInt32(simplified) == scalar ? .sounds : Traits.sounds.union(.traditional))
                put(simplified)
            } else if scalar &- 0xAC00 < 11_172 {
                traits.formUnion(.sounds)
                Hangul.forEachLetter(ofSyllable: UInt16(truncatingIfNeeded: scalar)) { put($0) }
            } else {
                var (folded, left, more) = page(for: scalar).units(for: scalar)
                traits.formUnion(more)
                if left > 2 {
                    units.reserve(count &+ left &+ end &- index)
                    output = units.base
                }
                while left > 0 {
                    put(folded.pointee)
                    (folded, left) = (folded + 1, left &- 1)
                }
            }
        }
        units.count = count > first && previous == Alphabet.space ? count &- 1 : count
        return traits
    }

    @inline(__always)
    private static func unit(forASCII byte: UInt8) -> UInt16 {
        if (byte | 0x20) &- 0x61 < 26 { return UInt16(byte | 0x20) }
        if byte &- 0x30 < 10 { return UInt16(byte) }
        if byte <= 0x20 || byte == 0x7F { return Alphabet.space }
        return Alphabet.firstASCIISymbol &+ UInt16(byte == 0x60 ? 0x27 : byte)
    }

    @inline(__always)
    private func page(for scalar: UInt32) -> FoldPage {
        let number = scalar &>> FoldPage.shift
        let slot = recentPages.base + (Int(number) & (recentPages.count &- 1))
        if let page = slot.pointee, page.number == number { return page }
        let page = FoldPage.page(number)
        slot.pointee = page
        return page
    }

    /// Reads one scalar that is not ASCII. A byte that does not start a valid one reads as U+FFFD.
    @inline(__always)
    private static func decode(_ source: UnsafePointer<UInt8>, at index: inout Int, end: Int) -> UInt32 {
        let (start, lead) = (index, UInt32(source[index]))
        @inline(__always) func tail(_ offset: Int) -> UInt32 {
            start &+ offset < end ? UInt32(source[start &+ offset] ^ 0x80) : 0xFF
        }
        let (scalar, length, isValid): (UInt32, Int, Bool)
        if lead < 0xE0 {
            (scalar, length) = ((lead & 0x1F) &<< 6 | tail(1), 2)
            isValid = lead >= 0xC2 && tail(1) < 0x40
        } else if lead < 0xF0 {
            (scalar, length) = ((lead & 0x0F) &<< 12 | tail(1) &<< 6 | tail(2), 3)
            isValid = tail(1) | tail(2) < 0x40 && scalar >= 0x800
        } else {
            (scalar, length) = ((lead & 0x0F) &<< 18 | tail(1) &<< 12 | tail(2) &<< 6 | tail(3), 4)
            isValid = tail(1) | tail(2) | tail(3) < 0x40 && scalar &- 0x10000 < 0x100000
        }
        index &+= isValid ? length : 1
        return isValid ? scalar : 0xFFFD
    }

    /// Skips a control sequence, such as a colour, or a command, such as a link (ECMA-48, 5.4 and 5.6).
    static func endOfEscapeSequence(in bytes: UnsafeBufferPointer<UInt8>, at start: Int) -> Int {
        let body = bytes.dropFirst(start + 2)
        switch bytes.dropFirst(start + 1).first {
        case UInt8(ascii: "["), UInt8(ascii: "("):
            guard let last = body.firstIndex(where: { !(0x20...0x3F).contains($0) }) else { return bytes.count }
            return (0x40...0x7E).contains(bytes[last]) ? last + 1 : last
        case UInt8(ascii: "]"):
            guard let last = body.firstIndex(where: { $0 == 0x07 || $0 == 0x1B }) else { return start + 1 }
            return bytes[last] == 0x07 ? last + 1 : last
        case UInt8(ascii: "\\"):
            return start + 2
        default:
            return start + 1
        }
    }
}
