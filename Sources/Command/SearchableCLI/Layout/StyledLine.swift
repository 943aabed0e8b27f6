import SearchEngine
import SwiftUI
import TerminalIO

/// Text on its way into a fixed number of cells, which remembers what matched however it is cut.
struct StyledLine: Equatable {
    enum Style {
        case plain, match, faint
    }

    struct Glyph: Equatable {
        let character: Character
        let style: Style

        var width: Int { character.cellWidth }
    }

    private(set) var glyphs: [Glyph] = []

    private static let ellipsis = Glyph(character: "…", style: .faint)
    private static let narrowestWithHead = 24

    init(_ glyphs: some Sequence<Glyph>) { self.glyphs = Array(glyphs) }

    init() {}

    /// The line with all but its matches faint.
    var faint: StyledLine {
        StyledLine(glyphs.map { Glyph(character: $0.character, style: $0.style == .match ? .match : .faint) })
    }

    init(_ text: some StringProtocol, style: Style = .plain) {
        glyphs = String(text).displaySafe.map { Glyph(character: $0, style: style) }
    }

    /// - Parameter reach: How many characters to keep before the first match and from it on. A few at each end are kept too.
    init(_ highlight: SearchHighlight, reach: Int) {
        let text = highlight.text
        let anchor = highlight.ranges.first?.lowerBound ?? text.startIndex
        var position = text.index(anchor, offsetBy: -reach, limitedBy: text.startIndex) ?? text.startIndex
        let end = text.index(anchor, offsetBy: reach, limitedBy: text.endIndex) ?? text.endIndex
        if position > text.startIndex {
            self += StyledLine(text[..<position].prefix(reach / 4))
            if text[..<position].dropFirst(reach / 4).first != nil { glyphs.append(Self.ellipsis) }
        }
        for range in highlight.ranges where range.lowerBound < end {
            self += StyledLine(text[position..<range.lowerBound])
            position = min(range.upperBound, end)
            self += StyledLine(text[range.lowerBound..<position], style: .match)
        }
        self += StyledLine(text[position..<end])
        guard end < text.endIndex else { return }
        let tail = text[end...].suffix(reach / 4)
        if tail.startIndex > end { glyphs.append(Self.ellipsis) }
        self += StyledLine(tail)
    }

    static func += (line: inout StyledLine, more: StyledLine) { line.glyphs += more.glyphs }

    static func spaces(_ count: Int) -> StyledLine { StyledLine(String(repeating: " ", count: max(0, count))) }

    var width: Int { glyphs.reduce(0) { $0 + $1.width } }

    /// Exactly `width` cells on one line. What is cut is never the very start, the first match or a path's last name.
    func fitted(to width: Int, alignsRight: Bool = false) -> StyledLine {
        var line = StyledLine(glyphs.map { $0.character.isNewline ? Glyph(character: "↵", style: .faint) : $0 })
        line = line.withoutMiddle(in: width)
        if line.width > width {
            line.glyphs = line.glyphs.prefix(fitting: width - 1) + (width > 0 ? [Self.ellipsis] : [])
        }
        let padding = Self.spaces(width - line.width).glyphs
        return StyledLine(alignsRight ? padding + line.glyphs : line.glyphs + padding)
    }

    /// Lines of at most `width` cells, broken at line breaks and, where there is one, after a space.
    func wrapped(to width: Int) -> [StyledLine] {
        glyphs.split(omittingEmptySubsequences: false) { $0.character.isNewline }.flatMap { paragraph in
            var (rest, lines) = (paragraph, [StyledLine]())
            repeat {
                var line = rest.prefix(max(1, rest.prefix(fitting: width).count))
                if line.count < rest.count, let space = line.lastIndex(where: { $0.character == " " }) {
                    line = line[...space]
                }
                lines.append(StyledLine(line))
                rest = rest.dropFirst(line.count)
            } while !rest.isEmpty
            return lines
        }
    }

    /// - Parameter underlinesMatches: For a selected row, whose own colour hides that of a match.
    func text(underlinesMatches: Bool = false) -> Text {
        var (rest, whole) = (glyphs[...], Text(verbatim: ""))
        while let style = rest.first?.style {
            let run = rest.prefix { $0.style == style }
            let part = Text(verbatim: String(run.map(\.character)))
            switch style {
            case .plain: whole = whole + part
            case .match: whole = whole + part.bold().foregroundStyle(Color.accentColor).underline(underlinesMatches)
            case .faint: whole = whole + part.foregroundStyle(.secondary)
            }
            rest = rest[run.endIndex...]
        }
        return whole
    }

    /// Leaves out as much after the start as it takes to bring the matches, or the end of a path, into `width` cells.
    private func withoutMiddle(in width: Int) -> StyledLine {
        guard self.width > width else { return self }
        let visible = glyphs.prefix(fitting: width - 1).count
        let (first, last) = (glyphs.firstIndex { $0.style == .match }, glyphs.lastIndex { $0.style == .match })
        // In a narrow column, a start of a few letters would only take room from the match.
        var head = Array(glyphs.prefix(fitting: width >= Self.narrowestWithHead ? width / 4 : 0))
        func tailStart(endingAt end: Int, room: Int) -> Int {
            end - Array(glyphs[..<end].reversed()).prefix(fitting: room).count
        }

        if isPath, width >= Self.narrowestWithHead {
            var start = tailStart(endingAt: glyphs.count, room: width - StyledLine(head).width - 1)
            let hidden = glyphs[head.count..<max(head.count, start)].indices.filter { glyphs[$0].style == .match }
            guard let firstHidden = hidden.first, let lastHidden = hidden.last else {
                return StyledLine(head + [Self.ellipsis] + glyphs[max(head.count, start)...])
            }
            let middle = glyphs[firstHidden...lastHidden].prefix(fitting: width / 3)
            head = firstHidden - head.count < 4 ? Array(glyphs[..<middle.endIndex]) : head + [Self.ellipsis] + middle
            start = tailStart(endingAt: glyphs.count, room: width - StyledLine(head).width - 1)
            return StyledLine(head + [Self.ellipsis] + glyphs[max(middle.endIndex, start)...])
        }
        guard let first, let last, last >= visible else { return self }
        // Some of what follows the last match shows too, but never at the cost of the first match.
        let end = min(glyphs.count, last + 1 + width / 4)
        let room = width - StyledLine(head).width - (end < glyphs.count ? 2 : 1)
        let firstPastHead = glyphs[head.count...].firstIndex { $0.style == .match } ?? first
        let start = min(firstPastHead, tailStart(endingAt: end, room: room))
        return start <= head.count + 1 ? self : StyledLine(head + [Self.ellipsis] + glyphs[start...])
    }

    /// Whether it is folders and a name, and not a sentence or a command with a slash in it.
    private var isPath: Bool {
        let firstSlash = glyphs.firstIndex { $0.character == "/" } ?? glyphs.count
        let slashes = glyphs.count { $0.character == "/" }
        return slashes > 0 && !glyphs[..<firstSlash].contains { $0.character == " " }
            && glyphs.count { $0.character == " " } <= slashes
    }
}

extension Collection<StyledLine.Glyph> {
    fileprivate func prefix(fitting width: Int) -> SubSequence {
        var room = width
        return prefix {
            room -= $0.width
            return room >= 0
        }
    }
}
