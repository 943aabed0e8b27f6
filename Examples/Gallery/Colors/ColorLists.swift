import SearchViews
import SwiftUI

struct PaletteRow: View {
    let palette: Palette

    var body: some View {
        HStack {
            Text(palette.name)
            Spacer()
            HStack(spacing: 0) { ForEach(palette.colors) { Swatch(color: $0.color, width: 16) } }
        }
    }
}

struct PaletteView: View {
    let palette: Palette

    var body: some View {
        List(palette.colors) { ColorRow(color: $0, query: SearchQuery()) }
            .navigationTitle(palette.name)
    }
}

struct ColorResults: View {
    let text: String

    var body: some View {
        let query = SearchQuery(text)
        let colors = NamedColor.index.search(query).items
        List(colors) { ColorRow(color: $0, query: query) }
            .overlay { if colors.isEmpty { ContentUnavailableView.search(text: text) } }
    }
}

private struct ColorRow: View {
    let color: NamedColor
    let query: SearchQuery

    var body: some View {
        HStack {
            Swatch(color: color.color, width: 32, height: 44)
            VStack(alignment: .leading) {
                Text(query.highlight(color.name))
                Text(query.highlight("\(color.hex) \(color.mood) \(color.hue)")).foregroundStyle(.secondary)
            }
        }
    }
}

private struct Swatch: View {
    let color: Color
    let width: CGFloat
    var height: CGFloat = 22

    var body: some View { Rectangle().fill(color).frame(width: width, height: height) }
}
