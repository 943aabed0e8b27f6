import SearchViews
import SearchableTables
import SwiftUI

/// The matching records: in aligned columns under a header, or two lines to a record where there is no room for that.
///
/// It has a row for every match, loaded or not, so that the scroll bar is true and can be dragged anywhere.
struct RecordGrid: View {
    let page: PageModel
    let hasColumns: Bool
    /// Runs when a row is clicked.
    let didSelect: () -> Void

    /// From the list's sides to its rows' content.
    private static let inset: CGFloat = 18
    /// How far beyond the rows in sight results are loaded.
    private static let lookAhead = 100
    /// Each costs a little at every key, and the selected record shows them all.
    private static let columnLimit = 40

    private var measures: [ColumnMeasure] { Array(picker.measures.prefix(Self.columnLimit)) }
    private var picker: PickerModel { page.picker }
    private var search: SearchModel<Record> { page.search }

    var body: some View {
        GeometryReader { room in
            if hasColumns, picker.hasColumns {
                let gutter = picker.request.allowsMultiple ? MarkSign.width + PageColumn.gap : 0
                let columns = PageColumn.all(for: measures, width: room.size.width - 2 * Self.inset - gutter)
                let width = columns.reduce(2 * Self.inset + gutter - PageColumn.gap) { $0 + $1.width + PageColumn.gap }
                ScrollView(.horizontal) {
                    VStack(alignment: .leading, spacing: 0) {
                        header(columns).padding(.leading, Self.inset + gutter).padding(.vertical, 7)
                        Divider()
                        list { ColumnsRow(record: $0, columns: columns, isSelected: $1) }
                    }
                    .frame(width: max(width, room.size.width), height: room.size.height)
                }
            } else {
                list {
                    SummaryRow(record: $0, columns: measures, width: room.size.width - 2 * Self.inset, isSelected: $1)
                }
            }
        }
        .overlay { status }
    }

    @ViewBuilder private var status: some View {
        if let message = search.phase.errorMessage {
            ContentUnavailableView(
                "Cannot Search for This", systemImage: "exclamationmark.triangle", description: Text(message))
        } else if picker.catalog?.table.isEmpty == false {
            if !search.query.isEmpty { SearchStatusView(search) }
        } else if !picker.isLoading {
            ContentUnavailableView("No Records", systemImage: "tray", description: Text("The input is empty."))
        } else if picker.progress == nil {
            Text("Waiting for input…").foregroundStyle(.secondary)
        }
    }

    private func header(_ columns: [PageColumn]) -> some View {
        HStack(spacing: PageColumn.gap) {
            ForEach(columns) { place in
                let isDescending = picker.sortedColumn.flatMap { $0.column.id == place.id ? $0.isDescending : nil }
                Button {
                    picker.sort(by: place.column)
                } label: {
                    (StyledLine(place.column.name).text() + Text(verbatim: isDescending.map { $0 ? " ↓" : " ↑" } ?? ""))
                        .frame(width: place.width, alignment: place.alignment)
                }
                .buttonStyle(.plain)
                .accessibilityLabel(Text(verbatim: "Sort by \(place.column.name)"))
                .accessibilityValue(
                    Text(verbatim: isDescending == true ? "descending" : "ascending"), isEnabled: isDescending != nil)
            }
        }
        .bold()
        .lineLimit(1)
    }

    private func list(row: @escaping (FoundRecord, _ isSelected: Bool) -> some View) -> some View {
        let (results, query, selected) = (search.results, search.query, page.selection)
        let count = search.phase.error == nil ? results.totalCount : 0
        let selection = Binding(
            get: { selected },
            set: { offset in
                page.selection = offset
                didSelect()
            })
        return ScrollViewReader { proxy in
            List(0..<count, id: \.self, selection: selection) { offset in
                HStack(spacing: PageColumn.gap) {
                    if offset < results.count {
                        let hit = results[offset]
                        if picker.request.allowsMultiple { MarkSign(isMarked: picker.marks[hit.item.id] != nil) }
                        row(FoundRecord(hit: hit, query: query), offset == selected).italic(hit.isForgiven)
                    } else {
                        Text("…").foregroundStyle(.secondary)
                    }
                }
                .overlay(alignment: .leading) {
                    if offset < results.count, results[offset].isForgiven { ForgivenSign() }
                }
                .onChange(of: search.phase == .results && offset + Self.lookAhead > results.count, initial: true) {
                    if $1 { search.loadMore(upTo: offset + Self.lookAhead) }
                }
            }
            .listStyle(.plain)
            .accessibilityLabel("Records")
            .accessibilityHint(
                Text(verbatim: search.phase.errorMessage ?? (count == 1 ? "1 result" : "\(count) results"))
            )
            .onChange(of: picker.entry) { if count > 0 { proxy.scrollTo(0) } }
        }
    }
}

/// Stands in the margin of a row that matches only with a typo or the like.
private struct ForgivenSign: View {
    var body: some View {
        Text(verbatim: "≈").font(.caption).offset(x: -8).accessibilityLabel("Similar match")
            .help("Similar match")
    }
}

private struct MarkSign: View {
    let isMarked: Bool

    static let width: CGFloat = 14

    var body: some View { Text(verbatim: isMarked ? "✓" : "").bold().frame(width: Self.width) }
}
