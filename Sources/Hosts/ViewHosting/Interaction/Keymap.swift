import SearchIdioms
import Searching

/// What each key does on one screen. Input and a host's hints both read it, so the hints cannot lie.
///
/// A key goes to the focused field if it edits, then to the app's `onKeyPress` handlers, then to the first binding.
@MainActor struct Keymap {
    struct Binding {
        let keys: [Key]
        /// For a binding that also takes other spellings of its keys.
        var shortcut: KeyboardShortcut?
        let hint: KeyHint?
        let action: @MainActor (Key) -> Void

        func matches(_ key: Key) -> Bool { shortcut?.matches(key.key, modifiers: key.modifiers) ?? keys.contains(key) }
    }

    let host: ViewHost
    let layer: Layer
    /// The focused node, unless something is presented over it.
    let focus: Node?
    let focused: Region?
    private(set) var bindings: [Binding] = []

    init(host: ViewHost, layer: Layer) {
        (self.host, self.layer) = (host, layer)
        let focus = host.graph.focus.node.flatMap { $0.nearest(Window.self) === layer.window ? $0 : nil }
        self.focus = focus
        focused = focus.flatMap { focus in layer.regions.first { $0.focusNode === focus } }
        if let menu = interaction.actionMenu {
            bindActionMenu(menu)
            return
        }
        // What has focus gets a plain Return or Esc before any button does.
        bindShortcuts { $0 != .defaultAction && $0 != .cancelAction }
        if let search = focusedSearch { bindSearch(search) } else { bindFocused() }
        bindShortcuts { $0 == .defaultAction || $0 == .cancelAction }
        bindWindow()
    }

    var interaction: InteractionState { host.interaction }

    var focusedSearch: SearchBar? { layer.searchBars.first { $0.field === focus } }

    var hints: [KeyHint] {
        var seen: Set<String> = []
        return bindings.compactMap(\.hint).filter { seen.insert($0.key).inserted }
    }

    /// Returns whether the key edited a field.
    func handle(_ key: Key) -> Bool {
        if interaction.actionMenu == nil {
            if let edit = key.edit, !isRemoteKey(key), applyToField(edit) { return true }
            if let focus, KeyHandler.dispatch(key.key, modifiers: key.modifiers, from: focus) { return false }
        }
        bindings.first { $0.matches(key) }?.action(key)
        return false
    }

    /// Returns whether a field has focus.
    func applyToField(_ edit: TextEdit) -> Bool {
        if let search = focusedSearch {
            search.send(.edit(edit))
            interaction.remote = nil
        } else if case .field(let input) = focused?.kind {
            input.edit(edit)
        } else {
            return false
        }
        return true
    }

    mutating func bind(_ keys: Key..., hint: KeyHint? = nil, action: @escaping @MainActor () -> Void) {
        bindings.append(Binding(keys: keys, hint: hint) { _ in action() })
    }

    /// Binds two keys that do the same in opposite directions: -1 for the first, 1 for the second.
    mutating func bind(_ back: Key, _ forward: Key, hint: KeyHint? = nil, step: @escaping @MainActor (Int) -> Void) {
        bindings.append(Binding(keys: [back, forward], hint: hint) { step($0 == back ? -1 : 1) })
    }

    var shortcuts: [(shortcut: KeyboardShortcut, node: Node, action: @MainActor () -> Void)] {
        ShortcutRegistry.of(host.graph.pass).claims.compactMap { claim in
            guard let (node, action) = claim.target, node.isVisible, node.nearest(Window.self) === layer.window else {
                return nil
            }
            return (claim.shortcut, node, action)
        }
    }

    private mutating func bindShortcuts(where includes: (KeyboardShortcut) -> Bool) {
        for (shortcut, node, action) in shortcuts where includes(shortcut) {
            let label = layer.regions.first { $0.focusNode === node }?.element?.label ?? ""
            let hint = label.isEmpty ? nil : KeyHint(shortcut, label.lowercased())
            let key = Key(shortcut.key, shortcut.modifiers)
            bindings.append(Binding(keys: [key], shortcut: shortcut, hint: hint) { _ in action() })
        }
    }

    private mutating func bindActionMenu(_ menu: ActionMenu) {
        let interaction = interaction
        bind(Key(.upArrow), Key(.downArrow), hint: KeyHint("↑↓", "move")) { step in
            menu.current = min(max(menu.current + step, 0), menu.actions.count - 1)
        }
        bind(Key(.return), hint: KeyHint("⏎", "choose")) {
            interaction.actionMenu = nil
            menu.actions[menu.current].perform()
        }
        bind(Key(.escape), hint: KeyHint("esc", "close")) { interaction.actionMenu = nil }
    }

    /// The keys that work wherever focus is.
    private mutating func bindWindow() {
        let (host, layer) = (host, layer)
        if let search = layer.searchBar { bindScopes(of: search) }
        if SearchRegistry.of(host.graph.pass).controllers(in: layer.window).contains(where: \.hasField) {
            let isTyping = if case .field = focused?.kind { true } else { false }
            let hint = focusedSearch == nil ? KeyHint(isTyping || host.appHandlesKeys ? "^F" : "/", "search") : nil
            bind(.control("f"), Key("f", .command), Key("/"), hint: hint) { host.goToSearch() }
        }
        bindEscape()
        if let tabs = layer.regions.lazy.compactMap({ if case .tabs(let bar) = $0.kind { bar } else { nil } }).first {
            let isTyping = focusedSearch != nil || host.appHandlesKeys
            bind(Key("["), Key("]"), hint: isTyping ? nil : KeyHint("[ ]", "tabs")) { tabs.step($0) }
        }
        if let refresh = layer.mainScroller(focus: focus)?.refresh {
            bind(.control("r"), hint: KeyHint("^R", "refresh"), action: refresh)
        }
        let stops = layer.tabStops(focus: focus)
        if stops.contains(where: { $0.focusNode !== focus }) {
            bind(Key(.tab, .shift), Key(.tab), hint: KeyHint("tab", "next")) { [focus] step in
                let index = stops.firstIndex { $0.focusNode === focus } ?? (step > 0 ? -1 : stops.count)
                host.focus(stops[(index + step + stops.count) % stops.count])
            }
        }
    }

    /// Esc undoes the last thing that a person went into.
    private mutating func bindEscape() {
        let back = layer.back
        if let search = layer.searchBar, search.session.isPresented,
            back == nil || search.controller.node.nearest(Page.self)?.back != nil
        {
            bindEscape(of: search)
        } else if let back {
            bind(Key(.escape), hint: KeyHint("esc", "back"), action: back.action)
        } else if let presentation = layer.presentation {
            bind(Key(.escape), hint: KeyHint("esc", "close"), action: presentation.cancel)
        } else if case .field = focused?.kind {
            bind(Key(.escape), hint: KeyHint("esc", "done")) { [host] in host.graph.focus.move(to: nil) }
        }
    }
}

extension TabBar {
    func step(_ step: Int) {
        if !items.isEmpty { items[(selectedIndex + step + items.count) % items.count].select() }
    }
}
