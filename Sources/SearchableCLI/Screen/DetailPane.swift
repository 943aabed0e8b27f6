import SearchViews
import SearchableTables
import SwiftUI

/// The selected record in full, a column to a paragraph.
struct DetailPane: View {
    let picker: PickerModel
    let panes: Panes
    let size: Cells

    /// The most characters shown of one value on each side of its first match.
    private static let reach = 10_000

    var body: some View {
        Sheaf(entries: entries, panes: panes, size: size).onChange(of: picker.selected?.id) { panes.firstLine = 0 }
    }

    private var entries: [Sheaf.Entry] {
        guard let hit = picker.selected, picker.search.phase.error == nil else { return [] }
        let record = FoundRecord(hit: hit, query: picker.search.query)
        return picker.measures.map(\.column).map {
            (picker.hasColumns ? $0.name : "", StyledLine(record.highlight(in: $0), reach: Self.reach))
        }
    }
}

/// The keys and the query syntax.
struct HelpPane: View {
    let picker: PickerModel
    let panes: Panes
    let size: Cells

    var body: some View {
        let (request, hasColumns, scopeField) = (picker.request, picker.hasColumns, picker.search.scopeField)
        let all: [(key: String, meaning: String, applies: Bool)] = [
            ("↑ ↓ pgup pgdn", "Move; also Ctrl-P and Ctrl-N", true),
            ("⏎", "Print the \(request.allowsMultiple ? "marked records, or else the " : "")selected record", true),
            ("tab ⇧tab", "Mark or unmark, and move down or up", request.allowsMultiple),
            ("esc", "Close what is open, else clear the search, else cancel", true),
            ("^C", "Cancel", true),
            ("^O", "Show the whole record; Shift-↑ and Shift-↓ scroll it", true),
            ("^L", "Show the columns that do not fit", hasColumns),
            ("^T", "Narrow to the next value of \(scopeField ?? ""); Alt-T goes back", scopeField != nil),
            ("^R", "Recent searches", !request.recentQueries.isEmpty),
            ("F1 ^G", "This help", true),
            ("", "", true),
            ("san fran", "Both words, in any order; typos are forgiven", true),
            ("\"new york\"", "This phrase", true),
            ("!county", "Without this text", true),
            ("#", "List the columns, then a column's values", hasColumns),
            ("country:peru", "This value in this column; give several to find any of them", hasColumns),
            ("size>1000", "Compare a number; also <, >= and <=", hasColumns),
        ]
        Sheaf(entries: all.filter(\.applies).map { ($0.key, StyledLine($0.meaning)) }, panes: panes, size: size)
    }
}

/// Labels with their texts wrapped beside them, scrolled by the keyboard while the field keeps focus.
private struct Sheaf: View {
    typealias Entry = (label: String, text: StyledLine)

    let entries: [Entry]
    let panes: Panes
    let size: Cells

    var body: some View {
        let lines = lines
        let overflows = lines.count > size.rows
        let room = max(1, overflows ? size.rows - 1 : size.rows)
        let first = min(max(0, panes.firstLine), max(0, lines.count - room))
        let shown = lines.dropFirst(first).prefix(room)
        VStack(alignment: .leading, spacing: 0) {
            ForEach(shown.indices, id: \.self) { lines[$0].text() }
            if overflows {
                Text(verbatim: " ⇧↑ ⇧↓ scroll · lines \(first + 1)–\(shown.endIndex) of \(lines.count)")
                    .foregroundStyle(.secondary)
            }
        }
        .lineLimit(1)
        .frame(size)
        .onChange(of: panes.firstLine) { panes.firstLine = first }
    }

    private var lines: [StyledLine] {
        let labelWidth = min(entries.map { StyledLine($0.label).width }.max() ?? 0, size.columns / 3)
        let indent = labelWidth == 0 ? 1 : labelWidth + 1 + ColumnLayout.gap
        return entries.flatMap { label, text in
            text.wrapped(to: size.columns - indent - 1).enumerated().map { number, part in
                var line = StyledLine.spaces(1)
                if number == 0 { line += StyledLine(label, style: .faint).fitted(to: labelWidth) }
                line += .spaces(indent - line.width)
                line += part
                return line
            }
        }
    }
}
