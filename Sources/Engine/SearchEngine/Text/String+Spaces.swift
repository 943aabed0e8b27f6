extension String {
    /// The parts between white space.
    var spaceSeparated: [String] {
        // Looking up the properties of characters takes longer than the rest of a small search.
        if !isEmpty, utf8.allSatisfy({ $0 &- 0x21 < 0x5E }) { return [self] }
        return split { $0 == " " || ($0.utf8.first.map { $0 &- 0x21 >= 0x5E } == true && $0.isWhitespace) }.map(
            String.init)
    }
}

extension [String] {
    /// The strings with a space between each two, in a fraction of the time that `joined` takes for a few.
    var spaced: String { dropFirst().reduce(first ?? "") { $0 + " " + $1 } }
}
