import Searching
import ViewHosting

extension BrowserTab {
    /// The farthest that one event scrolls, in points. A list makes each row that it passes.
    private static let scrollLimit = 20_000

    /// Acts on one event, and brings the screen up to date unless its results are about to arrive.
    package func handle(_ event: TabEvent) {
        update()
        let ignoresFocus = exchange(&keepsFocus, with: false)
        switch event {
        case .key(let name, let modifiers): if let key = Key(name: name, modifiers: modifiers) { host.type(key) }
        case .tab(let isBackward): keepsFocus = host.offer(Key(.tab, isBackward ? .shift : []))
        case .edit(let id, let change): edit(id, change)
        case .paste(let text): host.paste(text)
        case .focus(let id):
            guard !ignoresFocus, let region = regions(at: id)?.first(where: { $0.focusNode != nil }) else { break }
            host.perform { host.focus(region) }
        case .click(let id): if let hits = regions(at: id) { host.perform { host.tap(hits) } }
        case .contextMenu(let id): if let hits = regions(at: id) { host.perform { host.openActions(among: hits) } }
        case .scroll(let id, let x, let y): scroll(from: id, by: HostSize(width: x, height: y))
        case .seek(let id, let fraction):
            guard case .scrollBar(let axis) = shown?.nodes[id]?.key?.kind, let region = regions(at: id)?.first else {
                break
            }
            host.perform { region.scroll(axis, to: min(max(fraction, 0), 1), in: host.screen) }
        case .slide(let id, let fraction, let isStart, let isEnd):
            slide(id, to: fraction, isStart: isStart, isEnd: isEnd)
        case .resize(let width, let height): resize(width: width, height: height)
        case .settings(let change):
            settings.apply(change)
            applySettings()
        case .address(let query):
            host.perform { BrowserWishes.of(host.graph.pass).query?.wrappedValue = AddressQuery.items(in: query) }
        }
        if !host.hold.isActive { update() }
    }

    /// The regions of the present screen that an element of the page stands in, the innermost first. It is `nil` if
    /// the element has gone since the page was told of it.
    private func regions(at id: Int) -> [Region]? {
        guard let shown, let element = shown.nodes[id] else { return nil }
        let tree = shown.screen === host.screen ? shown : PageTree(display.markup, of: host, following: nil)
        guard let key = element.lineage.lazy.compactMap(\.key).first else { return [] }
        guard let node = tree.keyed[key] else { return nil }
        // What lies under a menu is only somewhere to click outside it.
        return node.lineage.contains { $0 === tree.layers.last } ? node.lineage.compactMap(\.region) : []
    }

    private func edit(_ id: Int, _ change: FieldChange) {
        if let field = shown?.nodes[id]?.key?.node, field === host.graph.focus.node,
            host.editFocusedField({ .replace(change.applied(to: $0, isMultiline: $1)) })
        {
            return
        }
        // Focus has moved on and the page does not know it yet, so what was typed goes where keys now go.
        if change.inserted.count > 1 {
            host.paste(change.inserted)
        } else if let character = change.inserted.first {
            host.press(Key(KeyEquivalent(character)))
        } else if change.removed > 0 {
            host.press(Key(.delete))
        }
    }

    private func scroll(from id: Int, by distance: HostSize) {
        let main = host.screen.top?.mainScroller(focus: host.graph.focus.node).map { [$0] } ?? []
        let scrollers = (regions(at: id) ?? []) + main
        host.perform {
            for axis in [Axis.horizontal, .vertical] where distance[axis] != 0 {
                // A list that fits may still have a search drawer to pull down.
                let region =
                    scrollers.first { $0.thumb(along: axis, in: host.screen) != nil }
                    ?? (axis == .vertical ? main.first : nil)
                region?.scroll(axis, by: min(max(distance[axis], -Self.scrollLimit), Self.scrollLimit))
            }
        }
    }

    private func slide(_ id: Int, to fraction: Double, isStart: Bool, isEnd: Bool) {
        guard let region = regions(at: id)?.first, case .control(let control) = region.kind, control.isEnabled,
            let track = host.screen.tracks[control.node]?.frame
        else { return }
        // The middle of the knob stops half its width short of each end.
        let x = Double(region.frame.x - track.x) + fraction * Double(region.frame.width) - Double(track.height) / 2
        let along = x / Double(max(1, track.width - track.height))
        host.perform { control.slide?(min(max(along, 0), 1), isStart, isEnd) }
    }
}
