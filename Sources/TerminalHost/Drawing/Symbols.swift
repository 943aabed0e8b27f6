/// Glyphs for SF Symbols.
enum Symbols {
    static func glyph(for name: String) -> String { table[name] ?? "•" }

    private static let table = [
        "chevron.right": "›", "chevron.left": "‹", "chevron.down": "▾", "chevron.up": "▴", "checkmark": "✓",
        "xmark": "✕", "plus": "+", "minus": "−", "magnifyingglass": "⚲", "photo": "▨", "exclamationmark.triangle": "!",
    ]
}
