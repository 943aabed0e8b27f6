import SearchViews
import SearchableTables
import SwiftUI

/// One record on one line, and under it the best passage of its documents.
struct RecordRow: View, Equatable {
    let record: FoundRecord
    let layout: ColumnLayout
    let documents: [Column]
    let isSelected: Bool
    /// `nil` where records cannot be marked.
    let isMarked: Bool?
    /// Whether it is the first forgiven match after some close ones, and so has a rule above it.
    let followsCloseMatches: Bool

    static let markWidth = 2

    var body: some View {
        let mark = Text(verbatim: isMarked.map { $0 ? "✓ " : "  " } ?? "").bold().foregroundStyle(.green)
        let first = (mark + (record.hit.isForgiven ? line.faint : line).text(underlinesMatches: isSelected)).lineLimit(
            1)
        if documents.isEmpty, !followsCloseMatches {
            first
        } else {
            VStack(alignment: .leading, spacing: 0) {
                if followsCloseMatches { rule.text().lineLimit(1) }
                first
                if !documents.isEmpty { snippet.text(underlinesMatches: isSelected).lineLimit(1) }
            }
        }
    }

    private var rule: StyledLine {
        let label = "── similar matches "
        return StyledLine(
            (label + String(repeating: "─", count: max(0, layout.width))).prefix(max(0, layout.width)), style: .faint)
    }

    private var snippet: StyledLine {
        let width = layout.width - ColumnLayout.gap
        let passages = documents.map { record.excerpt(in: $0, length: width - 2) }.filter { !$0.text.isEmpty }
        let best = passages.max { $0.ranges.count < $1.ranges.count } ?? SearchHighlight(text: "")
        var line = StyledLine.spaces(ColumnLayout.gap + (isMarked == nil ? 0 : Self.markWidth))
        line += StyledLine(best, reach: 4 * max(width, 1)).fitted(to: width).faint
        return line
    }

    private var line: StyledLine {
        // Colour codes count as characters here, and take no cells.
        let reach = 4 * max(layout.width, 1)
        let line = layout.line { StyledLine(record.excerpt(in: $0, length: layout.width - 2), reach: reach) }
        guard record.hasWords, !layout.isPaged, documents.isEmpty, !line.glyphs.contains(where: { $0.style == .match })
        else { return line }
        // The row ends with the match of a column that is out of sight, so that it is plain why it is here.
        for column in layout.hidden {
            let highlight = record.highlight(in: column)
            guard !highlight.ranges.isEmpty else { continue }
            var whole = layout.line(within: layout.width / 2) { StyledLine(record.highlight(in: $0), reach: reach) }
            whole += .spaces(ColumnLayout.gap)
            let name = StyledLine(column.name + ": ", style: .faint)
            whole += name.fitted(to: min(name.width, layout.width / 4))
            whole += StyledLine(highlight, reach: reach).fitted(to: layout.width - whole.width)
            return whole
        }
        return line
    }
}

extension ColumnLayout {
    /// Sets each column's content in its place, leaving out those after the first that would pass `limit`.
    func line(within limit: Int = .max, content: (Column) -> StyledLine) -> StyledLine {
        var (line, end) = (StyledLine(), 0)
        for slot in slots {
            let gap = end == 0 ? 0 : Self.gap
            let width = end == 0 ? min(slot.width, limit) : slot.width
            end += gap + width
            if end > limit { break }
            line += .spaces(gap)
            line += content(slot.column).fitted(to: width, alignsRight: slot.column.kind == .number)
        }
        return line
    }
}
