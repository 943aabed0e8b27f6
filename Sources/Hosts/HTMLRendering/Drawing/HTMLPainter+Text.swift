import Searching
import ViewHosting

extension HTMLPainter {
    func drawText(_ element: Element, _ block: TextBlock, in rect: HostRect, _ proposal: Proposal) {
        guard isInSight(rect) else { return }
        let layout = measurer.textLayout(of: element, block)
        var (lines, scale) = (layout.lines(for: proposal), 1.0)
        if block.minimumScaleFactor < 1, lines.count == 1, lines[0].isCut, let room = proposal.width {
            let ideal = Double(layout.size(for: .ideal).width)
            scale = min(1, max(block.minimumScaleFactor, Double(room) / (ideal + 1), 0.01))
            lines = layout.lines(for: Proposal(width: Int(Double(room) / scale), height: layout.lineHeight))
        }
        // The chrome's own texts stand for the window.
        if lines.contains(where: \.isCut), element.node !== layer.window.node { cutTexts.append(block.string) }
        write(lines, of: block, lineHeight: layout.lineHeight, scale: scale, in: rect).purpose = content(element)
        if case let string = block.string, !string.isEmpty { record(.text(string), in: rect, element: element) }
    }

    @discardableResult
    private func write(
        _ lines: [TextLayout.Line], of block: TextBlock, lineHeight: Int, scale: Double, in rect: HostRect
    ) -> Markup {
        let side =
            block.alignment == .center ? "center" : (block.alignment == .leading) == isMirrored ? "right" : "left"
        let styles = block.runs.map { css(for: $0.style, scale: scale, in: rect) }
        // Neighbours that look alike are written as one, so that a page can be searched for what it shows.
        func joins(_ first: Int, _ next: Int) -> Bool {
            first == next || (block.runs[first].isText && block.runs[next].isText && styles[first] == styles[next])
        }
        let isPlain =
            !styles.isEmpty && block.runs[0].isText && block.runs[0].style.background == nil
            && styles.indices.allSatisfy { joins(0, $0) }
        // With several runs, the box's own type must not make a line higher.
        let own =
            isPlain
            ? styles[0] : "font-size:\(decimal(block.runs.map { metrics.typeface($0.style).size }.max() ?? 0))px"
        let box = box(rect, "line-height:\(lineHeight)px;text-align:\(side);\(own)", ["class": "text"])
        for (number, line) in lines.enumerated() {
            if number > 0 { box.append(text: "\n") }
            var rest = line.glyphs
            while let index = rest.first?.run {
                var (text, units) = ("", 0)
                while let glyph = rest.first, joins(index, glyph.run) {
                    text.append(glyph.character)
                    units += glyph.width
                    rest.removeFirst()
                }
                let holder = isPlain ? box : box.append(Markup("span", [("style", styles[index])]))
                if block.runs[index].isText {
                    holder.append(text: text)
                    continue
                }
                let (run, width) = (block.runs[index], decimal(Double(units) / Double(Typeface.resolution) * scale))
                if run.isSymbol, text.hasPrefix("\u{FFFC}") {
                    let slot =
                        "display:inline-block;position:relative;vertical-align:top;width:\(width)px;height:\(lineHeight)px"
                    holder.append(Markup("span", [("style", slot)])).append(
                        drawing: svg(ofSymbol: run.string, run.style))
                } else if run.style.role == .redacted {
                    let bar =
                        "display:inline-block;width:\(width)px;height:.8em;border-radius:3px;background:currentColor;opacity:.3"
                    holder.append(Markup("span", [("style", bar)]))
                } else {
                    holder.append(text: text)
                }
            }
        }
        return box
    }

    /// A text with no colour of its own takes that of the box around it.
    func foreground(of style: TextStyle) -> Paint? {
        style.foreground
            ?? (style.role == .header || style.role == .footer
                ? .secondary : theme.following(style.appearance).scheme == theme.scheme ? nil : .primary)
    }

    private func css(for style: TextStyle, scale: Double, in rect: HostRect) -> String {
        var face = metrics.typeface(style)
        face.size *= scale
        let theme = theme.following(style.appearance)
        var css = face.css
        if let paint = foreground(of: style) {
            let blend = theme.image(paint, size: metrics.points(rect.size))
            css += blend.map { ";background:\($0);background-clip:text;color:#0000" } ?? ";color:\(theme.ink(paint))"
        }
        if let paint = style.background { css += ";background:\(theme.color(paint));border-radius:2px" }
        let marks =
            (style.isUnderlined == true ? ["underline"] : []) + (style.isStruckThrough == true ? ["line-through"] : [])
        if !marks.isEmpty { css += ";text-decoration:\(marks.joined(separator: " "))" }
        if let offset = style.baselineOffset { css += ";vertical-align:\(decimal(offset))px" }
        return css
    }

    func drawField(_ element: Element, _ input: TextInput, in rect: HostRect) {
        record(.field(input), in: rect, element: element)
        group(
            rect, input.isEnabled ? "" : "opacity:.4", ["role": "textbox", "aria-label": input.prompt], for: lastRegion
        ) {
            drawEditable(input, in: rect, hasFocus: input.node === stage.focus)
        }
    }

    /// Draws a field's text or its prompt, with the selection and the caret if it has focus.
    func drawEditable(_ input: TextInput, in rect: HostRect, hasFocus: Bool) {
        guard !isLive else {
            let side = input.alignment == .center ? "center" : input.alignment == .leading ? "start" : "end"
            let type =
                "line-height:\(metrics.typeface(input.style).lineHeight)px;\(css(for: input.style, scale: 1, in: rect))"
            box(rect, "text-align:\(side);\(type)", tag: input.isMultiline ? "textarea" : "input").purpose = .input(
                input)
            return
        }
        let block = metrics.block(for: input, hasFocus: hasFocus)
        let layout = metrics.layout(of: block)
        let lines = layout.lines(for: Proposal(width: rect.width - 2, height: rect.height))
        let area = rect.placing(HostSize(width: rect.width, height: lines.count * layout.lineHeight), .center)
        if hasFocus, !input.isMultiline, let line = lines.first {
            // A long text has lost its start, so places are counted from its end.
            let slack =
                block.alignment == .leading
                ? 0 : (rect.width - line.width / Typeface.resolution) / (block.alignment == .center ? 2 : 1)
            let x = { (offset: Int) in
                let before = input.text.isEmpty ? [] : line.glyphs.dropLast(input.text.count - offset)
                return area.x + slack + before.reduce(0) { $0 + $1.width } / Typeface.resolution
            }
            let (start, end) = (x(input.content.selection.lowerBound), x(input.content.selection.upperBound))
            let mark = HostRect(x: start, y: area.y, width: max(2, end - start), height: area.height)
            fill(mark, end > start ? Paint.accent.faded(0.25) : .accent, radius: 1)
        }
        write(lines, of: block, lineHeight: layout.lineHeight, scale: 1, in: area)
    }
}

extension TextRun {
    /// Whether it is shown as its characters, and not as an icon or a bar.
    fileprivate var isText: Bool { !isSymbol && style.role != .redacted }
}
