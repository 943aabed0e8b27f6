extension String {
    /// The parts between white space.
    var spaceSeparated: [Substring] {
        // Looking up a character's properties takes longer than the rest of a small search.
        guard utf8.allSatisfy({ $0 &- 0x20 < 0x5F }) else { return split(whereSeparator: \.isWhitespace) }
        return utf8.split(separator: 0x20).map(Substring.init)
    }
}
