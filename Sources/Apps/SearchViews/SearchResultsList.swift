import SearchEngine
import SwiftUI

/// A list of a model's results, which loads more as it scrolls.
///
///     SearchResultsList(model) { hit in
///         NavigationLink(value: hit.item) { Text(hit, field: "name") }
///     }
///     .searchable(model)
///
/// A new query starts at the top. With no results it shows a ``SearchStatusView``. If a search fails while there are
/// results from before, they stay, with the error and a Retry button under them.
public struct SearchResultsList<Item: Sendable, Row: View>: View {
    private let model: SearchModel<Item>
    private let selection: Binding<SearchID?>?
    private let row: (SearchHit<Item>) -> Row

    /// Creates a list with a `row` for each hit.
    ///
    /// - Parameters:
    ///   - model: The model whose results, progress and failures the list shows.
    ///   - selection: The `id` of the selected hit, for a list whose rows can be selected.
    ///   - row: Is called only for the hits in sight.
    public init(
        _ model: SearchModel<Item>, selection: Binding<SearchID?>? = nil,
        @ViewBuilder row: @escaping (SearchHit<Item>) -> Row
    ) {
        self.model = model
        self.selection = selection
        self.row = row
    }

    public var body: some View {
        ScrollViewReader { proxy in
            List(selection: selection) {
                ForEach(model.results) { hit in row(hit).onAppear { model.loadMore(near: hit) } }
            }
            .accessibilityHint(Text(verbatim: model.totalCount == 1 ? "1 result" : "\(model.totalCount) results"))
            .onChange(of: model.query) { if let best = model.results.first { proxy.scrollTo(best.id, anchor: .top) } }
        }
        .overlay { SearchStatusView(model) }
        .safeAreaInset(edge: .bottom, spacing: 0) { SearchNotice(model: model) }
    }
}
