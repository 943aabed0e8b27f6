import Searching

extension Painter {
    /// Notes a list, and works out which of its rows are in sight and which has the keyboard.
    package func layOut(
        _ shown: ListContent, in rect: HostRect, element: Element?, overhang: Int = 0, height: @escaping (Row) -> Int
    )
        -> ListLayout
    {
        record(.list(shown), in: rect, element: element)
        var list = shown
        list.state = measurer.scrolling.draft(of: shown.state)
        if list.isMenu, scope.part == .content, list.state.highlight == nil { list.moveHighlight(by: 1) }
        var layout = ListLayout(list, viewportHeight: rect.height, overhang: overhang, height: height)
        if list.state.hasLeftTop != shown.state.hasLeftTop, layer.searchBars.contains(where: \.scrollsAway) {
            stage.pass.isProvisional = true
        }
        let followsSelection =
            list.selectsOnHighlight && layout.rows.contains { list.isSelected($0.row) }
            && list.selection?.isMultiple == false
        let highlighted = followsSelection ? layout.rows.first { list.isSelected($0.row) }?.row : list.highlightedRow
        if let highlighted { list.state.highlight = highlighted.bookmark }
        let isActive =
            list.isMenu || list.node === stage.focus || stage.interaction.drivenList === list.node
            || (followsSelection && stage.interaction.searchedList === list.node)
        stage.screen.inSight[list.node] = layout.rows.map(\.row.element)
        stage.screen.extents[list.node] = ListExtent(layout, viewportHeight: rect.height)
        if isActive { layout.current = highlighted?.path }
        return layout
    }

    /// - Parameters:
    ///   - band: All of the row, which takes its taps.
    ///   - content: The room for the row's view.
    package func drawRow(_ row: Row, of list: ListContent, in band: HostRect, content: HostRect, _ alignment: Alignment)
    {
        if row.isItem { record(.row(list, row), in: band, element: row.element) }
        scoped({ $0.enclosingRow = EnclosingRow(row, of: list) }) {
            let proposal = Proposal(width: content.width, height: nil)
            draw(row.element, in: content.placing(measurer.size(of: row.element, proposal), alignment), proposal)
        }
    }

    func drawScroll(_ element: Element, _ scroll: ScrollContent, in rect: HostRect) {
        let state = measurer.scrolling.draft(of: scroll.state)
        let proposal = scroll.contentProposal(width: rect.width)
        measurer.inside(scroll) {
            let size = measurer.size(of: scroll.content, proposal)
            let overflow = HostSize(
                width: scroll.axes.contains(.horizontal) ? max(0, size.width - rect.width) : 0,
                height: scroll.axes.contains(.vertical) ? max(0, size.height - rect.height) : 0)
            state.offset = (min(max(state.offset.x, 0), overflow.width), min(max(state.offset.y, 0), overflow.height))
            let hasLeftTop = state.offset.y > 0 || (state.hasLeftTop && size.height == rect.height)
            if exchange(&state.hasLeftTop, with: hasLeftTop) != hasLeftTop { stage.pass.isProvisional = true }
            record(.scroll(scroll, overflow: overflow), in: rect, element: element)
            let origin = rect.placing(size, scroll.axes.contains(.horizontal) ? .topLeading : .top)
            let content = HostRect(x: max(origin.x, rect.x) - state.offset.x, y: rect.y - state.offset.y, size: size)
            scoped({ $0.scrollers.append((scroll.state, rect)) }) {
                clipped(to: rect) {
                    drawViewport(
                        of: scroll, in: rect, hasMoreAbove: state.offset.y > 0,
                        hasMoreBelow: state.offset.y < overflow.height
                    ) { draw(scroll.content, in: content, proposal) }
                }
            }
        }
        state.reveal = nil
    }

    /// Scrolls to an element that a `ScrollViewProxy` asked for.
    func revealIfAsked(_ element: Element, at rect: HostRect) {
        for (scroller, viewport) in scope.scrollers {
            let state = measurer.scrolling.draft(of: scroller)
            guard case .id(let id, let anchor) = state.reveal, element.traits.ids.contains(id) else { continue }
            state.scroll(toShow: rect, in: viewport, anchor: anchor)
            state.reveal = nil
            stage.pass.isProvisional = true
        }
    }
}
