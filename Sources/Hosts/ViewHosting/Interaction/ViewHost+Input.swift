import Searching

extension ViewHost {
    // Each of these acts on one event, and brings the screen up to date.

    package func press(_ key: Key) { perform { _ = keymap?.handle(key) } }
    package func paste(_ text: String) { perform { insert(text) } }
    package func click(x: Int, y: Int) { perform { activate(x: x, y: y) } }

    /// As `press`, but a key that edits a field may leave the screen to the ``hold``.
    package func type(_ key: Key) { performTyping { keymap?.handle(key) == true } }

    /// Opens the menu of actions of the view at a place.
    package func secondaryClick(x: Int, y: Int) {
        perform {
            let under = regions(x: x, y: y)
            let region = under.first(where: \.isActions) ?? under.first { $0.element?.actions.isEmpty == false }
            interaction.actionMenu = region?.element.map {
                ActionMenu($0.actions, beside: HostRect(x: x, y: y, width: 1, height: 1))
            }
        }
    }

    /// Opens the menu of actions of the first of these regions that has any.
    package func openActions(among hits: [Region]) {
        let region = hits.first { ($0.whole ?? $0.element)?.actions.isEmpty == false }
        interaction.actionMenu = region.map { ActionMenu(($0.whole ?? $0.element)?.actions ?? [], beside: $0.visible) }
    }

    /// Gives a key to the app's `onKeyPress` handlers alone, and tells whether one took it.
    package func offer(_ key: Key) -> Bool {
        guard let focus = keymap?.focus, appHandlesKeys else { return false }
        var isHandled = false
        perform { isHandled = KeyHandler.dispatch(key.key, modifiers: key.modifiers, from: focus) }
        return isHandled
    }

    /// The keys that a binding has a use for now, and those with Control that the focused field has.
    package var claimedKeys: [Key] {
        guard let keymap else { return [] }
        let isTyping = if case .field = keymap.focused?.kind { true } else { keymap.focusedSearch != nil }
        return keymap.bindings.flatMap(\.keys) + (isTyping ? Key.controlEdits : [])
    }

    /// Edits the field that has focus, and tells whether one has. It may leave the screen to the ``hold``.
    ///
    /// - Parameter change: Gets what the field holds, and whether it takes line breaks.
    package func editFocusedField(_ change: (EditableText, _ isMultiline: Bool) -> TextEdit) -> Bool {
        update()
        guard let keymap, interaction.actionMenu == nil else { return false }
        let edit: TextEdit
        if let search = keymap.focusedSearch {
            edit = change(search.session.content, false)
        } else if case .field(let input) = keymap.focused?.kind {
            edit = change(input.content, input.isMultiline)
        } else {
            return false
        }
        performTyping { keymap.applyToField(edit) }
        return true
    }

    package func turnWheel(x: Int, y: Int, lines: Int) {
        perform {
            let under = regions(x: x, y: y).filter { $0.scrollState != nil }
            let scroller = under.first {
                if case .scroll(_, let overflow) = $0.kind { overflow.height > 0 } else { true }
            }
            (scroller ?? under.first ?? screen.top?.mainScroller(focus: graph.focus.node))?.scroll(lines: lines)
        }
    }

    /// Whether typed characters may be the app's, as under `quickSearch`.
    var appHandlesKeys: Bool { graph.focus.node?.nearest(KeyHandler.self) != nil }

    /// A paste is one edit and never keys. With no field in focus, it goes to the search field in sight.
    private func insert(_ text: String) {
        guard interaction.actionMenu == nil, keymap?.applyToField(.insert(text)) == false,
            let bar = screen.top?.searchBar, bar.isEnabled
        else {
            return
        }
        bar.send(.activate)
        bar.send(.edit(.insert(text)))
    }

    /// The regions at a place, the innermost first.
    private func regions(x: Int, y: Int) -> [Region] {
        screen.top?.regions.reversed().filter { $0.visible.contains(x: x, y: y) } ?? []
    }

    private func activate(x: Int, y: Int) {
        if let menu = exchange(&interaction.actionMenu, with: nil) {
            zip(screen.actionRows, menu.actions).first { $0.0.contains(x: x, y: y) }?.1.perform()
            return
        }
        tap(regions(x: x, y: y))
    }

    /// Does what a tap does where these regions are, the innermost first.
    package func tap(_ hits: [Region]) {
        guard exchange(&interaction.actionMenu, with: nil) == nil else {
            if case .command(let command) = hits.first?.kind, command.role == .action { command.action() }
            return
        }
        if hits.isEmpty, let presentation = screen.top?.presentation, presentation.style == .menu {
            return presentation.cancel()
        }
        _ = hits.first { activate($0) }
    }

    /// Does what a tap on a region does, and tells whether such a region takes taps.
    @discardableResult
    package func activate(_ region: Region) -> Bool {
        switch region.kind {
        case .control(let control):
            if let (list, row) = region.row, row.isItem, list.mainControl(of: row)?.node === control.node {
                tap(row, of: list)
            } else if control.role == .focusable {
                if control.isEnabled { graph.focus.move(to: control.node) }
                return false
            } else if control.isEnabled {
                control.activate?()
            }
        case .row(let list, let row): tap(row, of: list)
        case .field(let input): if input.isEnabled { graph.focus.move(to: input.node) }
        case .search(let bar): if bar.isEnabled { bar.send(.activate) }
        case .command(let command): command.action()
        case .caret(let action): action()
        case .list, .panel: break
        case .text, .item, .scroll, .tabs, .actions: return false
        }
        return true
    }

    private func tap(_ row: Row, of list: ListContent) {
        guard list.isEnabled else { return }
        if list.canHighlight(row), !list.isMenu {
            list.state.highlight = row.bookmark
            // As on a device, a tap leaves the keyboard with the field that has it.
            let isTyping = if case .field = keymap?.focused?.kind { true } else { keymap?.focusedSearch != nil }
            if !isTyping, graph.focus.node.map(list.node.isWithin) != true { graph.focus.move(to: list.node) }
        }
        list.activate(row)
    }

    /// Gives a region the keyboard, and scrolls to it.
    package func focus(_ region: Region) {
        graph.focus.move(to: region.focusNode)
        for (state, viewport) in region.scrollers { state.scroll(toShow: region.frame, in: viewport) }
        guard let list = region.list, list.state.highlight == nil else { return }
        list.state.highlight =
            list.rows.walk(from: list.rows.row(atOrAfter: list.state.top)).first(where: list.canHighlight)?.bookmark
    }

    /// Activates the search field, selecting its tab or going back to its screen if need be.
    func goToSearch() {
        let stepLimit = 32
        for _ in 0..<stepLimit {
            guard let layer = screen.top else { return }
            let controllers = SearchRegistry.of(graph.pass).controllers(in: layer.window).filter(\.hasField)
            if let controller = layer.searchBar?.controller ?? controllers.first(where: \.canTakeFocus) {
                if layer.searchBar?.isEnabled != false { controller.send(.activate) }
                return
            }
            // A search tab is the app's main search. Failing that, the nearest field is the last one made.
            let ordered =
                controllers.filter(\.servesSearchTab) + controllers.filter(\.isInSelectedTab).reversed() + controllers
            guard ordered.contains(where: { $0.stepIntoView() }) else { return }
            perform {}
        }
    }
}
