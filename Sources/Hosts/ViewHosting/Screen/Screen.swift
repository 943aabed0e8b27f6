import Searching

/// One laid-out screen: what is where. Input and tests both go by this.
@MainActor package final class Screen {

    /// The main window, then each presentation over it.
    package internal(set) var layers: [Layer] = []

    /// The rows of each list and lazy stack that were laid out in sight, by the container's node.
    var inSight: [Node: [Element]] = [:]
    /// How much of each list is in sight, by its node.
    package internal(set) var extents: [Node: ListExtent] = [:]
    /// Where each slider's track is and how far along it the knob, by the slider's node.
    package internal(set) var tracks: [Node: (frame: HostRect, fraction: Double)] = [:]
    /// Where each item of an open menu of actions is.
    package var actionRows: [HostRect] = []

    /// The layer that takes input.
    package var top: Layer? { layers.last }

    /// The layers that no sheet hides.
    package var visibleLayers: ArraySlice<Layer> {
        layers[(layers.lastIndex { $0.presentation?.style.hidesContent == true } ?? 0)...]
    }
}

/// One window's share of a screen.
@MainActor package final class Layer {
    package let window: Window
    package let presentation: Presentation?
    /// In drawing order, each before those inside it.
    package internal(set) var regions: [Region] = []
    /// The images and indicators in sight. They take no input, so they need no regions.
    var graphics: [Element] = []
    package internal(set) var pages: [Page] = []
    /// The fields that are placed on the screen, drawn or scrolled away, the leading one first.
    package internal(set) var searchBars: [SearchBar] = []

    init(window: Window, presentation: Presentation?) {
        self.window = window
        self.presentation = presentation
    }

    /// The field that has focus, else a presented one, else the leading one.
    package var searchBar: SearchBar? { Self.foremost(of: searchBars) }

    package static func foremost(of bars: [SearchBar]) -> SearchBar? {
        bars.first(where: \.session.isFocused) ?? bars.first(where: \.session.isPresented) ?? bars.first
    }

    /// Whether a sign that work is going on is in sight.
    package var showsActivity: Bool {
        graphics.contains { if case .part(.activity, _) = $0.kind { true } else { false } }
    }

    /// What going back does: it leaves the trailing screen that can be left.
    package var back: Page.Back? { pages.last { $0.showsBars && $0.back != nil && !$0.hidesBackButton }?.back }
}

/// Something on the screen that can be read, clicked or focused.
@MainActor package final class Region {
    /// The large cases are boxed, since asking which case a region is copies its kind.
    package enum Kind {
        case text(String)
        indirect case control(Control)
        indirect case field(TextInput)
        indirect case list(ListContent)
        indirect case row(ListContent, Row)
        /// A child of a lazy stack.
        case item
        indirect case scroll(ScrollContent, overflow: HostSize)
        case search(SearchBar)
        case tabs(TabBar)
        /// A view with swipe actions or a context menu.
        case actions
        /// A part of the host's own chrome, such as Cancel, a tab or a scope.
        indirect case command(ChromeButton)
        /// The backing of a menu or a sheet, which keeps taps from what is under it.
        case panel
        /// The place of the caret in a field, one for each character.
        case caret(@MainActor () -> Void)
    }

    package enum Part {
        case content, bar, suggestions, scopes, tokens
    }

    /// Tells it from the other regions of its screen.
    package let serial: Int
    package let kind: Kind
    /// All of it, even what is scrolled out of sight.
    package let frame: HostRect
    package internal(set) var visible: HostRect
    package let part: Part
    package let element: Element?
    /// A name for chrome that has no element.
    package let name: String?
    /// Accessibility names that were given to the same view further out, as after a `padding`.
    package var outerNames: [String?] {
        whole.map { [$0.traits.accessibilityLabel, $0.traits.accessibilityIdentifier] } ?? []
    }
    /// The outermost element of the same view, which has all that its modifiers said of it.
    package internal(set) var whole: Element?
    private let enclosingRow: EnclosingRow?
    /// The node that has focus when this region does.
    package let focusNode: Node?
    let scrollState: ScrollState?
    /// The scroll views around it, innermost last.
    let scrollers: [(state: ScrollState, viewport: HostRect)]
    /// How far an arrow key scrolls.
    let scrollStep: HostSize

    init(_ kind: Kind, in frame: HostRect, element: Element?, name: String?, on stage: Stage) {
        serial = stage.nextSerial
        (self.kind, self.frame, self.element, self.name) = (kind, frame, element, name)
        (visible, scrollStep) = (frame.intersection(stage.clip), stage.scrollStep)
        (part, enclosingRow, scrollers) = (stage.scope.part, stage.scope.enclosingRow, stage.scope.scrollers)
        let links: (focus: Node?, scroll: ScrollState?) =
            switch kind {
            case .control(let control): (control.isEnabled && !control.isPointerOnly ? control.node : nil, nil)
            case .field(let input): (input.isEnabled ? input.node : nil, nil)
            case .list(let list): (list.isEnabled && stage.scope.part != .suggestions ? list.node : nil, list.state)
            case .scroll(let scroll, _): (scroll.node, scroll.state)
            case .search(let bar): (bar.isEnabled ? bar.field : nil, nil)
            case .tabs(let bar): (bar.node, nil)
            case .text, .row, .item, .actions, .command, .panel, .caret: (nil, nil)
            }
        (focusNode, scrollState) = links
    }

    /// The row that it is inside.
    package var row: (list: ListContent, row: Row)? { enclosingRow?.place }

    package var list: ListContent? { if case .list(let list) = kind { list } else { nil } }
}

/// A row with its list, which all the regions inside that row share.
final class EnclosingRow {
    let place: (list: ListContent, row: Row)

    init(_ row: Row, of list: ListContent) { place = (list, row) }
}
