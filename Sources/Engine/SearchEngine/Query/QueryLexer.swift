/// Cuts the query syntax into clauses. The parser and the search field both read text through it.
struct QueryLexer: Sequence, IteratorProtocol {
    /// A word, a phrase or a filter, perhaps unfinished.
    struct Clause {
        var start: String.Index
        var isNegated = false
        var field: SearchField?
        var comparison = SearchFilter.Comparison.equal
        /// Whether it is `field:~text`.
        var isWithin = false
        /// The word, phrase or value, without its quotes.
        var text = ""
        /// Where that is written, with its quotes.
        var textRange: Range<String.Index>
        var isQuoted = false
        /// Whether its quote was closed.
        var isClosed = false
        /// Whether nothing follows it, not even a space.
        var endsText = false

        init(start: String.Index) { (self.start, textRange) = (start, start..<start) }
    }

    /// Phones turn straight quotes into curly ones as people type.
    private static let quotes: Set<Character> = ["\"", "“", "”", "„"]
    private static let signs: Set<Character> = [":", "<", ">"]

    private var rest: Substring
    private let fields: [SearchField]
    private let isFull: Bool

    /// - Parameter isFull: If not, only `field:` is special, and its value is the rest of the text.
    init(_ text: String, fields: [SearchField], isFull: Bool = true) {
        (rest, self.fields, self.isFull) = (text[...], fields, isFull)
    }

    /// Text as it is written in quotes.
    static func quoted(_ text: String) -> String {
        "\"" + text.flatMap { quotes.contains($0) ? [$0, $0] : [$0] } + "\""
    }

    /// Text as it is written after `!` or a sign, so that it is read as it is.
    static func quotedIfNeeded(_ text: String) -> String {
        let isPlain = text.first.map { !quotes.contains($0) && $0 != "~" } ?? false
        return isPlain && !text.contains { $0.isWhitespace || signs.contains($0) } ? text : quoted(text)
    }

    mutating func next() -> Clause? {
        rest = rest.drop(while: \.isWhitespace)
        guard !rest.isEmpty else { return nil }
        var clause = Clause(start: rest.startIndex)
        clause.isNegated = isFull && skip("!")
        clause.field = readFieldName()
        if clause.field != nil { readSign(into: &clause) }
        let textStart = rest.startIndex
        if isFull {
            readText(into: &clause)
        } else {
            clause.text = String(read { clause.field != nil || !$0.isWhitespace })
        }
        (clause.textRange, clause.endsText) = (textStart..<rest.startIndex, rest.isEmpty)
        return clause
    }

    private mutating func skip(_ character: Character) -> Bool {
        guard rest.first == character else { return false }
        rest.removeFirst()
        return true
    }

    private mutating func read(while isWanted: (Character) -> Bool) -> Substring {
        let text = rest.prefix(while: isWanted)
        rest = rest[text.endIndex...]
        return text
    }

    private mutating func readText(into clause: inout Clause) {
        clause.isQuoted = rest.first.map(Self.quotes.contains) ?? false
        guard clause.isQuoted else {
            clause.text = String(read { !$0.isWhitespace })
            return
        }
        rest.removeFirst()
        while true {
            clause.text += read { !Self.quotes.contains($0) }
            guard let quote = rest.popFirst() else { return }
            guard skip(quote) else {
                clause.isClosed = true
                return
            }
            clause.text.append(quote)
        }
    }

    /// Reads up to a sign, if what comes before it names a field. Otherwise reads nothing.
    private mutating func readFieldName() -> SearchField? {
        guard !fields.isEmpty, let first = rest.first, !first.isWhitespace else { return nil }
        var (ahead, name) = (self, Clause(start: rest.startIndex))
        if Self.quotes.contains(first) {
            ahead.readText(into: &name)
        } else {
            name.text = String(ahead.read { !isSign($0) })
            guard name.text.last?.isWhitespace == false else { return nil }
        }
        guard let sign = ahead.rest.first, isSign(sign), let field = fields.named(name.text) else { return nil }
        self = ahead
        return field
    }

    private func isSign(_ character: Character) -> Bool { isFull ? Self.signs.contains(character) : character == ":" }

    private mutating func readSign(into clause: inout Clause) {
        if skip("<") {
            clause.comparison = skip("=") ? .lessOrEqual : .less
        } else if skip(">") {
            clause.comparison = skip("=") ? .greaterOrEqual : .greater
        } else {
            rest.removeFirst()
            // `path:~/notes` is a path.
            clause.isWithin = isFull && clause.field?.hasValues == true && !rest.starts(with: "~/") && skip("~")
        }
    }
}
