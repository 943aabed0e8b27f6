/// Why an item matched a query, and why it ranks where it does. It is for reading while you tune a schema, so its
/// wording and numbers may change between releases.
///
///     let hit = SearchIndex(["Zürich", "Lima"]).search("zuirch")[0]
///     print(hit.explanation!)
///     // "zuirch" matches "Zürich" in text: with a typo (cost 256)
///     // Ranked by cost: 256, then field: 0, then place: the whole field, then length: 6, …
public struct SearchExplanation: Hashable, Sendable, CustomStringConvertible {
    /// How one word of the query matched.
    public struct Match: Hashable, Sendable {
        /// The word, without case or accents.
        public let word: String
        /// The name of the field that it matched in.
        public let field: String
        /// The parts of that field that it matched.
        public let text: [String]
        /// The kind of match, such as "with a typo".
        public let reason: String
        /// What this kind of match adds to the item's cost, or `nil` among documents, which have a score instead.
        public let cost: Int?
    }

    /// One of the things that decide the order.
    public struct Rule: Hashable, Sendable {
        /// What is compared, such as "cost".
        public let name: String
        /// What this item has.
        public let value: String
    }

    /// A match for each word that the item has.
    public let matches: [Match]
    /// The rules in the order in which they decide. Of two hits, the first rule that differs says why one is ahead.
    public let ranking: [Rule]

    /// A line for each match, and one for the ranking.
    public var description: String {
        let lines = matches.map { match in
            let text = match.text.map(\.debugDescription).joined(separator: " ")
            return "\(match.word.debugDescription) matches \(text) in \(match.field): \(match.reason)"
                + (match.cost.map { " (cost \($0))" } ?? "")
        }
        let rules = ranking.map { "\($0.name): \($0.value)" }.joined(separator: ", then ")
        return (lines + ["Ranked by " + rules]).joined(separator: "\n")
    }
}
