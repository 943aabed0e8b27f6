import Searching

/// A text style with every choice made.
struct Typeface: Equatable {
    var size: CGFloat
    let isBold: Bool
    let isItalic: Bool
    let design: Font.Design
    let hasSmallCaps: Bool
    let isUppercase: Bool
    /// Extra points after each character.
    let tracking: CGFloat
    private let leading: CGFloat

    /// Widths are counted in this many parts of a point.
    static let resolution = 64
    private static let stretches: [Font.Width: CGFloat] = [.compressed: -0.07, .condensed: -0.04, .expanded: 0.07]

    /// - Parameter list: The list that the text is in, which decides the look of a header or a footer.
    init(_ style: TextStyle, on device: Device, appearance: Appearance, in list: ListForm?) {
        let usual = style.font == nil ? style.role.flatMap { list?.font(for: $0) } : nil
        let font = style.font ?? usual?.font ?? .body
        let growth = font.style.map { (style.appearance ?? appearance).typeSize.scale(of: $0) } ?? 1
        let points = (font.size ?? device.size(of: font.style ?? .body)) * (device.hasDynamicType ? growth : 1)
        size = points > 0 ? (min(points, 1_000) * (style.isSecondaryScale == true ? 0.8 : 1) * 2).rounded() / 2 : 1
        isBold = (style.weight ?? font.chosenWeight)?.isBold ?? (font.style == .headline && font.size == nil)
        isItalic = style.isItalic ?? font.isItalic
        design = style.design ?? font.design ?? .default
        (hasSmallCaps, isUppercase) = (font.hasSmallCaps, usual?.isUppercase == true)
        // There is one width of face, so the others are had by moving the letters.
        let stretch = (style.width ?? font.chosenWidth).flatMap { Self.stretches[$0] } ?? 0
        let extra = CGFloat(style.tracking ?? 0) + size * stretch
        tracking = extra.isFinite ? min(max(extra, -size / 4), 1_000) : 0
        leading = font.chosenLeading == .tight ? 1.1 : font.chosenLeading == .loose ? 1.35 : 1.2
    }

    var lineHeight: Int { Int((size * leading).rounded(.up)) }

    func width(of character: Character) -> Int {
        var thousandths =
            isUppercase || hasSmallCaps
            ? character.uppercased().reduce(0) { $0 + Advances.width(of: $1, isBold: isBold) }
            : Advances.width(of: character, isBold: isBold)
        if design == .monospaced, thousandths < 1_000 || character.isASCII { thousandths = Advances.monospaced }
        if hasSmallCaps, character.isLowercase { thousandths = thousandths * 7 / 10 }
        return max(0, Int(((CGFloat(thousandths) * size / 1_000 + tracking) * CGFloat(Self.resolution)).rounded(.up)))
    }

    var css: String {
        var css = "font-size:\(decimal(size))px"
        if isBold { css += ";font-weight:700" }
        if isItalic { css += ";font-style:italic" }
        if design == .serif { css += ";font-family:'Times New Roman','Liberation Serif',serif" }
        if design == .monospaced { css += ";font-family:Menlo,'Liberation Mono','Courier New',monospace" }
        if hasSmallCaps { css += ";font-variant:small-caps" }
        if isUppercase { css += ";text-transform:uppercase" }
        if tracking != 0 { css += ";letter-spacing:\(decimal(tracking))px" }
        return css
    }
}
