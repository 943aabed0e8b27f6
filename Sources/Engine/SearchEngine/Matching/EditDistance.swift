/// Where in a window a term can end after at most three typos.
///
/// It follows every start at once, a bit for each position, in a few steps for each letter of the term. Bit `i` stands
/// for the place before unit `i`, so the window has at most 63 units.
struct EditDistance {
    private var none: EditRow
    private var one: EditRow
    private var two: EditRow
    private var three: EditRow

    @inline(__always)
    init(from term: Units, to window: Units, starts: UInt64, most typos: Int) {
        self.init(from: term, starts: starts, most: typos) { window.positions(of: $0) }
    }

    /// - Parameter positions: Tells where the window has a letter.
    @inline(__always)
    init(from term: Units, starts: UInt64, most typos: Int, positions: (UInt16) -> UInt64) {
        none = EditRow(reached: starts)
        one = EditRow(oneMoreThan: none)
        two = EditRow(oneMoreThan: one)
        three = EditRow(oneMoreThan: two)
        var (previous, index): (UInt64, Int) = (0, 0)
        while index < term.count {
            let letter = positions(term[index])
            let swapped = letter &<< 1 & previous
            let afterOne = none.advance(letter, swapped: swapped, withTypo: 0)
            let afterTwo = one.advance(letter, swapped: swapped, withTypo: afterOne)
            if typos > 1 {
                let afterThree = two.advance(letter, swapped: swapped, withTypo: afterTwo)
                if typos > 2 { _ = three.advance(letter, swapped: swapped, withTypo: afterThree) }
            }
            previous = letter
            index &+= 1
        }
    }

    /// - Parameter typos: No more than this was created for.
    @inline(__always)
    func ends(within typos: Int) -> UInt64 {
        switch typos {
        case 0: none.reached
        case 1: one.reached
        case 2: two.reached
        default: three.reached
        }
    }
}

/// The places in a window that the letters read so far can lead to, with a given number of typos.
private struct EditRow {
    var reached: UInt64
    private var reachedBefore: UInt64 = 0

    @inline(__always) init(reached: UInt64) { self.reached = reached }

    @inline(__always) init(oneMoreThan row: EditRow) { reached = row.reached | row.reached &<< 1 }

    /// Reads one letter, and returns the places that one more typo leads to.
    @inline(__always)
    mutating func advance(_ letter: UInt64, swapped: UInt64, withTypo: UInt64) -> UInt64 {
        let next = (reached & letter) &<< 1 | withTypo
        defer { (reachedBefore, reached) = (reached, next) }
        // In turn: an extra letter, a wrong one, one left out, two swapped.
        return reached | (reached | next | reachedBefore &<< 1 & swapped) &<< 1
    }
}
