import SearchViews
import SearchableTables
import SwiftUI

/// The header and the matching records.
struct RecordTable: View {
    let picker: PickerModel
    let panes: Panes
    let size: Cells

    /// The cells that a list keeps for itself on each side of a row, and one to part the row from the list's `↓`.
    private static let margin = (leading: 3, trailing: 2)

    var body: some View {
        let search = picker.search
        let gutter = picker.request.allowsMultiple ? RecordRow.markWidth : 0
        let documents = picker.snippetColumns
        let layout = ColumnLayout(
            picker.measures.filter { !documents.contains($0.column) },
            width: size.columns - Self.margin.leading - Self.margin.trailing - gutter,
            start: panes.firstColumn)
        VStack(alignment: .leading, spacing: 0) {
            if let message = search.phase.errorMessage {
                ContentUnavailableView(
                    "Cannot Search for This", systemImage: "exclamationmark.triangle", description: Text(message))
            } else if search.results.isEmpty {
                emptyState
            } else {
                if picker.hasColumns, size.rows > 1 { header(layout, indent: Self.margin.leading + gutter) }
                list(layout, documents: documents)
            }
        }
        .frame(size)
        .onChange(of: layout, initial: true) { panes.table.layout = layout }
        .onChange(of: size.rows / (documents.isEmpty ? 1 : 2), initial: true) { panes.table.rows = $1 }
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
        let order = picker.sortedColumn
        let used = layout.slots.reduce(-ColumnLayout.gap) { $0 + $1.width + ColumnLayout.gap }
        return HStack(spacing: 0) {
            StyledLine.spaces(indent).text()
            ForEach(layout.slots, id: \.column.id) { slot in
                let isDescending = order?.column.id == slot.column.id ? order?.isDescending : nil
                Self.heading(of: slot, isDescending: isDescending, isFirst: slot == layout.slots.first).text()
                    .onTapGesture { picker.sort(by: slot.column) }
            }
            if !layout.hidden.isEmpty {
                StyledLine("+\(layout.hidden.count)›", style: .faint).fitted(to: layout.width - used, alignsRight: true)
                    .text()
            }
        }
        .bold()
        .lineLimit(1)
    }

    /// The name with the gap before it. The sign of the order takes what room there is, so that no column moves.
    private static func heading(of slot: ColumnLayout.Slot, isDescending: Bool?, isFirst: Bool) -> StyledLine {
        var (name, line) = (StyledLine(slot.column.name), StyledLine.spaces(isFirst ? 0 : ColumnLayout.gap))
        let alignsRight = slot.column.kind == .number
        guard let isDescending else {
            line += name.fitted(to: slot.width, alignsRight: alignsRight)
            return line
        }
        let sign = StyledLine(isDescending ? "▾" : "▴", style: .match)
        if !isFirst, alignsRight || name.width >= slot.width {
            var signed = sign
            signed += name.fitted(to: min(name.width, slot.width))
            return signed.fitted(to: slot.width + ColumnLayout.gap, alignsRight: true)
        }
        name = name.fitted(to: min(name.width, slot.width - 1))
        name += sign
        line += name.fitted(to: slot.width, alignsRight: alignsRight)
        return line
    }

    private func list(_ layout: ColumnLayout, documents: [Column]) -> some View {
        let (search, selected) = (picker.search, picker.selected?.id)
        let (query, marks) = (search.query, picker.request.allowsMultiple ? picker.marks : nil)
        let firstForgiven = picker.firstForgiven.map { search.results[$0].id }
        return ScrollViewReader { proxy in
            List(selection: Binding(get: { selected }, set: { $0.map(picker.select) })) {
                ForEach(search.results) { hit in
                    RecordRow(
                        record: FoundRecord(hit: hit, query: query), layout: layout, documents: documents,
                        isSelected: hit.id == selected,
                        isMarked: marks.map { $0[hit.item.id] != nil }, followsCloseMatches: hit.id == firstForgiven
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
