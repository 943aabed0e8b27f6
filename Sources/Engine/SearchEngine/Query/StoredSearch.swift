/// How a search is kept in a history, so that one from before `field:~text` searched within a field means what it did.
///
/// Those histories write the value `~text` bare. So a search within a field is always stored with quotes.
package enum StoredSearch {
    /// The line to store for what was typed: `kind:~"tmp"` for `kind:~tmp`.
    package static func line(for text: String, fields: [SearchField]) -> String {
        replacingBareTildes(in: text, fields: fields) { "~" + QueryLexer.quoted($0) }
    }

    /// What to type for a stored line: `kind:"~tmp"` for `kind:~tmp`.
    static func text(of line: String, fields: [SearchField]) -> String {
        replacingBareTildes(in: line, fields: fields) { QueryLexer.quoted("~" + $0) }
    }

    private static func replacingBareTildes(in text: String, fields: [SearchField], with spell: (String) -> String)
        -> String
    {
        guard text.utf8.count <= SearchQuery.maximumLength, text.contains(":~") else { return text }
        var (result, copied) = ("", text.startIndex)
        for clause in QueryLexer(text, fields: fields) where clause.isWithin && !clause.isQuoted {
            result += text[copied..<text.index(before: clause.textRange.lowerBound)] + spell(clause.text)
            copied = clause.textRange.upperBound
        }
        return result + text[copied...]
    }
}
