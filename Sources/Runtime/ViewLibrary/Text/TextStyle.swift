/// How text looks. A `nil` is left to the surroundings, and in the end to the host.
package struct TextStyle: Hashable, Sendable {
    /// A place where the platform has a look of its own for text.
    package enum Role: Hashable, Sendable {
        case header, prominentHeader, footer, redacted
        /// The chevron at the end of a row that leads to another screen.
        case disclosure
    }

    package var foreground: Paint?
    package var background: Paint?
    package var font: Font?
    /// This and what follows win over the font, in whichever order they were given.
    package var weight: Font.Weight?
    package var design: Font.Design?
    package var width: Font.Width?
    package var isItalic: Bool?
    package var isUnderlined: Bool?
    package var isStruckThrough: Bool?
    package var isSecondaryScale: Bool?
    package var role: Role?
    package var imageScale: Image.Scale?
    package var symbolVariant: SymbolVariants?
    package var appearance: Appearance?
    package var tracking: Float?
    package var baselineOffset: Float?

    package init(foreground: Paint? = nil, font: Font? = nil, weight: Font.Weight? = nil, role: Role? = nil) {
        (self.foreground, self.font, self.weight, self.role) = (foreground, font, weight, role)
    }

    package init(_ change: (inout TextStyle) -> Void) { change(&self) }

    /// This style, with what it leaves open taken from `outer`.
    package func inheriting(_ outer: TextStyle) -> TextStyle {
        var style = outer
        if let foreground { style.foreground = foreground }
        if let background { style.background = background }
        if let font { style.font = font }
        style.weight = weight ?? outer.weight
        style.design = design ?? outer.design
        style.width = width ?? outer.width
        style.isItalic = isItalic ?? outer.isItalic
        style.isUnderlined = isUnderlined ?? outer.isUnderlined
        style.isStruckThrough = isStruckThrough ?? outer.isStruckThrough
        style.isSecondaryScale = isSecondaryScale ?? outer.isSecondaryScale
        style.role = role ?? outer.role
        style.imageScale = imageScale ?? outer.imageScale
        style.symbolVariant = symbolVariant ?? outer.symbolVariant
        style.appearance = appearance ?? outer.appearance
        style.tracking = tracking ?? outer.tracking
        style.baselineOffset = baselineOffset ?? outer.baselineOffset
        return style
    }
}

/// A stretch of text, or one inline icon, in one style.
package struct TextRun: Hashable, Sendable {
    package var string: String
    package var style: TextStyle
    /// Whether `string` is the name of a symbol.
    package var isSymbol: Bool

    package init(_ string: String, style: TextStyle = TextStyle(), isSymbol: Bool = false) {
        (self.string, self.style, self.isSymbol) = (string, style, isSymbol)
    }
}

package struct TextBlock {
    package var runs: [TextRun]
    package var lineLimit: Int?
    package var alignment = TextAlignment.leading
    package var truncation = Text.TruncationMode.tail
    package var lineSpacing: CGFloat = 0
    /// How far the type may shrink before the text is cut.
    package var minimumScaleFactor: CGFloat = 1

    package init(runs: [TextRun]) { self.runs = runs }

    package var string: String { runs.plainString }
}

extension [TextRun] {
    /// The text without its icons.
    package var plainString: String {
        if count == 1, !self[0].isSymbol { return self[0].string }
        var (words, hasSymbol) = ("", false)
        for index in indices {
            if self[index].isSymbol { hasSymbol = true } else { words += self[index].string }
        }
        return hasSymbol ? words.trimmingCharacters(in: .whitespaces) : words
    }
}
