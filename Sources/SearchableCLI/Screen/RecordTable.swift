import SearchViews
import SearchableTables
import SwiftUI

/// The header and the matching records.
struct RecordTable: View {
    let picker: PickerModel
    let panes: Panes
    let size: Cells

    /// The cells that a list keeps for itself on each side of a row.
    private static let margin = (leading: 3, trailing: 1)

    var body: some View {
        let search = picker.search
        let gutter = picker.request.allowsMultiple ? RecordRow.markWidth : 0
        let layout = ColumnLayout(
            picker.measures, width: size.columns - Self.margin.leading - Self.margin.trailing - gutter,
            start: panes.firstColumn)
        VStack(alignment: .leading, spacing: 0) {
            if let message = search.phase.errorMessage {
                ContentUnavailableView(
                    "Cannot Search for This", systemImage: "exclamationmark.triangle", description: Text(message))
            } else if search.results.isEmpty {
                emptyState
            } else {
                if picker.hasColumns, size.rows > 1 { header(layout, indent: Self.margin.leading + gutter) }
                list(layout)
            }
        }
        .frame(size)
        .onChange(of: layout, initial: true) { panes.table.layout = layout }
        .onChange(of: size.rows, initial: true) { panes.table.rows = size.rows }
    }

    @ViewBuilder private var emptyState: some View {
        if picker.catalog?.table.isEmpty == false {
            if !picker.search.query.isEmpty { SearchStatusView(picker.search) }
        } else if !picker.isLoading {
            ContentUnavailableView("No Records", systemImage: "tray", description: Text("The input is empty."))
        } else if picker.progress == nil {
            Text("Waiting for input…").foregroundStyle(.secondary).frame(maxWidth: .infinity, maxHeight: .infinity)
        }
    }

    private func header(_ layout: ColumnLayout, indent: Int) -> some View {
        var line = StyledLine.spaces(indent)
        line += layout.line { StyledLine($0.name) }
        if !layout.hidden.isEmpty {
            line += StyledLine("+\(layout.hidden.count)›", style: .faint)
                .fitted(to: indent + layout.width - line.width, alignsRight: true)
        }
        return line.text().bold().lineLimit(1)
    }

    private func list(_ layout: ColumnLayout) -> some View {
        let (search, selected) = (picker.search, picker.selected?.id)
        let (query, marks) = (search.query, picker.request.allowsMultiple ? picker.marks : nil)
        return ScrollViewReader { proxy in
            List(selection: Binding(get: { selected }, set: { $0.map(picker.select) })) {
                ForEach(search.results) { hit in
                    RecordRow(
                        record: FoundRecord(hit: hit, query: query), layout: layout, isSelected: hit.id == selected,
                        isMarked: marks.map { $0[hit.item.id] != nil }
                    )
                    .equatable()
                    .onAppear { search.loadMore(near: hit) }
                }
            }
            .onChange(of: [search.totalCount, search.results.count, picker.cursor?.offset]) { picker.followCursor() }
            .onChange(of: picker.cursor?.offset) { if let selected { proxy.scrollTo(selected) } }
        }
    }
}

private struct RecordRow: View, Equatable {
    let record: FoundRecord
    let layout: ColumnLayout
    let isSelected: Bool
    /// `nil` where records cannot be marked.
    let isMarked: Bool?

    static let markWidth = 2

    var body: some View {
        let mark = Text(verbatim: isMarked.map { $0 ? "✓ " : "  " } ?? "").bold().foregroundStyle(.green)
        (mark + line.text(underlinesMatches: isSelected)).lineLimit(1)
    }

    private var line: StyledLine {
        // Colour codes count as characters here, and take no cells.
        let reach = 4 * max(layout.width, 1)
        let line = layout.line { StyledLine(record.highlight(in: $0), reach: reach) }
        guard record.hasWords, !line.glyphs.contains(where: { $0.style == .match }) else { return line }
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
    fileprivate func line(within limit: Int = .max, content: (Column) -> StyledLine) -> StyledLine {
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
