/// What every match of a query has in one of its fields, so that a reader can pass over records that it has not parsed.
///
/// However a term matches, its letters are there in order, but for those that a typo has changed.
package struct RequiredLetters: Sendable {
    /// The letters and digits of the longest term, folded.
    package let letters: [UInt16]
    /// How many different ones the field may lack altogether.
    package let mostAbsent: Int
    /// If they are not all there in their order, some part of the field is at most this many typos from them.
    package let mostMisplaced: Int
    /// What a field may have instead: the term in Latin letters, if it is in another script.
    package private(set) var alternatives: [RequiredLetters] = []

    private init(exactly term: Term) {
        (letters, mostAbsent, mostMisplaced) = (Array(term.units.prefix(Term.Tolerance.longestTerm)), 0, 0)
    }

    /// Returns `nil` if the query asks for too little to rule anything out.
    package init?(_ query: SearchQuery) {
        let pattern = Pattern(query)
        guard let term = pattern.terms.first else { return nil }
        let tolerances = [term.tolerance, pattern.wholeQuery?.tolerance].compactMap(\.self)
        letters = Array(term.units.filter { !$0.isSymbol }.prefix(Term.Tolerance.longestTerm))
        let changed = term.forms.filter { $0.kind != .romanised }.map { [letters] in $0.lettersChanged(of: letters) }
        mostAbsent = (tolerances.map(\.wrongLetters) + changed.map(\.absent)).max() ?? 0
        mostMisplaced = (tolerances.map(\.typos) + changed.map(\.misplaced)).max() ?? 0
        alternatives = term.forms.filter { $0.kind == .romanised }.map { RequiredLetters(exactly: $0.term) }
        // The term points into the pattern.
        withExtendedLifetime(pattern) {}
        guard letters.count > mostMisplaced else { return nil }
    }

    /// The letters that a character counts as.
    package static func letters(of scalar: Unicode.Scalar) -> [UInt16] {
        TextFolder.units(of: String(scalar)).filter { !$0.isSymbol }
    }

    /// The letters from a to z that a character of another script may be typed with, in any order, or `nil` if it is of
    /// no such script. It is never typed with more than ``longestSound`` of them.
    package static func sounds(of scalar: Unicode.Scalar) -> [UInt16]? {
        let spoken = letters(of: scalar).filter(Sound.isSpoken)
        let letters = spoken.reduce(0) { $0 | Sound.letters(of: $1).all }
        return spoken.isEmpty ? nil : (0..<26).filter { letters >> $0 & 1 != 0 }.map { 0x61 + $0 }
    }

    /// The small letters and the digits, by how many names they rule out.
    package static let rarestFirst = Array("qxjz9876543210wvfykbpghmcdulstronaie".utf8)

    package static var longestSound: Int { 9 }
}

extension Form {
    /// How far a text that has this form may be from the letters of its term.
    fileprivate func lettersChanged(of letters: [UInt16]) -> (absent: Int, misplaced: Int) {
        let own = (Array(folders) + term.units + suffix).filter { !$0.isSymbol }
        let inOrder = own.reduce(0) { $0 < letters.count && letters[$0] == $1 ? $0 + 1 : $0 }
        if inOrder == letters.count { return (0, 0) }
        // Whatever the two do not start or end with alike is taken as typos.
        let start = zip(letters, own).prefix { $0 == $1 }.count
        let end = zip(letters[start...].reversed(), own[start...].reversed()).prefix { $0 == $1 }.count
        let typos = (end == 0 ? letters.count : max(letters.count, own.count)) - start - end
        return (Set(letters).subtracting(own).count, kind == .initials ? letters.count : typos)
    }
}
