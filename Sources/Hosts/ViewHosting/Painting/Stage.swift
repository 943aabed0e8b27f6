import SearchIdioms
import Searching
import ViewAppearance

/// What a painter works with during one pass, and the screen that it fills.
@MainActor package final class Stage {
    /// What an element inherits from those around it while it is drawn.
    package struct Scope {
        package var part = Region.Part.content
        var enclosingRow: EnclosingRow?
        var scrollers: [(state: ScrollState, viewport: HostRect)] = []
        /// The view whose actions have been noted already, so that its wrappers do not repeat them.
        var actionsOwner: Node?

        package var row: (list: ListContent, row: Row)? { enclosingRow?.place }
    }

    /// How deeply elements are drawn. In a debug build, each level takes up to 11 KB of a stack of 8 MB.
    static let depthLimit = 650

    package let screen = Screen()
    package let measurer: Measurer
    package let idiom: Idiom
    package let interaction: InteractionState
    /// The node that has focus.
    package let focus: Node?
    /// The part of the window in which drawing can be seen.
    package internal(set) var clip: HostRect
    /// Menus, which are drawn when the rest of their layer has been.
    package var deferred: [() -> Void] = []
    let pass: Pass
    var scope = Scope()
    /// The elements whose drawing has begun and not ended, the outermost first.
    var underWay: [Element] = []
    /// The serial number of the next region, which lets a host tie what it draws to it.
    package private(set) var nextSerial = 0
    let scrollStep: HostSize

    init(_ measurer: Measurer, idiom: Idiom, graph: Graph, interaction: InteractionState) {
        (self.measurer, clip, scrollStep) = (measurer, HostRect(size: measurer.window), measurer.metrics.scrollStep)
        (self.idiom, pass, self.interaction, focus) = (idiom, graph.pass, interaction, graph.focus.node)
    }

    var layer: Layer { screen.layers[screen.layers.count - 1] }

    func record(_ kind: Region.Kind, in rect: HostRect, element: Element?, name: String?) {
        let region = Region(kind, in: rect, element: element, name: name, on: self)
        for whole in underWay where whole.node === element?.node {
            region.whole = whole
            break
        }
        layer.regions.append(region)
        nextSerial += 1
    }

    /// The element of the same view that has all that its modifiers said of it, or else a view around it that is hidden
    /// from screen readers.
    package func outermost(_ element: Element) -> Element {
        underWay.first { $0.node === element.node || $0.traits.accessibility.isHidden } ?? element
    }

    /// Forgets whatever lay wholly under something opaque.
    package func cover(_ rect: HostRect) {
        let covered = rect.intersection(clip)
        layer.regions.removeAll { region in
            guard !region.visible.isEmpty, covered.contains(region.visible) else { return false }
            // What is being drawn now may lie in a row, a control or a scroll view of exactly this size.
            return !underWay.contains { $0 === region.element }
        }
    }

    /// Draws something that answers as a whole for the controls inside it, as a token does.
    package func withoutControls(_ draw: () -> Void) {
        let start = layer.regions.count
        draw()
        layer.regions.replaceSubrange(start..., with: layer.regions[start...].filter { $0.focusNode == nil })
    }

    /// Notes that a page, with any search field of its own, is on the screen.
    package func show(_ page: Page) {
        layer.pages.append(page)
        if let search = page.search { layer.searchBars.append(search) }
    }

    package func show(_ tabs: TabBar) {
        if let search = tabs.search { layer.searchBars.append(search) }
    }
}
