import SwiftUI

/// A library of colours in two columns, whose search results go where each platform expects them.
package struct ColorsView: View {
    package enum Layout {
        /// Phone and watch: one column at a time, with results in the first.
        case compact
        /// iPad: the field and its results are in the sidebar, and the chosen palette stays in sight.
        case resultsInSidebar
        /// Mac: the field is in the toolbar, and results take the large pane under it.
        case resultsInDetail
        /// TV: search has a tab of its own.
        case searchTab
    }

    private let layout: Layout
    @State private var selection: Palette.ID?
    @State private var text = ""

    package init(layout: Layout) { self.layout = layout }

    package var body: some View {
        if layout == .searchTab {
            TabView {
                Tab("Library", systemImage: "paintpalette") { library }
                Tab(role: .search) {
                    ColorResults(text: text)
                        .searchable(text: $text, prompt: Self.prompt)
                        .searchSuggestions { suggestions }
                }
            }
        } else {
            library
                .searchable(
                    text: $text, placement: layout == .resultsInSidebar ? .sidebar : .automatic, prompt: Self.prompt
                )
                .searchSuggestions { suggestions }
        }
    }

    private static let prompt = "Name, hue or hex"

    private var library: some View {
        NavigationSplitView {
            List(Palette.all, selection: $selection) { palette in
                NavigationLink(value: palette.id) { PaletteRow(palette: palette) }
            }
            .overlay {
                if !text.isEmpty, layout == .compact || layout == .resultsInSidebar { ColorResults(text: text) }
            }
            .navigationTitle("Colors")
        } detail: {
            if !text.isEmpty, layout == .resultsInDetail {
                ColorResults(text: text).navigationTitle("Results")
            } else if let palette = Palette.all.first(where: { $0.id == selection }) {
                PaletteView(palette: palette)
            } else {
                ContentUnavailableView("Choose a Palette", systemImage: "paintpalette")
            }
        }
        // A palette that is chosen must not stay hidden behind results.
        .onChange(of: selection) { if layout == .resultsInDetail { text = "" } }
    }

    /// One example of each thing that can be searched for. They make way for results at the first letter.
    @ViewBuilder private var suggestions: some View {
        if text.isEmpty {
            Section("Try") {
                example("coral", of: "a name")
                example("blue", of: "a hue")
                example("soft green", of: "a mood and a hue")
                example("#E3", of: "a hex code")
            }
        }
    }

    private func example(_ completion: String, of kind: String) -> some View {
        LabeledContent(completion, value: kind).searchCompletion(completion)
    }
}
