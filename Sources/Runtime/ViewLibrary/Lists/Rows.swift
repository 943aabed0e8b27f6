/// The place of a row among nested elements. Rows are found by walking from a known one, never by counting, so that
/// reaching a row makes no others.
package struct RowPath: Hashable, Comparable {
    /// An index among elements; after that of a `ForEach`, an offset in its data and an index among that item's.
    fileprivate var steps: [Int]

    package static let start = RowPath(steps: [])

    /// Roughly how many rows come before this one.
    package var estimatedIndex: Int { steps.reduce(0, +) }

    /// Whether the row is in no `ForEach`, or is its item's first in one that is inside no other.
    package var isFlat: Bool { steps.count == 1 || (steps.count == 3 && steps[2] == 0) }

    package static func < (left: RowPath, right: RowPath) -> Bool { left.steps.lexicographicallyPrecedes(right.steps) }
}

package struct Row {
    package let path: RowPath
    package let element: Element
    /// The elements that the path starts from.
    fileprivate let roots: [Element]

    @MainActor package var isItem: Bool { element.traits.role == .item }

    @MainActor package var bookmark: RowBookmark {
        var (level, ids) = (roots, [AnyHashable]())
        while case .run(let run) = level[path.steps[2 * ids.count]].kind {
            let offset = path.steps[2 * ids.count + 1]
            ids.append(AnyHashable(run.id(offset)))
            level = run[offset]
        }
        return RowBookmark(path: path, ids: ids)
    }
}

/// Remembers a row across passes, and across small changes to the data.
package struct RowBookmark: Equatable {
    package let path: RowPath
    /// The id of the item in each `ForEach` on the path, outermost first.
    fileprivate let ids: [AnyHashable]
}

/// The rows of a list or a lazy stack.
@MainActor package struct Rows {
    private let elements: [Element]

    package init(_ elements: [Element]) { self.elements = elements }

    func mapViews(_ transform: @escaping @MainActor (Element) -> Element) -> Rows { Rows(elements.mapViews(transform)) }

    /// Roughly how many rows there are, taking each item of a `ForEach` as one. It makes none of them.
    package var estimatedCount: Int {
        elements.reduce(0) { if case .run(let run) = $1.kind { $0 + run.count } else { $0 + 1 } }
    }

    /// How many items there are, if each item of a `ForEach` is one row. It makes none of them.
    package var flatItemCount: Int {
        elements.reduce(0) { count, element in
            if case .run(let run) = element.kind {
                count + run.count
            } else {
                count + (element.traits.role == .item ? 1 : 0)
            }
        }
    }

    /// The part of a scroll bar, from 0 to 1, that stands for a row. The rows of one item share that item's part.
    package func span(of path: RowPath) -> (start: Double, length: Double) {
        guard let index = path.steps.first, index < elements.count else { return (0, 0) }
        let unit = 1 / Double(max(1, estimatedCount))
        let before = Double(Rows(Array(elements[..<index])).estimatedCount)
        guard case .run(let run) = elements[index].kind, path.steps.count > 1, path.steps[1] < run.count else {
            return (before * unit, unit)
        }
        let inner = Rows(run[path.steps[1]]).span(of: RowPath(steps: Array(path.steps.dropFirst(2))))
        return ((before + Double(path.steps[1]) + inner.start) * unit, inner.length * unit)
    }

    /// The row whose span has this fraction, and how far into that span it is. It makes no row before it.
    package func path(at fraction: Double) -> (path: RowPath, remainder: Double) {
        var left = min(max(fraction, 0), 1 - 1e-9) * Double(estimatedCount)
        for (index, element) in elements.enumerated() {
            let count = Double(Rows([element]).estimatedCount)
            guard left < count else {
                left -= count
                continue
            }
            guard case .run(let run) = element.kind else { return (RowPath(steps: [index]), left) }
            let inner = Rows(run[Int(left)]).path(at: left - left.rounded(.down))
            return (RowPath(steps: [index, Int(left)] + inner.path.steps), inner.remainder)
        }
        return (.start, 0)
    }

    package var first: Row? { row(atOrAfter: .start) }

    package var last: Row? { Self.seek(in: elements, from: [], step: -1, isInclusive: true) }

    package func row(atOrAfter path: RowPath) -> Row? {
        Self.seek(in: elements, from: path.steps[...], step: 1, isInclusive: true)
    }

    /// The row after `path` for a step of 1, or the one before for -1.
    package func row(beside path: RowPath, step: Int) -> Row? {
        Self.seek(in: elements, from: path.steps[...], step: step, isInclusive: false)
    }

    /// `start` and the rows beyond it.
    package func walk(from start: Row?, step: Int = 1) -> some Sequence<Row> {
        var previous: Row?
        return AnyIterator {
            previous = previous == nil ? start : previous.flatMap { row(beside: $0.path, step: step) }
            return previous
        }
    }

    /// The sections that have a label for the index. It makes a `ForEach` in full only if its first item is one.
    package var indexedSections: [(label: String, path: RowPath)] { Self.indexedSections(in: elements, at: []) }

    private static func indexedSections(in elements: [Element], at steps: [Int]) -> [(label: String, path: RowPath)] {
        elements.enumerated().flatMap { index, element -> [(label: String, path: RowPath)] in
            guard case .run(let run) = element.kind else {
                return element.traits[SectionIndexLabel.self].map { [($0.text, RowPath(steps: steps + [index]))] } ?? []
            }
            guard run.count > 0, run[0].first?.traits[SectionIndexLabel.self] != nil else { return [] }
            return (0..<run.count).flatMap { indexedSections(in: run[$0], at: steps + [index, $0]) }
        }
    }

    package var hasItems: Bool { walk(from: first).contains { $0.isItem } }

    /// The bookmarked row if it is still near its old place, or else whichever row is there now.
    package func row(for bookmark: RowBookmark) -> Row? {
        var steps = bookmark.path.steps
        var level = elements
        for (depth, id) in bookmark.ids.enumerated() {
            guard steps[2 * depth] < level.count, case .run(let run) = level[steps[2 * depth]].kind,
                let offset = run.offset(of: id, near: steps[2 * depth + 1])
            else { break }
            steps[2 * depth + 1] = offset
            level = run[offset]
        }
        return walk(from: row(atOrAfter: RowPath(steps: steps))).first { $0.isItem }
            ?? walk(from: last, step: -1).first { $0.isItem }
    }

    /// The first row that a `ForEach` made for this id, or that has it as a tag or an explicit id.
    ///
    /// - Complexity: Reads every id if need be. Rows are made only for the first items of each `ForEach`.
    package func row(identifiedBy id: AnyHashable) -> Row? {
        Self.steps(to: id, in: elements).flatMap { steps in
            walk(from: row(atOrAfter: RowPath(steps: steps))).first { $0.isItem }
        }
    }

    private static func steps(to id: AnyHashable, in elements: [Element]) -> [Int]? {
        let deepSearchLimit = 200
        for (index, element) in elements.enumerated() {
            guard case .run(let run) = element.kind else {
                let traits = element.traits
                if traits.ids.contains(id) || traits.tags.contains(where: { AnyHashable($0) == id }) { return [index] }
                continue
            }
            if let offset = run.offset(of: id) { return [index, offset] }
            for offset in 0..<min(run.count, deepSearchLimit) {
                if let inner = steps(to: id, in: run[offset]) { return [index, offset] + inner }
            }
        }
        return nil
    }

    private static func seek(in elements: [Element], from path: ArraySlice<Int>, step: Int, isInclusive: Bool) -> Row? {
        var walk = RowWalk(step: step, isInclusive: isInclusive)
        guard let element = walk.find(in: elements, from: path) else { return nil }
        return Row(path: RowPath(steps: walk.steps), element: element, roots: elements)
    }
}
