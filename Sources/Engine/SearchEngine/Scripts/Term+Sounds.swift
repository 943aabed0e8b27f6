extension Term {
    /// Shorter terms are one typo away from the spellings of too many texts.
    @inline(__always) static var shortestMisspeltSound: Int { 6 }

    var mayMisspellSounds: Bool { maySound && tolerance.typos > 0 && units.count >= Self.shortestMisspeltSound }

    /// The best way to read the term as the Latin spelling of text in another script.
    func soundMatch(in text: Units, limit: Int) -> TermMatch {
        let best = soundMatch(in: text, forgivesTypo: false)
        // Pinyin has so few syllables that a typo in one spells another.
        guard !best.exists, mayMisspellSounds, limit >= Cost.wrongLetter, !text.contains(where: \.isHan) else {
            return best
        }
        return soundMatch(in: text, forgivesTypo: true)
    }

    @inline(__always)
    private func soundMatch(in text: Units, forgivesTypo: Bool) -> TermMatch {
        var (best, start) = (TermMatch.none, 0)
        let (table, first) = (ScalarLetters(), units[0].isLatin ? 1 &<< UInt32(units[0] &- 0x61) : 0 as UInt32)
        while start < text.count, best.cost > Cost.sounded {
            let (unit, isEdge) = (text[start], text.isWordEdge(start))
            if !unit.isSymbol, isEdge || (!forgivesTypo && Sound.startsInside(text, at: start)),
                unit == units[0] || (unit > 0x7F && table.firsts(of: unit) & first != 0)
            {
                best.keep(soundMatch(in: text, from: start, isEdge: isEdge, forgivesTypo: forgivesTypo))
            }
            start &+= 1
        }
        return best
    }

    @inline(__always)
    private func soundMatch(in text: Units, from start: Int, isEdge: Bool, forgivesTypo: Bool) -> TermMatch {
        var (reader, best, end, soundCount) = (SoundReader(), TermMatch.none, start, 0)
        let goal: UInt64 = 1 &<< UInt64(units.count)
        while end < text.count, reader.isAlive(below: goal) {
            let (unit, sound) = (text[end], Sound(at: end, in: text))
            let begun = reader.read(sound, as: units, takesInitial: unit.isHan, forgivesTypo: forgivesTypo)
            end &+= sound.length
            if unit.isSymbol { continue }
            soundCount &+= 1
            guard (reader.shortened | begun.shortened | reader.misspelt) & goal != 0 else { continue }

            var (cost, isFinished, isUsual) = (Cost.wrongLetter &+ Cost.sounded, true, true)
            if (reader.whole | begun.whole) & goal != 0 {
                (cost, isFinished) = (isEdge ? Cost.sounded : Cost.soundedInside, reader.whole & goal != 0)
                isUsual = (isFinished ? reader.usual : begun.usual) & goal != 0
            } else if (reader.shortened | begun.shortened) & goal != 0 {
                let isEveryInitial = isEdge && soundCount == units.count && text.isWordEdge(end)
                cost = isEveryInitial ? Cost.everyInitial : Cost.someInitials
                isUsual = (reader.usual | begun.usual) & goal != 0
            } else if !text.isWordEdge(end) {
                continue
            }
            // A later end takes in letters that nobody types, such as a soft sign.
            guard cost < best.cost || (cost == best.cost && isFinished) else { continue }
            best = TermMatch(.sounded, cost: cost, from: start, to: end, in: text)
            best.isWholeWord = isFinished && (best.isWholeWord || Sound.startsSyllable(text[end]))
            if !isFinished { best.shape = start == 0 ? .prefix : .startsTogether }
            best.isUnusual = !isUsual
        }
        return best
    }
}

/// Follows every way to spell the sounds read so far. Bit `i` of each state says that `i` letters of the term are used.
private struct SoundReader {
    /// Each sound has any of its spellings.
    var whole: UInt64 = 1
    /// Chinese characters may also have only the first letter of a reading, or its zh, ch or sh.
    var shortened: UInt64 = 1
    /// Those of `shortened` that took only usual spellings.
    var usual: UInt64 = 1
    /// There was one typo, after the first letter.
    var misspelt: UInt64 = 0
    /// The last letter read is the term's next but one, so the two may have been swapped.
    private var swapping: UInt64 = 0

    @inline(__always)
    func isAlive(below goal: UInt64) -> Bool { (shortened | misspelt | swapping) & (goal &<< 1 &- 1) != 0 }

    /// - Returns: Every state that was passed through within the sound.
    @inline(__always)
    mutating func read(_ sound: Sound, as term: Units, takesInitial: Bool, forgivesTypo: Bool) -> SoundReader {
        var next = SoundReader(usual: 0, whole: 0, shortened: 0)
        var begun = next
        sound.forEachSpelling { spelling, isUsual in
            // Most spellings fail at once.
            if !forgivesTypo, let first = spelling.first, shortened & term.positions(of: UInt16(first)) == 0 { return }
            var now = self
            if !isUsual { now.usual = 0 }
            // A match never starts with a sound that is not typed.
            if spelling.isEmpty { (now.usual, now.whole, now.shortened) = (now.usual & ~1, whole & ~1, shortened & ~1) }
            var index = 0
            while index < spelling.count, now.shortened | now.misspelt | now.swapping != 0 {
                now.read(letter: term.positions(of: UInt16(spelling[index])), forgivesTypo: forgivesTypo)
                begun.formUnion(now)
                if takesInitial, index == 0 || spelling[index] == UInt8(ascii: "h") {
                    (next.shortened, next.usual) = (next.shortened | now.shortened, next.usual | now.usual)
                }
                index &+= 1
            }
            next.formUnion(now)
        }
        self = next
        return begun
    }

    /// - Parameter letter: Where the term has the letter.
    @inline(__always)
    private mutating func read(letter: UInt64, forgivesTypo: Bool) {
        let before = whole & ~1
        (usual, whole, shortened) = ((usual & letter) &<< 1, (whole & letter) &<< 1, (shortened & letter) &<< 1)
        guard forgivesTypo else { return }
        // In turn: no new typo, a letter left out, a wrong one, an extra one, two swapped.
        misspelt = (misspelt & letter) &<< 1 | before | before &<< 1 | whole &<< 1 | (swapping & letter) &<< 2
        swapping = before & letter &>> 1
    }

    @inline(__always)
    private mutating func formUnion(_ other: SoundReader) {
        (usual, whole, shortened) = (usual | other.usual, whole | other.whole, shortened | other.shortened)
        (misspelt, swapping) = (misspelt | other.misspelt, swapping | other.swapping)
    }
}

extension SoundReader {
    @inline(__always)
    init(usual: UInt64, whole: UInt64, shortened: UInt64) {
        (self.usual, self.whole, self.shortened) = (usual, whole, shortened)
    }
}
