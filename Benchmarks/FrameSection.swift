import SearchViews
import SwiftUI

/// The time from a key to the bytes for the terminal, in an 80×24 window.
struct FrameSection: BenchmarkSection {
    let needsQueries = true

    /// A list of every name, of which a key changes all that are in sight. It measures drawing alone.
    private struct WholeList: View {
        let names: [String]
        @State private var text = ""

        var body: some View {
            List(names.indices.dropFirst(text.count * 100), id: \.self) { Text(names[$0]) }
                .searchable(text: $text)
        }
    }

    func run(on corpora: [Corpus]) async throws -> [ResultTable] {
        var (searching, drawing) = ([[Double]](), [[Double]]())
        for corpus in corpora {
            let model = SearchModel(SearchIndex(corpus.names))
            let screen = SearchResultsList(model) { Text($0) }.searchable(model)
            searching.append(
                await keystrokeTimes(in: screen, typing: corpus.queries) { _ = try? await model.currentResults() })
            drawing.append(await keystrokeTimes(in: WholeList(names: corpus.names), typing: corpus.queries) {})
        }
        var table = ResultTable(header: ["Keystroke to frame"] + corpora.map(\.title))
        table.add("Searching and drawing, median", searching.map(\.median), unit: " ms")
        table.add("Searching and drawing, worst", searching.map { $0.max() ?? 0 }, unit: " ms")
        table.add("Drawing a list of every item, median", drawing.map(\.median), unit: " ms")
        table.add("Drawing, against the first column", drawing.map { $0.median / drawing[0].median }, unit: "×")
        return [table]
    }
}
