import CSearchKernels
import SearchEngine

/// Rules out records that cannot match a query, from their raw bytes. Each thread uses its own.
final class RowSieve {
    private let required: RequiredLetters
    /// For each byte below 0x80, the places in the term that it can fill.
    private let asciiPlaces = UnsafeMutableBufferPointer<UInt32>.allocate(capacity: 0x80)
    /// What recent characters beyond ASCII fold to, by their value.
    private let folds = UnsafeMutableBufferPointer<Fold>.allocate(capacity: RowSieve.foldCount)
    /// The term's rarest ASCII letters, once each.
    private let rareLetters = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 6)
    private let rareCount: Int
    /// What `searchKernelSieve` works with: those letters as vectors, a block's marks, and a carry for each letter.
    private let rareVectors = UnsafeMutablePointer<UInt8>.allocate(capacity: 6 * Int(searchKernelWidth))
    private let marks = UnsafeMutablePointer<UInt8>.allocate(capacity: 64)
    private let carries = UnsafeMutablePointer<UInt64>.allocate(capacity: 6)
    private let isLatin: Bool
    private let alternatives: [RowSieve]
    private let (letterCount, mostAbsent, mostMisplaced): (Int, Int, Int)

    private struct Fold {
        var scalar: UInt32 = 0
        /// The places in the term that any of its letters can fill.
        var places: UInt32 = 0
        /// The rare letters that it has, a bit for each from the top.
        var rare: UInt8 = 0
        var letterCount: UInt8 = 0
        /// Whether it is of a script that people type in Latin letters, which it then counts as too.
        var isSpoken = false
    }

    private static var foldCount: Int { 512 }

    init(_ required: RequiredLetters) {
        self.required = required
        (letterCount, mostAbsent, mostMisplaced) = (required.letters.count, required.mostAbsent, required.mostMisplaced)
        isLatin = required.letters.allSatisfy { $0 < 0x80 }
        alternatives = required.alternatives.map(RowSieve.init)
        folds.initialize(repeating: Fold())
        asciiPlaces.initialize(repeating: 0)
        for (place, letter) in required.letters.enumerated() where letter < 0x80 {
            asciiPlaces[Int(letter)] |= 1 << place
            if !UInt8(letter).isDigit { asciiPlaces[Int(letter) ^ 0x20] |= 1 << place }
        }
        let rare = RequiredLetters.rarestFirst.filter { required.letters.contains(UInt16($0)) }.prefix(
            rareLetters.count)
        rareCount = rareLetters.initialize(fromContentsOf: rare)
        let vectors = rare.flatMap { repeatElement($0, count: Int(searchKernelWidth)) }
        rareVectors.initialize(from: vectors, count: vectors.count)
    }

    deinit {
        asciiPlaces.deallocate()
        folds.deallocate()
        rareLetters.deallocate()
        rareVectors.deallocate()
        marks.deallocate()
        carries.deallocate()
    }

    /// A first test of a short value in ASCII, with no loop over its bytes. Any other value passes.
    @inline(__always)
    func hasEnoughLetters(in range: Range<Int>, of text: Bytes) -> Bool {
        guard range.count <= 32, range.lowerBound &+ 32 <= text.count, let base = text.baseAddress else { return true }
        let (bytes, inside) = (base + range.lowerBound, (1 as UInt64) &<< UInt64(range.count) &- 1)
        var absent = 0
        for index in 0..<rareCount {
            absent &+= searchKernelBytePositions(bytes, 32, 0x20, rareLetters[index], 0) & inside == 0 ? 1 : 0
        }
        return absent <= mostAbsent || searchKernelBytePositions(bytes, 32, 0, 0x80, 0x7F) & inside != 0
    }

    /// Whether the value has all the term's letters in their order, or a part that is few enough typos from the term.
    func mayMatch(_ value: Bytes) -> Bool {
        let common = lettersInOrder(in: value)
        return common == letterCount || common >= letterCount - mostMisplaced && hasMisspelling(value)
            || alternatives.contains { $0.mayMatch(value) }
    }

    /// The length of the longest common subsequence, with a bit for each letter of the term (Hyyrö, 2004).
    private func lettersInOrder(in value: Bytes) -> Int {
        var (unmatched, index) = (UInt32.max, 0)
        @inline(__always) func take(_ places: UInt32) {
            let matched = unmatched & places
            unmatched = (unmatched &+ matched) | (unmatched &- matched)
        }
        while index < value.count {
            if value[index] < 0x80 {
                take(asciiPlaces[Int(value[index])])
            } else if value[index] >= 0xC2 {
                let fold = fold(at: index, in: value)
                for _ in 0..<fold.letterCount { take(fold.places) }
            }
            index &+= 1
        }
        return (~unmatched).nonzeroBitCount
    }

    /// Myers's search by edit distance, with Hyyrö's step for swapped letters. Like the term, it leaves out all symbols.
    private func hasMisspelling(_ value: Bytes) -> Bool {
        var (rising, falling, diagonal, previous): (UInt32, UInt32, UInt32, UInt32) = (.max, 0, 0, 0)
        var distance = letterCount
        let last: UInt32 = 1 << (letterCount - 1)
        for (index, byte) in value.enumerated() {
            let places: UInt32
            if byte >= 0xC2 {
                let fold = fold(at: index, in: value)
                if fold.letterCount == 0 { continue }
                if fold.isSpoken || (fold.letterCount > 1 && fold.places != 0) { return true }
                places = fold.places
            } else {
                // The letters of a colour code are no part of the text.
                if byte == 0x1B { return true }
                guard byte.isDigit || (byte | 0x20) &- UInt8(ascii: "a") < 26 else { continue }
                places = asciiPlaces[Int(byte)]
            }
            let swapped = ((~diagonal & places) &<< 1) & previous
            diagonal = (((places & rising) &+ rising) ^ rising) | places | falling | swapped
            let (up, down) = (falling | ~(diagonal | rising), diagonal & rising)
            distance &+= (up & last != 0 ? 1 : 0) &- (down & last != 0 ? 1 : 0)
            if distance <= mostMisplaced { return true }
            (rising, falling, previous) = (down &<< 1 | ~(diagonal | up &<< 1), diagonal & up &<< 1, places)
        }
        return false
    }

    /// Passes over delimited rows in which no value has enough of the term's letters, 64 bytes at a time.
    ///
    /// - Returns: The start of the first row that must be parsed: one that may match, has a quote or more than `width`
    ///   values, or is near the end of the text.
    func skipRows(in text: Bytes, from start: Int, parser: RowParser, width: Int) -> Int {
        let (rareVectors, rareCount, mostAbsent, marks, carries) = (rareVectors, rareCount, mostAbsent, marks, carries)
        guard rareCount > mostAbsent, mostAbsent <= 2, let bytes = text.baseAddress else { return start }
        let (delimiter, quote) = (parser.delimiter, parser.quote ?? 0xFF)
        var (rowStart, base, delimiterCount) = (start, start, 0)
        carries.initialize(repeating: 0, count: 6)
        while base &+ 64 <= text.count {
            var breaks = text.positions(of: .lineFeed, from: base) | text.positions(of: .carriageReturn, from: base)
            var delimiters = text.positions(of: delimiter, from: base)
            let ends = breaks | delimiters
            var leads = text.positions(of: 0xC2, span: 0x3D, from: base)
            marks.initialize(repeating: 0, count: 64)
            while leads != 0 {
                marks[leads.trailingZeroBitCount] = fold(at: base &+ leads.trailingZeroBitCount, in: text).rare
                leads &= leads &- 1
            }
            let passed = searchKernelSieve(bytes + base, marks, ends, rareVectors, rareCount, mostAbsent, carries)
            let stops = passed | text.positions(of: quote, from: base)
            breaks &= (stops & (0 &- stops)) &- 1
            while breaks != 0 {
                let row = breaks ^ (breaks &- 1)
                guard delimiterCount &+ (delimiters & row).nonzeroBitCount < width else { return rowStart }
                (rowStart, delimiterCount) = (base &+ breaks.trailingZeroBitCount &+ 1, 0)
                (breaks, delimiters) = (breaks & ~row, delimiters & ~row)
            }
            guard stops == 0 else { break }
            (base, delimiterCount) = (base &+ 64, delimiterCount &+ delimiters.nonzeroBitCount)
        }
        return rowStart
    }

    /// - Parameter index: The first of a character's several bytes.
    @inline(__always)
    private func fold(at index: Int, in text: Bytes) -> Fold {
        let length = (~text[index]).leadingZeroBitCount
        guard length <= 4, index &+ length <= text.count else { return Fold() }
        var value = UInt32(text[index]) & (0x7F &>> UInt32(length))
        for offset in 1..<length { value = value &<< 6 | UInt32(text[index &+ offset] & 0x3F) }
        let slot = Int(value) & (Self.foldCount - 1)
        if folds[slot].scalar != value { folds[slot] = fold(of: value) }
        return folds[slot]
    }

    @inline(never)
    private func fold(of value: UInt32) -> Fold {
        let sounds = isLatin ? Unicode.Scalar(value).flatMap(RequiredLetters.sounds) : nil
        let letters = sounds ?? Unicode.Scalar(value).map(RequiredLetters.letters) ?? []
        let places = required.letters.indices.reduce(0 as UInt32) {
            letters.contains(required.letters[$1]) ? $0 | 1 << $1 : $0
        }
        let rare = (0..<rareCount).reduce(0 as UInt8) {
            letters.contains(UInt16(rareLetters[$1])) ? $0 | 0x80 >> $1 : $0
        }
        let count = sounds == nil ? letters.count : min(RequiredLetters.longestSound, places.nonzeroBitCount + 1)
        return Fold(
            scalar: value, places: places, rare: rare, letterCount: UInt8(clamping: count), isSpoken: sounds != nil)
    }
}
