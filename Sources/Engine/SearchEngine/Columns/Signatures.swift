/// Which letters, first letters and pairs of letters each record of a segment has.
///
/// Each such feature is a *plane* with one bit for each record. A query reads only the planes of its own letters, and
/// one operation on them rules on 64 records. Several features share a plane, so a plane can only rule records out.
///
/// Text in another script also has the features of its Latin spellings. A path has only those of its last part.
struct Signatures: ~Copyable {
    enum Plane {
        @inline(__always) static var count: Int { 246 }

        /// The record has a letter from a to z or a digit in its own text, and not only in the spelling of a sound.
        @inline(__always) static var plain: Int { 240 }
        @inline(__always) static var identifier: Int { 241 }
        @inline(__always) static var umlaut: Int { 242 }
        @inline(__always) static var sounds: Int { 243 }
        @inline(__always) static var han: Int { 244 }
        /// Some field has sounds and no Chinese character.
        @inline(__always) static var spelt: Int { 245 }

        /// Each of a to z and 0 to 9 has a plane to itself.
        @inline(__always)
        static func letter(_ unit: UInt16) -> Int {
            let plain = Int(unit) &- (unit.isDigit ? 0x30 &- 26 : 0x61)
            return unit > 0x7A ? 36 &+ Int(unit % 28) : plain
        }

        /// A record has fewer first letters than letters, so those beyond ASCII share fewer planes.
        @inline(__always)
        static func initial(_ unit: UInt16) -> Int { unit > 0x7A ? 100 &+ Int(unit % 12) : 64 &+ letter(unit) }

        /// `second` right after `first`. All symbols count as one, and so do the two ends of a field.
        @inline(__always)
        static func pair(_ first: UInt16, _ second: UInt16) -> Int {
            let mixed = UInt32(first) &* 0x9E37_79B1 &+ UInt32(second.isSymbol ? Alphabet.firstSymbol : second)
            let pair = 112 &+ Int((mixed &* 0x85EB_CA6B) &>> 25)
            return first.isSymbol ? initial(second) : pair
        }
    }

    /// How many 64-bit words one plane has.
    let wordCount: Int
    private let planes: Storage<UInt64>

    init(_ text: Fields, records: Int, width: Int) {
        wordCount = (records + 63) / 64
        // The last plane is read a whole vector at a time too. What that takes in of a neighbour stands for no record.
        let planes = Storage<UInt64>(repeating: 0, count: wordCount * Plane.count + Lanes.wordCount)
        // Sixty-four records are gathered side by side first: spread over the planes, they would thrash the cache.
        let gathered = Storage<UInt64>(repeating: 0, count: Plane.count)
        for word in 0..<wordCount {
            for record in word * 64..<min(word * 64 + 64, records) {
                Self.mark(text.record(record, width: width), bit: 1 &<< UInt64(record & 63), in: gathered)
            }
            for letter in 0..<36 { gathered[Plane.plain] |= gathered[letter] }
            var sounded = gathered[Plane.sounds]
            while let offset = sounded.popLowestBit() {
                let record = text.record(word * 64 + offset, width: width)
                for field in 0..<width where record.traits(field).has(.sounds) {
                    Self.markSounds(of: record.name(field).leaf.units, bit: 1 &<< UInt64(offset), in: gathered)
                }
            }
            var plane = 0
            while plane < Plane.count {
                planes[plane &* wordCount &+ word] = gathered[plane]
                gathered[plane] = 0
                plane &+= 1
            }
        }
        self.planes = planes
    }

    @inline(__always)
    private static func mark(_ record: Fields, bit: UInt64, in planes: borrowing Storage<UInt64>) {
        var index = 0
        while index < record.count {
            let name = record.name(index)
            let field = name.leaf.units
            var (previous, position) = (Alphabet.space, 0)
            while position < field.count {
                let unit = field[position]
                planes[Plane.letter(unit)] |= bit
                planes[Plane.pair(previous, unit)] |= bit
                previous = unit
                position &+= 1
            }
            planes[Plane.pair(previous, Alphabet.space)] |= bit
            if name.traits.has(.umlaut) { planes[Plane.umlaut] |= bit }
            if name.traits.has(.sounds) { planes[Plane.sounds] |= bit }
            if name.isIdentifier {
                planes[Plane.identifier] |= bit
                var starts = name.starts
                while let start = starts.popLowestBit() { planes[Plane.initial(field[start])] |= bit }
            }
            if name.units.count > 64
                || (name.units.count >= Term.shortestJoinedNumber && name.units.digitPositions != 0)
            {
                markLongNumbers(of: name.units, bit: bit, in: planes)
            }
            index &+= 1
        }
    }

    /// Marks the digits of each long number as if nothing parted them.
    private static func markLongNumbers(of text: Units, bit: UInt64, in planes: borrowing Storage<UInt64>) {
        var start = 0
        while start < text.count {
            let digits = text.window(at: start).digitPositions
            start &+= digits.trailingZeroBitCount
            guard digits != 0 else { continue }
            var (last, count) = (start, 1)
            while let next = text.nextDigit(after: last) { (last, count) = (next, count &+ 1) }
            while count >= Term.shortestJoinedNumber, let next = text.nextDigit(after: start) {
                planes[Plane.letter(text[start])] |= bit
                planes[Plane.letter(text[next])] |= bit
                planes[Plane.pair(text[start], text[next])] |= bit
                start = next
            }
            start = last &+ 1
        }
    }

    private static func markSounds(of text: Units, bit: UInt64, in planes: borrowing Storage<UInt64>) {
        // A bit for each letter or digit that a spelling of the text so far may end with, in the order of their planes.
        var (lasts, index): (UInt64, Int) = (0, 0)
        @inline(__always) func markPairs(before second: UInt16) {
            var lasts = lasts
            while let plane = lasts.popLowestBit() {
                planes[Plane.pair(UInt16(plane < 26 ? plane &+ 0x61 : plane &+ 0x30 &- 26), second)] |= bit
            }
        }
        planes[text.contains(where: \.isHan) ? Plane.han : Plane.spelt] |= bit
        while index < text.count {
            let (unit, sound) = (text[index], Sound(at: index, in: text))
            let (isStart, end) = (text.isWordEdge(index) || Sound.startsInside(text, at: index), index &+ sound.length)
            // An initial needs no pair where the next sound is marked as a start.
            let mayBeCut = unit.isHan && end < text.count && !Sound.startsInside(text, at: end)
            var next: UInt64 = 0
            sound.forEachSpelling { spelling, _ in
                guard let first = spelling.first.map(UInt16.init) else {
                    next |= lasts
                    return
                }
                if isStart { planes[Plane.initial(first)] |= bit }
                markPairs(before: first)
                for place in spelling.indices {
                    let letter = UInt16(spelling[place])
                    planes[Plane.letter(letter)] |= bit
                    if place > 0 { planes[Plane.pair(UInt16(spelling[place &- 1]), letter)] |= bit }
                    if mayBeCut || place == spelling.count &- 1 { next |= 1 &<< UInt64(Plane.letter(letter)) }
                }
            }
            (lasts, index) = (next, end)
            if text.isWordEdge(end) { markPairs(before: Alphabet.space) }
        }
    }

    @inline(__always)
    subscript(plane: Int, word: Int) -> UInt64 {
        assert(plane < Plane.count && word < wordCount)
        return planes[plane &* wordCount &+ word]
    }

    @inline(__always)
    subscript(plane: Int, from word: Int) -> Lanes {
        assert(plane < Plane.count && word < wordCount)
        return planes.lanes(at: plane &* wordCount &+ word)
    }

    @inline(__always)
    func prefetch(_ plane: Int) {
        var word = 0
        while word < wordCount &+ 7 {
            planes.prefetch(plane &* wordCount &+ word)
            word &+= 8
        }
    }
}
