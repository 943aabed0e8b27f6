/// Rules out the records that cannot match a term, from their signatures alone.
///
/// It never changes, so threads may share it.
final class Sieve: @unchecked Sendable {
    private typealias Plane = Signatures.Plane

    /// The planes of one letter of the term.
    private struct Step {
        var letter: Int
        var initial: Int
        /// This letter after the one before it, or at the start of a word if it is the first.
        var pair: Int
        /// This letter before the one before it.
        var swappedPair: Int
    }

    private let steps: UnsafeBufferPointer<Step>
    private let tolerance: Term.Tolerance
    private let mayAbbreviate: Bool
    private let mayContract: Bool
    private let maySound: Bool
    private let mayMisspellSounds: Bool
    private let inAnyOrder: Bool
    /// The plane of the trait that a record must have.
    private let required: Int?
    /// The last letter at the end of a word.
    private let ending: Int
    /// A swap in a word of three letters puts its outer two side by side.
    private let outerPair: Int

    /// - Parameter inAnyOrder: Whether the letters need not be side by side.
    init(_ term: Term, needs: Traits = [], inAnyOrder: Bool = false) {
        let units = term.units
        let steps = units.indices.map { index in
            let (unit, before) = (units[index], index == 0 ? Alphabet.space : units[index - 1])
            return Step(
                letter: Plane.letter(unit), initial: Plane.initial(unit), pair: Plane.pair(before, unit),
                swappedPair: Plane.pair(unit, before))
        }
        let memory = UnsafeMutableBufferPointer<Step>.allocate(capacity: steps.count)
        _ = memory.initialize(from: steps)
        self.steps = UnsafeBufferPointer(memory)
        (maySound, mayMisspellSounds, self.inAnyOrder) = (term.maySound, term.mayMisspellSounds, inAnyOrder)
        required = needs.has(.umlaut) ? Plane.umlaut : needs.has(.identifier) ? Plane.identifier : nil
        (tolerance, mayAbbreviate, mayContract) = (term.tolerance, term.mayAbbreviate, term.mayContract)
        let last = units[units.count - 1]
        ending = last.isSymbol ? Plane.letter(last) : Plane.pair(last, Alphabet.space)
        outerPair = Plane.pair(units[0], last)
    }

    deinit { steps.deallocate() }

    /// Asks for the planes that `candidates` will read.
    @inline(__always)
    func prefetch(_ signatures: borrowing Signatures) {
        if let required { return signatures.prefetch(required) }
        for step in steps {
            signatures.prefetch(step.letter)
            signatures.prefetch(step.pair)
            if mayAbbreviate { signatures.prefetch(step.initial) }
            if tolerance.typos > 0 { signatures.prefetch(step.swappedPair) }
        }
        if mayAbbreviate { signatures.prefetch(Plane.identifier) }
        if maySound {
            signatures.prefetch(Plane.plain)
            signatures.prefetch(Plane.han)
        }
    }

    /// Those of 256 records that may match.
    @inline(__always)
    func candidates(among records: Lanes, _ planes: borrowing Signatures, _ word: Int) -> Lanes {
        var records = records
        if let required { records &= planes[required, from: word] }
        if records.isEmpty { return .none }
        // Text that only sounds like the term is not contracted, and is forgiven less.
        let written = maySound ? planes[Plane.plain, from: word] : .all
        let spelt = spelt(steps, planes, word, written: written)
        if tolerance.typos == 0 { return records & spelt }
        let misspelt =
            tolerance.onlySwaps
            ? swapped(steps, planes, word) & written : misspelt(steps, planes, word, written: written)
        return records & (spelt | misspelt)
    }

    /// The records whose last part may start with the end of the term, when folders have the rest.
    @inline(__always)
    func candidatesAfterFolder(_ planes: borrowing Signatures, _ word: Int) -> Lanes {
        guard mayAbbreviate else { return .none }
        var (found, rest, index): (Lanes, Lanes, Int) = (.none, planes[Plane.identifier, from: word], steps.count &- 1)
        while index > 0, !rest.isEmpty {
            let initial = planes[steps[index].initial, from: word]
            rest &= planes[steps[index].letter, from: word]
            if steps.count &- index >= Term.shortestNameAfterFolder { found |= rest & initial }
            rest &= planes[steps[index].pair, from: word] | initial
            index &-= 1
        }
        return found
    }

    /// The records that may have every letter: side by side, as starts of words, or contracted.
    @inline(__always)
    private func spelt(_ steps: UnsafeBufferPointer<Step>, _ planes: borrowing Signatures, _ word: Int, written: Lanes)
        -> Lanes
    {
        var (letters, literal, abbreviated, index) = (planes[steps[0].letter, from: word], Lanes.all, Lanes.all, 1)
        while index < steps.count {
            let pair = planes[steps[index].pair, from: word]
            letters &= planes[steps[index].letter, from: word]
            literal &= pair
            if mayAbbreviate { abbreviated &= pair | planes[steps[index].initial, from: word] }
            index &+= 1
        }
        guard mayAbbreviate else { return inAnyOrder ? letters : letters & literal }
        // Of sounds, only Chinese characters are cut to their initials.
        if maySound { abbreviated &= literal | written | planes[Plane.han, from: word] }
        if steps.count > 2 { abbreviated |= planes[Plane.identifier, from: word] }
        if mayContract { abbreviated |= written }
        return letters & (literal & written | abbreviated & planes[steps[0].initial, from: word])
    }

    @inline(__always)
    private func swapped(_ steps: UnsafeBufferPointer<Step>, _ planes: borrowing Signatures, _ word: Int) -> Lanes {
        let letters =
            planes[steps[0].letter, from: word] & planes[steps[1].letter, from: word]
            & planes[steps[2].letter, from: word]
        guard steps.count == 3 else { return letters }
        let firstTwo = planes[steps[1].initial, from: word] & planes[steps[1].swappedPair, from: word]
        let lastTwo = planes[steps[0].initial, from: word] & planes[steps[2].swappedPair, from: word]
        return letters & planes[outerPair, from: word] & (firstTwo | lastTwo)
    }

    /// The records whose letters and pairs can account for the term, given the typos allowed.
    @inline(__always)
    private func misspelt(
        _ steps: UnsafeBufferPointer<Step>, _ planes: borrowing Signatures, _ word: Int, written: Lanes
    ) -> Lanes {
        var (none, one, two) = (Trail(linked: .all), Trail(free: .all), Trail(free: .all))
        // The records that lack more than so many of the letters.
        var (over0, over1, over2, over3): (Lanes, Lanes, Lanes, Lanes) = (.none, .none, .none, .none)
        var (previous, index): (Lanes, Int) = (.none, 0)
        while index < steps.count {
            let step = steps[index]
            let (letter, pair) = (planes[step.letter, from: word], planes[step.pair, from: word])
            let swapped = planes[step.swappedPair, from: word] & letter & previous
            let afterOne = none.advance(letter, pair: pair, swapped: swapped, withTypo: .none)
            let afterTwo = one.advance(letter, pair: pair, swapped: swapped, withTypo: afterOne)
            _ = two.advance(letter, pair: pair, swapped: swapped, withTypo: afterTwo)
            (over0, over1, over2, over3) = (
                over0 | ~letter, over1 | over0 & ~letter, over2 | over1 & ~letter, over3 | over2 & ~letter
            )
            previous = letter
            index &+= 1
        }
        if tolerance.typos > 2 { return ~over3 }
        let last = tolerance.typos == 1 ? one : two
        let whole = last.free | last.linked & planes[ending, from: word]
        let unfinished = tolerance.unfinishedTypos == 0 ? .none : tolerance.unfinishedTypos == 1 ? one.any : two.any
        let found = (whole | unfinished) & written & ~(tolerance.wrongLetters == 1 ? over1 : over2)
        guard mayMisspellSounds else { return found }
        let sounded = (one.free | one.linked & planes[ending, from: word]) & planes[steps[0].initial, from: word]
        return found | sounded & ~over1 & planes[Plane.spelt, from: word]
    }
}

/// The records that can account for the letters read so far, with a given number of typos.
private struct Trail {
    /// The last letter was right, so the next must form a pair with it.
    var linked: Lanes = .none
    /// There was just a typo, so the next letter need only be there.
    var free: Lanes = .none
    var before: Lanes = .none

    @inline(__always) var any: Lanes { linked | free }

    /// Reads one letter, and returns the records that one more typo lets through.
    @inline(__always)
    mutating func advance(_ letter: Lanes, pair: Lanes, swapped: Lanes, withTypo: Lanes) -> Lanes {
        let (old, older) = (any, before)
        (linked, free, before) = ((linked & pair | free) & letter, withTypo, old)
        // In turn: a wrong or extra letter, one left out, two swapped.
        return old | any | older & swapped
    }
}
