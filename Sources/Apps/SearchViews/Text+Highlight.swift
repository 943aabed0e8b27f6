import SearchEngine
import SwiftUI

extension Text {
    /// Shows a text with the parts that matched in bold and in the accent colour.
    ///
    ///     Text(model.query.highlight(book.summary))
    public init(_ highlight: SearchHighlight) {
        let (highlight, text) = (highlight.tidied, highlight.text)
        guard !highlight.ranges.isEmpty else {
            self.init(verbatim: text)
            return
        }
        var whole = Text(verbatim: "")
        var position = text.startIndex
        for range in highlight.ranges {
            let match = Text(text[range]).bold().foregroundColor(.accentColor)
            whole = whole + Text(text[position..<range.lowerBound]) + match
            position = range.upperBound
        }
        self = whole + Text(text[position...])
    }

    /// Shows one of a hit's text fields, by default the first, with the parts that matched highlighted.
    ///
    ///     Text(hit, field: "name")
    ///
    /// It is empty if the source has no such text field. A closure has none, unless its items are strings: pass
    /// `model.query.highlight(text)` instead.
    public init<Item>(_ hit: SearchHit<Item>, field: String? = nil) {
        self.init(hit.highlight(in: field) ?? SearchHighlight(text: ""))
    }

    /// Shows the passage of a hit's document field that matches best, with every match highlighted.
    ///
    ///     Text(hit, snippet: "body", length: 120).lineLimit(2)
    ///
    /// - Parameters:
    ///   - hit: One of the results.
    ///   - field: The name of a searched field. Any other gives an empty text.
    ///   - length: The most characters to show. Choose about as many as the row has room for.
    public init<Item>(_ hit: SearchHit<Item>, snippet field: String, length: Int = 300) {
        self.init(hit.snippet(in: field, length: length) ?? SearchHighlight(text: ""))
    }
}
