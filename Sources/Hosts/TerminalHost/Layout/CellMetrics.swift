import Searching
import TerminalIO

/// In a terminal, the host's unit is a cell.
package typealias CellSize = HostSize
typealias CellRect = HostRect

/// Sizes in cells. A cell is about one character of body text with its line spacing.
struct CellMetrics: Metrics {
    nonisolated static let cell = CGSize(width: 8, height: 22)
    /// The cells to the left of a row, for its marker, and to its right.
    static let rowMargin = (leading: 3, trailing: 1)

    var unit: CGSize { Self.cell }
    var defaultSpacing: CGSize { CGSize(width: Self.cell.width, height: 0) }
    var idealShape: CellSize { CellSize(width: 2, height: 1) }
    var framesAreElastic: Bool { true }

    /// At least a cell, unless it is a hairline.
    func length(_ points: CGFloat, _ axis: Axis) -> Int { max(points >= 4 ? 1 : 0, position(points, axis)) }

    /// Rows are scarce, so a vertical gap must be nearly a whole row to get one.
    func gap(_ points: CGFloat, _ axis: Axis) -> Int {
        axis == .horizontal ? max(points >= 2 ? 1 : 0, position(points, axis)) : max(0, position(points - 9, axis))
    }

    func spacing(_ axis: Axis, between first: Element, and second: Element) -> Int { axis == .horizontal ? 1 : 0 }
    /// A header would be written over the row beneath it.
    var pinsSectionEdges: Bool { false }
    func descent(ofLine height: Int) -> Int? { nil }
    func spacerLength(_ axis: Axis) -> Int { 0 }
    func insets(of border: Border) -> HostInsets { HostInsets(x: 2, y: 0) }
    func layout(of block: TextBlock) -> TextLayout { TextLayout(cellsOf: block) }

    /// A glyph says little, so a resizable one grows no larger than a thumbnail unless a frame makes room for it.
    func size(of image: Image, _ style: TextStyle, _ proposal: Proposal) -> CellSize {
        let width = Symbols.glyph(for: image.symbolName).cellWidth
        guard image.resizing != nil else { return CellSize(width: width, height: 1) }
        return CellSize(width: min(max(proposal.width ?? 0, width), 8), height: min(max(proposal.height ?? 0, 1), 2))
    }

    func size(of input: TextInput, _ proposal: Proposal) -> CellSize {
        let width = proposal.width ?? max(input.text.cellWidth + 1, input.prompt.cellWidth, 12)
        let lines = input.isMultiline ? FieldText(input.content, isSecure: false).lines(width: width).count : 1
        return CellSize(width: width, height: max(1, min(lines, proposal.height ?? lines)))
    }

    func size(ofMenu list: ListContent, _ proposal: Proposal, _ measurer: Measurer) -> CellSize {
        let margin = Self.rowMargin.leading + Self.rowMargin.trailing
        let limit = min(proposal.height ?? measurer.window.height, measurer.window.height)
        let rows = Array(
            list.rows.walk(from: list.rows.first).lazy.filter { $0.element.traits.role != .sectionBreak }.prefix(limit))
        let ideal = (rows.map { measurer.size(of: $0.element, .ideal).width }.max() ?? 0) + margin
        let width = min(ideal, proposal.width ?? ideal)
        let height = rows.reduce(0) { $0 + measurer.height(of: $1, in: list, width: width - margin) }
        return CellSize(width: width, height: min(limit, height))
    }
}

extension Measurer {
    func height(of row: Row, in list: ListContent, width: Int) -> Int {
        guard row.element.traits.role == .sectionBreak else {
            return size(of: row.element, Proposal(width: width, height: nil)).height
        }
        return list.isMenu || row.path == list.rows.first?.path ? 0 : 1
    }
}

extension TextLayout {
    init(cellsOf block: TextBlock) {
        let limit = Self.glyphLimit(of: block)
        var glyphs: [Glyph] = []
        glyphs.reserveCapacity(Self.likelyGlyphCount(of: block))
        runs: for (index, run) in block.runs.enumerated() {
            for character in run.isSymbol ? Symbols.glyph(for: run.string) : run.string.displaySafe {
                if glyphs.count == limit { break runs }
                let width = character == "\n" ? -1 : character.cellWidth
                if width != 0 { glyphs.append(Glyph(character: character, width: width, run: index)) }
            }
        }
        self.init(block, glyphs: glyphs, lineHeight: 1, ellipsisWidth: 1, resolution: 1)
    }
}
