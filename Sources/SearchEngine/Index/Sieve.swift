/// Rules out the records that cannot match a term, from their signatures alone.
struct Sieve: Sendable {
    private typealias Plane = Signatures.Plane

    /// The planes of one letter of the term.
    private struct Step {
        var letter: Int
        /// This letter after the one before it. For the first letter, at the start of a word.
        var pair: Int
        /// This letter before the one before it.
        var swappedPair: Int
    }

    private let steps: [Step]
    private let tolerance: Term.Tolerance
    private let mayAbbreviate: Bool
    /// A swap in a word of three letters puts its outer two side by side.
    private let outerPair: Int

    init(_ term: Term) {
        let units = term.units
        steps = units.indices.map { index in
            let (unit, before) = (units[index], units[max(index - 1, 0)])
            return Step(
                letter: Plane.letter(unit), pair: index == 0 ? Plane.initial(unit) : Plane.pair(before, unit),
                swappedPair: index == 0 ? Plane.initial(unit) : Plane.pair(unit, before))
        }
        (tolerance, mayAbbreviate) = (term.tolerance, term.mayAbbreviate)
        outerPair = Plane.pair(units[0], units[min(2, units.count - 1)])
    }

    /// Which of 64 records may match.
    @inline(__always)
    func candidates(in signatures: borrowing Signatures, word: Int) -> UInt64 {
        let initial = signatures[steps[0].pair, word]
        var (letters, pairs, index) = (signatures[steps[0].letter, word], UInt64.max, 1)
        while index < steps.count {
            letters &= signatures[steps[index].letter, word]
            pairs &= signatures[steps[index].pair, word]
            index &+= 1
        }
        let spelt = letters & (mayAbbreviate ? pairs | initial : pairs)
        if tolerance.typos == 0 { return spelt }
        if tolerance.onlySwaps, steps.count == 3 {
            let first = initial & signatures[steps[2].swappedPair, word]
            let second = signatures[steps[1].letter &+ 64, word] & signatures[steps[1].swappedPair, word]
            return spelt | letters & signatures[outerPair, word] & (first | second)
        }
        return spelt | misspelt(in: signatures, word: word)
    }

    /// Only a wrong letter can be absent from the record, and no typo breaks up more than two pairs.
    @inline(__always)
    private func misspelt(in signatures: borrowing Signatures, word: Int) -> UInt64 {
        var (absentLetters, absentPairs, index) = (Tally(), Tally(), 0)
        while index < steps.count {
            let step = steps[index]
            absentLetters.add(~signatures[step.letter, word])
            absentPairs.add(~(signatures[step.pair, word] | signatures[step.swappedPair, word]))
            index &+= 1
        }
        return absentLetters.atMost(tolerance.wrongLetters) & absentPairs.atMost(2 &* tolerance.typos)
    }
}

/// Sixty-four counters, each spread over the same bit of several words.
private struct Tally {
    private var (ones, twos, fours, more): (UInt64, UInt64, UInt64, UInt64) = (0, 0, 0, 0)

    @inline(__always)
    mutating func add(_ bits: UInt64) {
        more |= fours & twos & ones & bits
        fours ^= twos & ones & bits
        twos ^= ones & bits
        ones ^= bits
    }

    @inline(__always)
    func atMost(_ limit: Int) -> UInt64 {
        switch limit {
        case 0: ~(more | fours | twos | ones)
        case 1: ~(more | fours | twos)
        case 2: ~(more | fours | twos & ones)
        case 3: ~(more | fours)
        case 4: ~(more | fours & (twos | ones))
        default: ~more
        }
    }
}
