import CSearchKernels
import Glibc

/// Borrowed bytes, valid only for the call that receives them.
typealias Bytes = UnsafeBufferPointer<UInt8>

extension UInt8 {
    static var tab: UInt8 { 0x09 }
    package static var lineFeed: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
    static var space: UInt8 { 0x20 }
    static var quote: UInt8 { 0x22 }
    static var hash: UInt8 { 0x23 }
    static var apostrophe: UInt8 { 0x27 }
    static var comma: UInt8 { 0x2C }
    static var minus: UInt8 { 0x2D }
    static var point: UInt8 { 0x2E }
    static var zero: UInt8 { 0x30 }
    static var colon: UInt8 { 0x3A }
    static var openBracket: UInt8 { 0x5B }
    static var backslash: UInt8 { 0x5C }
    static var closeBracket: UInt8 { 0x5D }
    static var openBrace: UInt8 { 0x7B }
    static var closeBrace: UInt8 { 0x7D }

    var isDigit: Bool { self &- .zero < 10 }
    var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
    var isWhitespace: Bool { self == .space || self == .tab || isLineBreak }
}

extension Bytes {
    static var empty: Bytes { Bytes(start: nil, count: 0) }

    func part(_ range: Range<Int>) -> Bytes { Bytes(rebasing: self[range]) }

    func find(_ byte: UInt8, from start: Int = 0) -> Int? {
        guard start < count, let base = baseAddress, let found = memchr(base + start, Int32(byte), count - start)
        else { return nil }
        return UnsafeRawPointer(found) - UnsafeRawPointer(base)
    }

    func occurrences(of byte: UInt8) -> Int {
        guard let base = baseAddress else { return 0 }
        let (width, most) = (Int(searchKernelWidth), 255)
        let vectors = count / width
        var total = self[(vectors * width)...].count { $0 == byte }
        for first in stride(from: 0, to: vectors, by: most) {
            total &+= searchKernelCount(base + first * width, Swift.min(most, vectors - first), byte)
        }
        return total
    }

    /// One bit for each of 64 bytes, which must all be there, that is from `low` to `low + span`.
    ///
    /// - Parameter set: Bits to set in each byte first. With 0x20, capitals count as small letters.
    @inline(__always)
    func positions(of low: UInt8, span: UInt8 = 0, setting set: UInt8 = 0, from start: Int) -> UInt64 {
        assert(start >= 0 && start + 64 <= count)
        return searchKernelBlockPositions(baseAddress.unsafelyUnwrapped + start, set, low, span)
    }

    /// The text cut into runs of about `size` bytes, each but the last of which ends with `terminator`.
    func stripes(of size: Int, endingIn terminator: UInt8) -> [Range<Int>] {
        var (stripes, start) = ([Range<Int>](), 0)
        while count - start >= size * 3 / 2, let end = find(terminator, from: start + size) {
            stripes.append(start..<end + 1)
            start = end + 1
        }
        return stripes + [start..<count]
    }

    /// How many lines end here. Carriage returns count only where there is no line feed, as in old Mac files.
    var lineBreakCount: Int {
        let feeds = occurrences(of: .lineFeed)
        return feeds > 0 ? feeds : occurrences(of: .carriageReturn)
    }
}

extension BidirectionalCollection<UInt8> {
    var trimmed: SubSequence {
        var rest = drop(while: \.isWhitespace)
        while rest.last?.isWhitespace == true { rest.removeLast() }
        return rest
    }
}

extension [UInt8] {
    /// Like `withUnsafeBufferPointer`, but it keeps the type of what `body` throws.
    func withBytes<Value, Failure>(_ body: (Bytes) throws(Failure) -> Value) throws(Failure) -> Value {
        try withUnsafeBufferPointer { bytes in Result { () throws(Failure) in try body(bytes) } }.get()
    }
}
