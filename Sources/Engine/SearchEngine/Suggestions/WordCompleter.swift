/// Finishes the last word of a query from the words of the documents that match it best.
struct WordCompleter {
    private struct Candidate {
        var text: String
        var count = 0
        /// Decides between equal counts: the better document's word comes first.
        let order: Int
        let isPhrase: Bool
    }

    /// Each of these documents is read again, up to this many characters of a field.
    private static var documentCount: Int { 24 }
    private static var longestReading: Int { 20_000 }
    /// A text field that is longer is no short phrase.
    private static var longestTitle: Int { 40 }

    private let query: SearchQuery
    /// What was typed before the last word.
    private let lead: String
    private let last: [UInt16]

    /// Fails if the query does not end in a word. In a script without spaces, it ends in the last few characters.
    init?(_ query: SearchQuery) {
        let text = TracedText(query.terms.joined(separator: " "))
        var found: (key: [UInt16], range: Range<Int>)?
        Token.forEach(in: text.units) { token in
            if token.range.upperBound == text.units.count, found == nil { found = (Array(token.key), token.range) }
        }
        guard let found else { return nil }
        (self.query, last) = (query, found.key)
        lead = String(text.string[..<text.range(of: found.range).lowerBound])
    }

    func completions<Item>(from items: some Sequence<Item>, schema: SearchSchema<Item>, limit: Int) -> [String] {
        let pattern = Pattern(query)
        var (candidates, titles) = ([[UInt16]: Candidate](), [String]())
        for item in items.prefix(Self.documentCount) {
            for field in schema.searchedFields {
                let text = field.string(item)
                count(in: text.utf8.count > Self.longestReading ? Self.start(of: text) : text, into: &candidates)
            }
            let names = schema.texts.filter { !$0.isKeywords }.map { $0.string(item) }.filter {
                $0.count <= Self.longestTitle
            }
            if let title = NameHighlighter(pattern, texts: names, fieldRanks: names.map { _ in 0 }).textOfBestField() {
                titles.append(title)
            }
        }
        // Two words that stand together only once are no phrase.
        let words = candidates.values.filter { !$0.isPhrase || $0.count > 1 }
            .sorted { ($1.count, $0.order) < ($0.count, $1.order) }.map { lead + $0.text }
        var seen: Set<[UInt16]> = []
        return Array((words + titles).filter { seen.insert(TextFolder.units(of: $0)).inserted }.prefix(limit))
    }

    /// The start of a long text, ending with a whole word.
    private static func start(of text: String) -> String {
        let start = text.prefix(longestReading)
        return String(start.endIndex == text.endIndex ? start : start[..<(start.lastIndex(of: " ") ?? start.endIndex)])
    }

    private func count(in string: String, into candidates: inout [[UInt16]: Candidate]) {
        let text = TracedText(string)
        let units = text.units
        func add(_ range: Range<Int>, isPhrase: Bool) {
            let (key, written) = (
                Array(units[range]), String(string[text.range(of: range)].map { $0.isWhitespace ? " " : $0 })
            )
            var candidate = candidates[key] ?? Candidate(text: written, order: candidates.count, isPhrase: isPhrase)
            // A capital is kept only where the word always has it.
            if written.first?.isLowercase == true { candidate.text = written }
            candidate.count += 1
            candidates[key] = candidate
        }
        var previous: Token?
        Token.forEach(in: units) { token in
            if let previous, token.gramLength > 0 {
                if token.range.upperBound > previous.range.upperBound,
                    token.range.lowerBound < previous.range.upperBound
                {
                    add(previous.range.lowerBound..<token.range.upperBound, isPhrase: true)
                }
            } else if let previous, previous.range.upperBound + 1 == token.range.lowerBound,
                units[previous.range.upperBound] == Alphabet.space, CommonWords.kind(of: token.key) == .none
            {
                add(previous.range.lowerBound..<token.range.upperBound, isPhrase: true)
            }
            previous = token.key.sharedLength(with: last) == last.count ? token : nil
            if previous != nil { add(token.range, isPhrase: false) }
        }
    }
}
