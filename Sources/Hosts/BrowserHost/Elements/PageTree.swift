import HTMLRendering
import Searching
import ViewHosting

/// The elements of one frame, each tied to its region of the screen and numbered as in the frame before.
@MainActor final class PageTree {
    let screen: Screen
    let root: PageNode
    /// In document order.
    private(set) var all: [PageNode] = []
    private(set) var nodes: [Int: PageNode] = [:]
    private(set) var keyed: [PageNode.Key: PageNode] = [:]
    /// The main window's element, then that of each thing over it.
    private(set) var layers: [PageNode] = []
    private var regions: [Int: Region] = [:]
    private var lastID: Int

    init(_ markup: Markup, of host: ViewHost, following old: PageTree?) {
        (screen, lastID) = (host.screen, old?.lastID ?? 0)
        regions.reserveCapacity(screen.layers.reduce(0) { $0 + $1.regions.count })
        for layer in screen.layers {
            for region in layer.regions { regions[region.serial] = region }
        }
        keyed.reserveCapacity(old?.keyed.count ?? 0)
        root = PageNode(markup.tag, markup.attributes, in: nil)
        all.reserveCapacity(old?.all.count ?? 0)
        all.append(root)
        fill(root, from: markup)
        regions = [:]
        if let old { follow(old, focus: host.graph.focus.node) }
        nodes.reserveCapacity(all.count)
        for node in all {
            if node.previous == nil { lastID += 1 }
            node.id = node.previous?.id ?? lastID
            nodes[node.id] = node
        }
    }

    private func fill(_ parent: PageNode, from markup: Markup) {
        parent.children.reserveCapacity(markup.children.count)
        for child in markup.children {
            switch child {
            case .text(let text): parent.children.append(.text(Markup.printable(text)))
            case .drawing(let svg): parent.children.append(.drawing(svg))
            case .element(let markup):
                let node = PageNode(markup.tag, markup.attributes, purpose: markup.purpose, in: parent)
                all.append(node)
                identify(node)
                fill(node, from: markup)
                if let region = node.region { addScrollBars(of: region, over: node) }
            }
        }
    }

    private func identify(_ node: PageNode) {
        switch node.purpose {
        case .region(let serial):
            node.region = regions[serial]
            if let key = node.region?.key { name(node, key) }
        case .input(let input): name(node, .init(kind: .input, node: input.node))
        case .caption(let element): name(node, .init(kind: .caption, node: element.node))
        case .layer(let index):
            layers.append(node)
            name(node, .init(kind: .layer, node: index.map { screen.layers[$0].window.node }))
        case .content, nil: break
        }
    }

    private func name(_ node: PageNode, _ given: PageNode.Key) {
        var key = given
        while keyed[key] != nil { key.repetition += 1 }
        (node.key, keyed[key]) = (key, node)
    }

    /// A scroll bar lies beside what it scrolls, in a box of the same place, since a list may hold only its rows.
    private func addScrollBars(of region: Region, over scroller: PageNode) {
        for axis in [Axis.vertical, .horizontal] {
            guard let (start, share) = region.thumb(along: axis, in: screen), share < 1 else { continue }
            let (frame, visible) = (region.frame, region.visible)
            let travel = min(max(start / (1 - share), 0), 1)
            let place =
                axis == .vertical
                ? "top:0;height:\(frame.height)px;inset-inline-end:\(frame.maxX - visible.maxX)px"
                : "left:0;width:\(frame.width)px;top:\(visible.maxY - frame.y - 12)px"
            let holder = PageNode("div", [("style", scroller["style"] ?? "")], in: scroller.parent)
            let bar = PageNode(
                "div",
                [
                    ("role", "scrollbar"), ("aria-orientation", axis == .vertical ? "vertical" : "horizontal"),
                    ("aria-valuenow", "\(Int(travel * 100))"),
                    ("style", place),
                ], in: holder)
            let thumb = PageNode(
                "div", [("style", "--share:\(decimal(share, places: 3));--travel:\(decimal(travel, places: 4))")],
                in: bar)
            all += [holder, bar, thumb]
            bar.region = region
            name(bar, .init(kind: .scrollBar(axis), node: scroller.key?.node))
        }
    }

    /// Finds the element that each one continues: by its key, else by what it holds, else by its place.
    private func follow(_ old: PageTree, focus: Node?) {
        func pair(_ node: PageNode, _ previous: PageNode) { (node.previous, previous.isContinued) = (previous, true) }
        func isFree(_ node: PageNode, _ previous: PageNode) -> Bool {
            node.previous == nil && !previous.isContinued && node.key == previous.key && node.tag == previous.tag
        }
        pair(root, old.root)
        var anchors: [(node: PageNode, previous: PageNode)] = []
        for node in all {
            guard let previous = node.key.flatMap({ old.keyed[$0] }), isFree(node, previous) else { continue }
            pair(node, previous)
            // A browser drops focus and composition when an element is moved, so the boxes around that one come first.
            anchors.insert((node, previous), at: node.key?.node === focus ? 0 : anchors.endIndex)
        }
        for anchor in anchors {
            for (outer, previous) in zip(anchor.node.lineage, anchor.previous.lineage).dropFirst() {
                guard isFree(outer, previous) else { break }
                pair(outer, previous)
            }
        }
        for node in all {
            guard let before = node.previous else { continue }
            var spare: [PageNode] = []
            for case .node(let child) in before.children where child.key == nil && !child.isContinued {
                spare.append(child)
            }
            for case .node(let child) in node.children where child.key == nil && child.previous == nil {
                for index in spare.indices
                where spare[index].tag == child.tag && spare[index]["class"] == child["class"] {
                    pair(child, spare.remove(at: index))
                    break
                }
            }
        }
    }
}

extension Region {
    fileprivate var key: PageNode.Key? {
        switch kind {
        case .control(let control): .init(kind: .control, node: control.node)
        case .field(let input): .init(kind: .field, node: input.node)
        case .list(let list): .init(kind: .list, node: list.node)
        case .row(_, let row): .init(kind: .row, node: row.element.node)
        case .scroll(let scroll, _): .init(kind: .scroll, node: scroll.node)
        case .search(let bar): .init(kind: .search, node: bar.field)
        case .tabs(let bar): .init(kind: .tabs, node: bar.node)
        case .command(let command): .init(kind: .command(command.role, title: command.title), node: command.label?.node)
        case .actions: .init(kind: .actions, node: element?.node)
        case .panel: .init(kind: .panel, node: nil)
        case .text, .item, .caret: nil
        }
    }
}
