import Searching
import ViewHosting

/// Sizes in whole points, on one device.
@MainActor final class PointMetrics: Metrics {
    let device: Device
    /// That of the screen as a whole, for whatever has none of its own.
    let appearance: Appearance
    /// The list whose rows are being measured or drawn.
    private(set) var list: ListForm?

    let unit = CGSize(width: 1, height: 1)
    let defaultSpacing = CGSize(width: 8, height: 8)
    let idealShape = HostSize(width: 10, height: 10)
    let framesAreElastic = false
    let pinsSectionEdges = true

    /// The size of a picture that is not there to measure.
    private static let placeholderSize = HostSize(width: 40, height: 40)

    init(_ device: Device, _ appearance: Appearance) { (self.device, self.appearance) = (device, appearance) }

    func inside<Result>(_ form: ListForm, _ work: () -> Result) -> Result {
        let outer = exchange(&list, with: form)
        defer { list = outer }
        return work()
    }

    func typeface(_ style: TextStyle) -> Typeface { Typeface(style, on: device, appearance: appearance, in: list) }

    func length(_ points: CGFloat, _ axis: Axis) -> Int { max(points > 0 ? 1 : 0, position(points, axis)) }
    func gap(_ points: CGFloat, _ axis: Axis) -> Int { position(points, axis) }
    func spacerLength(_ axis: Axis) -> Int { 0 }

    /// Lines of text bring their own leading, and a spacer makes up one gap with both its sides.
    func spacing(_ axis: Axis, between first: Element, and second: Element) -> Int {
        if case .image(_, let style) = second.kind, style.role == .disclosure, list?.showsChevrons == false { return 0 }
        if first.isSpacer || second.isSpacer { return 4 }
        return axis == .vertical && first.isText && second.isText ? 2 : device.family == .tv ? 16 : 8
    }

    func layout(of block: TextBlock) -> TextLayout {
        let faces = block.runs.map { typeface($0.style) }
        let limit = TextLayout.glyphLimit(of: block) ?? .max
        var glyphs: [TextLayout.Glyph] = []
        glyphs.reserveCapacity(TextLayout.likelyGlyphCount(of: block))
        for (index, run) in block.runs.enumerated() {
            guard !run.isSymbol else {
                let width = size(ofSymbol: run.string, run.style).width * Typeface.resolution
                glyphs.append(.init(character: "\u{FFFC}", width: width, run: index))
                continue
            }
            let face = faces[index]
            for given in run.string {
                if glyphs.count >= limit { break }
                let character = given == "\t" ? " " : given
                let width = character.isNewline ? -1 : face.width(of: character)
                glyphs.append(.init(character: character, width: width, run: index))
            }
        }
        let largest = faces.max { $0.size < $1.size } ?? typeface(TextStyle())
        return TextLayout(
            block, glyphs: glyphs, lineHeight: largest.lineHeight + max(0, position(block.lineSpacing, .vertical)),
            ellipsisWidth: largest.width(of: "…"), resolution: Typeface.resolution)
    }

    /// The faces here have about a fifth of a line below their baseline.
    func descent(ofLine height: Int) -> Int? { Int((Double(height) * 0.22).rounded()) }

    /// The side of the square that a symbol is drawn in.
    func iconSide(_ style: TextStyle) -> CGFloat {
        typeface(style).size * (style.imageScale == .small ? 1 : style.imageScale == .large ? 1.6 : 1.28)
    }

    func size(ofSymbol name: String, _ style: TextStyle) -> HostSize {
        let side = iconSide(style)
        let height = max(typeface(style).lineHeight, Int(side * 0.9))
        return HostSize(width: Int((side * (name.hasPrefix("chevron") ? 0.6 : 1)).rounded()), height: height)
    }

    func size(of image: Image, _ style: TextStyle, _ proposal: Proposal) -> HostSize {
        let own: HostSize =
            switch image.source {
            case .symbol where style.role == .disclosure && list?.showsChevrons == false: .zero
            case .symbol where image.resizing != nil: HostSize(width: 20, height: 20)
            case .symbol(let name): size(ofSymbol: name, style)
            case .asset(_, let file, _): file.map { units($0.size) } ?? Self.placeholderSize
            }
        guard image.resizing != nil else { return own }
        return HostSize(width: proposal.width ?? own.width, height: proposal.height ?? own.height)
    }

    /// What a field shows: its text, or else its prompt.
    func block(for input: TextInput, hasFocus: Bool = false) -> TextBlock {
        let prompt = TextRun(input.prompt, style: TextStyle(foreground: .neutral(.tertiary)).inheriting(input.style))
        var block = TextBlock(runs: [input.text.isEmpty ? prompt : TextRun(input.shownText, style: input.style)])
        (block.lineLimit, block.alignment) = (input.isMultiline ? nil : 1, input.alignment)
        block.truncation = hasFocus && !input.text.isEmpty ? .head : .tail
        return block
    }

    func size(of input: TextInput, _ proposal: Proposal) -> HostSize {
        let text = layout(of: block(for: input)).size(for: proposal)
        return HostSize(width: proposal.width ?? max(text.width + 2, 100), height: text.height)
    }

    func size(ofMenu list: ListContent, _ proposal: Proposal, _ measurer: Measurer) -> HostSize {
        let form = ListForm(list, on: device)
        let limit = HostSize(
            width: min(proposal.width ?? .max, measurer.window.width),
            height: min(proposal.height ?? .max, measurer.window.height))
        let least = device.pick(phone: 250, desktop: 140, watch: 180, tv: 500)
        return inside(form) { form.size(of: list, within: limit, leastWidth: least, measurer) }
    }

    func insets(of border: Border) -> HostInsets {
        if border.kind == .field { return HostInsets(x: device.scaled(8), y: device.scaled(6)) }
        let (x, y) = border.look.size >= .large ? (20, 15) : border.look.size <= .small ? (10, 5) : (12, 7)
        return HostInsets(x: device.scaled(border.look.borderShape == .circle ? y : x), y: device.scaled(y))
    }
}

extension Element {
    fileprivate var isSpacer: Bool { if case .spacer = kind { true } else { false } }

    /// Whether it is text and nothing else, however it is stacked.
    fileprivate var isText: Bool {
        switch kind {
        case .text, .spacer: true
        case .stack(_, let children): !children.isEmpty && children.allSatisfy(\.isText)
        case .effect(_, let child), .fixedSize(_, _, let child): child.isText
        default: false
        }
    }
}
