import Searching

/// A text's characters with their widths, and its lines for a given width.
package struct TextLayout {
    package struct Glyph {
        package let character: Character
        /// In fractions of the host's unit, as `resolution` says. -1 for a line break.
        package let width: Int
        /// Which run it came from.
        package let run: Int

        @inlinable package init(character: Character, width: Int, run: Int) {
            (self.character, self.width, self.run) = (character, width, run)
        }
    }

    package struct Line {
        package var glyphs: ArraySlice<Glyph>
        package var width: Int
        /// Whether an ellipsis stands for some of the text.
        package var isCut = false
    }

    package let lineHeight: Int
    private let block: TextBlock
    private let glyphs: [Glyph]
    /// `nil` if there is a line break.
    private let unbrokenWidth: Int?
    private let ellipsisWidth: Int
    private let resolution: Int

    /// No window shows more of one line than this, so a huge record costs no more than a long one.
    private static let lineLengthLimit = 1_000

    /// The most glyphs of a block that can be in sight, or `nil` if any of them may be.
    package static func glyphLimit(of block: TextBlock) -> Int? {
        block.truncation == .tail ? block.lineLimit.map { min(max($0, 1), 1_000) * lineLengthLimit } : nil
    }

    /// Room enough for the glyphs of a block, unless it is long.
    package static func likelyGlyphCount(of block: TextBlock) -> Int {
        min(block.runs.reduce(0) { $0 + $1.string.utf8.count }, lineLengthLimit)
    }

    /// - Parameter resolution: How many of the glyphs' units make one of the host's.
    package init(_ block: TextBlock, glyphs: [Glyph], lineHeight: Int, ellipsisWidth: Int, resolution: Int) {
        (self.block, self.glyphs, self.lineHeight) = (block, glyphs, max(1, lineHeight))
        (self.ellipsisWidth, self.resolution) = (ellipsisWidth, resolution)
        unbrokenWidth = glyphs.contains { $0.width < 0 } ? nil : glyphs.reduce(0) { $0 + $1.width }
    }

    package func size(for proposal: Proposal) -> HostSize {
        if let width = widthOnOneLine(for: proposal) {
            return HostSize(width: (width + resolution - 1) / resolution, height: lineHeight)
        }
        let lines = lines(for: proposal)
        let width = lines.reduce(0) { max($0, $1.width) }
        return HostSize(width: (width + resolution - 1) / resolution, height: lines.count * lineHeight)
    }

    /// The text wrapped at spaces, with an ellipsis where it had to be cut.
    package func lines(for proposal: Proposal) -> [Line] {
        if let width = widthOnOneLine(for: proposal) { return [Line(glyphs: glyphs[...], width: width)] }
        let width = (proposal.width ?? Proposal.unbounded) * resolution
        let limit = max(1, min(block.lineLimit ?? .max, proposal.height.map { $0 / lineHeight } ?? .max))
        guard width > 0 else { return [Line(glyphs: [], width: 0)] }
        var lines: [Line] = []
        var rest = glyphs[...]
        repeat {
            lines.append(
                lines.count + 1 == limit ? truncated(exchange(&rest, with: []), to: width) : wrap(&rest, at: width))
        } while !rest.isEmpty
        return lines
    }

    /// The width of a text that needs neither wrapping nor cutting, as most do not.
    private func widthOnOneLine(for proposal: Proposal) -> Int? {
        guard let unbrokenWidth, unbrokenWidth > 0 else { return nil }
        return unbrokenWidth <= (proposal.width ?? Proposal.unbounded) * resolution ? unbrokenWidth : nil
    }

    private func wrap(_ rest: inout ArraySlice<Glyph>, at width: Int) -> Line {
        var (end, used) = (rest.startIndex, 0)
        var lastSpace: (index: Int, used: Int)?
        while end < rest.endIndex, glyphs[end].width >= 0 {
            if glyphs[end].character == " ", used > 0 { lastSpace = (end, used) }
            if used + glyphs[end].width > width, used > 0 {
                defer { rest = rest[(lastSpace.map { $0.index + 1 } ?? end)...] }
                return Line(glyphs: rest[..<(lastSpace?.index ?? end)], width: lastSpace?.used ?? used)
            }
            used += glyphs[end].width
            end += 1
        }
        defer { rest = rest[min(end + 1, rest.endIndex)...] }
        return Line(glyphs: rest[..<end], width: used)
    }

    private func truncated(_ rest: ArraySlice<Glyph>, to width: Int) -> Line {
        var (end, used) = (rest.startIndex, 0)
        while end < rest.endIndex, glyphs[end].width >= 0, used <= width {
            used += glyphs[end].width
            end += 1
        }
        if end == rest.endIndex, used <= width { return Line(glyphs: rest, width: used) }

        let line = block.truncation == .tail ? rest[..<end] : rest.prefix { $0.width >= 0 }
        let room = width - ellipsisWidth
        let headRoom = block.truncation == .tail || used <= room ? room : block.truncation == .head ? 0 : (room + 1) / 2
        let head = fitting(line, in: headRoom)
        let tail = fitting(line.dropFirst(head.count).reversed(), in: room - headRoom).reversed()
        let run = (head.last ?? rest[rest.startIndex]).run
        let all = head + [Glyph(character: "…", width: ellipsisWidth, run: run)] + tail
        return Line(glyphs: all[...], width: all.reduce(0) { $0 + $1.width }, isCut: true)
    }

    private func fitting(_ glyphs: some Sequence<Glyph>, in room: Int) -> [Glyph] {
        var used = 0
        return glyphs.prefix {
            used += $0.width
            return used <= room
        }
    }
}
