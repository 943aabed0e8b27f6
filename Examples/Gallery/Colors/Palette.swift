import SearchEngine
import SwiftUI

struct NamedColor: Identifiable {
    let name: String
    let rgb: Int
    let hue: String
    let mood: String

    var id: String { name }
    var hex: String { String(format: "#%06X", rgb) }

    var color: Color {
        Color(red: Double(rgb >> 16) / 255, green: Double(rgb >> 8 & 0xFF) / 255, blue: Double(rgb & 0xFF) / 255)
    }

    static let index = SearchIndex(Palette.all.flatMap(\.colors)) {
        $0.text("name", \.name, weight: 2)
        $0.text("hue", \.hue)
        $0.text("mood", \.mood)
        $0.text("hex", \.hex)
    }
}

struct Palette: Identifiable {
    let name: String
    let colors: [NamedColor]

    var id: String { name }
}

extension Palette {
    static let all = [
        Palette(
            name: "Coast",
            colors: [
                NamedColor(name: "Lagoon", rgb: 0x1FA3A3, hue: "green", mood: "cool"),
                NamedColor(name: "Deep Water", rgb: 0x1B4F8C, hue: "blue", mood: "cool"),
                NamedColor(name: "Sea Glass", rgb: 0x8FD1BE, hue: "green", mood: "soft"),
                NamedColor(name: "Dune", rgb: 0xD9BF8C, hue: "yellow", mood: "soft"),
                NamedColor(name: "Coral", rgb: 0xF2705B, hue: "red", mood: "warm"),
            ]),
        Palette(
            name: "Forest",
            colors: [
                NamedColor(name: "Moss", rgb: 0x6B8E3D, hue: "green", mood: "soft"),
                NamedColor(name: "Pine", rgb: 0x24593F, hue: "green", mood: "cool"),
                NamedColor(name: "Bark", rgb: 0x70503A, hue: "brown", mood: "warm"),
                NamedColor(name: "Chanterelle", rgb: 0xE8A830, hue: "yellow", mood: "warm"),
                NamedColor(name: "Bluebell", rgb: 0x7C83D9, hue: "blue", mood: "soft"),
            ]),
        Palette(
            name: "Market",
            colors: [
                NamedColor(name: "Chili", rgb: 0xD12B26, hue: "red", mood: "vivid"),
                NamedColor(name: "Saffron", rgb: 0xF5B921, hue: "yellow", mood: "vivid"),
                NamedColor(name: "Açaí", rgb: 0x5E2B6B, hue: "purple", mood: "cool"),
                NamedColor(name: "Lime", rgb: 0x8CCB2E, hue: "green", mood: "vivid"),
                NamedColor(name: "Café Crème", rgb: 0xB98E66, hue: "brown", mood: "soft"),
            ]),
        Palette(
            name: "Sunset",
            colors: [
                NamedColor(name: "Ember", rgb: 0xE3541C, hue: "orange", mood: "warm"),
                NamedColor(name: "Apricot", rgb: 0xF7AC70, hue: "orange", mood: "soft"),
                NamedColor(name: "Rose", rgb: 0xE0608A, hue: "red", mood: "warm"),
                NamedColor(name: "Dusk", rgb: 0x7A5CA8, hue: "purple", mood: "cool"),
                NamedColor(name: "Midnight", rgb: 0x2A3370, hue: "blue", mood: "cool"),
            ]),
    ]
}
