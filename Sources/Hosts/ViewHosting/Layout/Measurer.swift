import Searching

/// SwiftUI's layout in whole units of the host's: a parent proposes a size, and the child answers with the one it takes.
///
/// It lasts one pass and remembers every answer, since probes would otherwise multiply with depth.
@MainActor package final class Measurer {
    private struct Question: Hashable {
        let element: ObjectIdentifier
        let proposal: Proposal

        /// One word, since hashing takes longer than most answers do.
        func hash(into hasher: inout Hasher) {
            hasher.combine(Int(bitPattern: element) &+ (proposal.width ?? -1) &* 31 &+ (proposal.height ?? -1) &* 8191)
        }
    }

    package let metrics: any Metrics
    package let window: HostSize
    let scrolling: ScrollDrafts
    let movedGuides: MovedGuides
    /// How far a lazy stack must reach, in the scroll view that is being measured.
    var lazyReach: HostSize

    private var answers = [Question: HostSize](minimumCapacity: 256)
    private var arrangements: [Question: Arrangement] = [:]
    private var guides: [Question: Int] = [:]
    private var texts = [ObjectIdentifier: TextLayout](minimumCapacity: 64)
    private var forms: [ObjectIdentifier: Element] = [:]
    /// Keeps what has been measured alive, so that no identity is reused.
    private var measured: [Element] = []

    /// The height in points of a list that is offered none, as inside a scroll view.
    private static let idealListHeight: CGFloat = 220

    init(metrics: any Metrics, window: HostSize, scrolling: ScrollDrafts, pass: Pass) {
        (self.metrics, self.window, self.scrolling) = (metrics, window, scrolling)
        (lazyReach, movedGuides) = (window, MovedGuides.of(pass))
    }

    package func size(of element: Element, _ proposal: Proposal) -> HostSize {
        let question = Question(element: ObjectIdentifier(element), proposal: proposal)
        if let known = answers[question] { return known }
        // Stacks nest deepest, and in a debug build `answer` takes half the stack that a level of them needs.
        let size = element.isStack ? arrangement(of: element, proposal).size : answer(element, proposal)
        answers[question] = size
        measured.append(element)
        return size
    }

    package func textLayout(of element: Element, _ block: TextBlock) -> TextLayout {
        if let known = texts[ObjectIdentifier(element)] { return known }
        let layout = metrics.layout(of: block)
        texts[ObjectIdentifier(element)] = layout
        measured.append(element)
        return layout
    }

    func form(of element: Element, _ part: Part, _ children: [Element]) -> Element {
        if let known = forms[ObjectIdentifier(element)] { return known }
        let form = metrics.form(of: part, children, ElementKit(for: element.node))
        forms[ObjectIdentifier(element)] = form
        measured.append(element)
        return form
    }

    /// The app's closure for a guide runs once for each proposal, since it may keep a count.
    func remembered(guideOf element: Element, _ proposal: Proposal, _ compute: () -> Int) -> Int {
        let question = Question(element: ObjectIdentifier(element), proposal: proposal)
        if let known = guides[question] { return known }
        let place = compute()
        guides[question] = place
        measured.append(element)
        return place
    }

    /// Where the children of a stack, a lazy stack or layers go.
    func arrangement(of element: Element, _ proposal: Proposal) -> Arrangement {
        let question = Question(element: ObjectIdentifier(element), proposal: proposal)
        if let known = arrangements[question] { return known }
        var arrangement = Arrangement()
        if case .stack(let layout, let children) = element.kind { arrangement = arrange(children, layout, proposal) }
        if case .lazyStack(let stack) = element.kind { arrangement = arrange(stack, proposal) }
        if case .layers(let alignment, let children) = element.kind {
            arrangement = arrange(layers: children, alignment, proposal)
        }
        arrangements[question] = arrangement
        measured.append(element)
        return arrangement
    }

    private func answer(_ element: Element, _ proposal: Proposal) -> HostSize {
        switch element.kind {
        case .text(let block):
            return textLayout(of: element, block).size(for: proposal)
        case .image(let image, let style):
            return metrics.size(of: image, style, proposal)
        case .part(let part, let children):
            return size(of: form(of: element, part, children), proposal)
        case .shape:
            return HostSize(
                width: proposal.width ?? metrics.idealShape.width, height: proposal.height ?? metrics.idealShape.height)
        case .spacer:
            return HostSize(width: proposal.width ?? 0, height: proposal.height ?? 1)
        case .divider:
            return HostSize(width: proposal.width ?? 1, height: 1)
        case .stack, .lazyStack, .layers:
            return arrangement(of: element, proposal).size
        case .decorated(let child, _, _, _), .offset(_, let child), .invisible(let child), .measured(_, let child),
            .control(_, let child), .effect(_, let child):
            return size(of: child, proposal)
        case .padding(let insets, let child):
            return size(of: child, proposal, within: metrics.insets(insets).size)
        case .bordered(let border, let child):
            return size(of: child, proposal, within: metrics.insets(of: border).size)
        case .frame(let layout, let child):
            return frame(layout, around: child, proposal).outer
        case .fixedSize(let horizontal, let vertical, let child):
            return size(of: child, proposal.ignoring(width: horizontal, height: vertical))
        case .custom(let layout, let children):
            return metrics.units(layout.size(metrics.points(proposal), measure(children)))
        case .field(let input):
            return metrics.size(of: input, proposal)
        case .list(let list) where list.isMenu:
            return metrics.size(ofMenu: list, proposal, self)
        case .scroll(let scroll):
            return size(of: scroll, proposal)
        case .columns(let columns) where proposal.height == nil && columns.count == 1:
            return size(of: columns[0], proposal)
        case .page(let page) where proposal.height == nil && page.isBare:
            let height = page.content.map { size(of: $0, proposal).height } ?? 0
            return HostSize(width: proposal.width ?? window.width, height: height)
        case .list, .page, .columns, .tabs, .run:
            let height = proposal.height ?? metrics.length(Self.idealListHeight, .vertical)
            return HostSize(width: proposal.width ?? window.width, height: height)
        }
    }

    func measure(_ children: [Element]) -> CustomLayout.Measure {
        { [self] index, proposal in metrics.points(size(of: children[index], metrics.units(proposal))) }
    }

    private func size(of child: Element, _ proposal: Proposal, within margin: HostSize) -> HostSize {
        let inner = size(of: child, proposal.reduced(by: margin))
        return HostSize(width: inner.width + margin.width, height: inner.height + margin.height)
    }
}

/// Children with their places, relative to their container.
struct Arrangement {
    typealias Child = (element: Element, proposal: Proposal, frame: HostRect)

    var size = HostSize.zero
    var children: [Child] = []
}

extension Proposal {
    package func reduced(by margin: HostSize) -> Proposal {
        Proposal(width: width.map { $0 - margin.width }, height: height.map { $0 - margin.height })
    }

    func ignoring(width ignoresWidth: Bool, height ignoresHeight: Bool) -> Proposal {
        Proposal(width: ignoresWidth ? nil : width, height: ignoresHeight ? nil : height)
    }
}

extension Element {
    fileprivate var isStack: Bool {
        switch kind {
        case .stack, .lazyStack, .layers: true
        default: false
        }
    }
}

extension Page {
    /// Whether it has no bars, as a navigation stack inside a row has none.
    fileprivate var isBare: Bool { title == nil && back == nil && items.isEmpty && search == nil }
}
