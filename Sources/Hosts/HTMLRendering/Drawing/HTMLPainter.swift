import Searching
import ViewHosting

/// Draws one pass as boxes at fixed places.
@MainActor final class HTMLPainter: Painter {
    let stage: Stage
    let metrics: PointMetrics
    var theme: Theme
    /// The area that content is laid out in, and the one that a background may spread over.
    var room: (safe: HostRect, whole: HostRect)

    /// A field that the window has left for its sidebar to show.
    var sidebarSearch: SearchBar?
    /// The room that the window's scopes take from the top of the columns beside its sidebar.
    var detailInset = 0
    /// The texts of the app's that are shown with an ellipsis.
    var cutTexts: [String] = []
    /// Set for a live page.
    let imageAddress: PointDisplay.ImageAddress?
    /// The box that is being filled.
    var parent: (box: Markup, rect: HostRect)
    /// The box of the layer that is being drawn, where its menus go when the rest of it is done.
    var layerBox: (box: Markup, rect: HostRect)?

    init(on stage: Stage, metrics: PointMetrics, into screen: Markup, imageAddress: PointDisplay.ImageAddress?) {
        self.imageAddress = imageAddress
        let bounds = HostRect(size: stage.measurer.window)
        (self.stage, self.metrics, parent) = (stage, metrics, (screen, bounds))
        room = (bounds.inset(by: metrics.device.safeInsets), bounds)
        theme = Theme(metrics.appearance.colorScheme)
        theme.isElevated = metrics.device.family == .desktop
        theme.keepsContrast = imageAddress != nil
    }

    var isLive: Bool { imageAddress != nil }
    /// The purpose of a box that shows the region that was recorded last.
    var lastRegion: Markup.Purpose { .region(stage.nextSerial - 1) }
    var device: Device { metrics.device }
    var isMirrored: Bool { metrics.appearance.direction == .rightToLeft }
    var kit: ElementKit { ElementKit(for: layer.window.node) }

    /// Adds a box. Layout is always from left to right, and is mirrored only here.
    @discardableResult
    func box(
        _ rect: HostRect, _ style: String = "", _ attributes: KeyValuePairs<String, String> = [:], tag: String = "div"
    ) -> Markup {
        // A frame has hundreds of boxes, so each makes one string and one array.
        var css = ""
        css.reserveCapacity(64 + style.utf8.count)
        css += isMirrored ? "right:" : "left:"
        css += String(rect.x - parent.rect.x) + "px;top:"
        css += String(rect.y - parent.rect.y) + "px;width:"
        css += String(rect.width) + "px;height:"
        css += String(rect.height) + (style.isEmpty ? "px" : "px;")
        css += style
        var all: [(name: String, value: String)] = []
        all.reserveCapacity(attributes.count + 1)
        for (name, value) in attributes where !value.isEmpty { all.append((name, value)) }
        all.append(("style", css))
        return parent.box.append(Markup(tag, all))
    }

    /// Adds a box, with what `content` draws inside it.
    func group(
        _ rect: HostRect, _ style: String = "", _ attributes: KeyValuePairs<String, String> = [:],
        for purpose: Markup.Purpose? = nil, content: () -> Void
    ) {
        let outer = exchange(&parent, with: (box(rect, style, attributes), rect))
        parent.box.purpose = purpose
        if case .layer = purpose { layerBox = parent }
        content()
        parent = outer
    }

    /// Adds a box to be filled later, behind whatever is drawn meanwhile.
    func group(backing rect: HostRect) -> (_ content: () -> Void) -> Void {
        let box = box(rect)
        return { [self] content in
            let outer = exchange(&parent, with: (box, rect))
            content()
            parent = outer
        }
    }

    func fill(_ rect: HostRect, _ paint: Paint, radius: Int = 0) {
        let corners = radius > 0 ? ";border-radius:\(radius)px" : ""
        box(rect, theme.background(paint, size: metrics.points(rect.size)) + corners)
    }

    /// A hairline along one edge of `rect`.
    func rule(_ edge: Edge, of rect: HostRect, _ paint: Paint = .neutral(.separator)) {
        var rest = rect
        let line = rest.take(edge)
        box(line, "background:\(theme.color(paint));transform:scale\(edge == .top || edge == .bottom ? "Y" : "X")(.5)")
    }

    func themed(_ change: (inout Theme) -> Void, _ draw: () -> Void) {
        let outer = theme
        change(&theme)
        draw()
        theme = outer
    }

    /// Draws what lies on a filled backing, where plain and tinted text both take one colour.
    func reversed(in rect: HostRect, to paint: Paint = .white, replacing tint: Paint = .accent, _ draw: () -> Void) {
        let faint = paint.faded(isLive ? 0.92 : 0.75)
        themed({ $0.substitutes = [.primary: paint, .secondary: faint].merging([tint: paint]) { $1 } }) {
            group(rect, "color:\(theme.color(paint))", content: draw)
        }
    }

    /// `rect`, spread to the edge of the screen or the column wherever it touches that of the safe area.
    func spread(_ rect: HostRect, _ edges: Edge.Set = .all) -> HostRect {
        let (safe, whole) = room
        let x = edges.contains(.leading) && rect.x <= safe.x ? min(whole.x, rect.x) : rect.x
        let y = edges.contains(.top) && rect.y <= safe.y ? min(whole.y, rect.y) : rect.y
        let maxX = edges.contains(.trailing) && rect.maxX >= safe.maxX ? max(whole.maxX, rect.maxX) : rect.maxX
        let maxY = edges.contains(.bottom) && rect.maxY >= safe.maxY ? max(whole.maxY, rect.maxY) : rect.maxY
        return HostRect(x: x, y: y, width: maxX - x, height: maxY - y)
    }

    func within(safe: HostRect, whole: HostRect, _ draw: () -> Void) {
        let outer = exchange(&room, with: (safe, whole))
        draw()
        room = outer
    }

    /// Whether drawing there could show. Content runs on a little under the bars.
    func isInSight(_ rect: HostRect) -> Bool { !rect.intersection(stage.clip.inset(y: -120)).isEmpty }

    /// The purpose of a text or a picture that is being drawn.
    func content(_ element: Element) -> Markup.Purpose? { isLive ? .content(stage.outermost(element)) : nil }

    /// One line of the chrome's own.
    func line(_ text: String, _ font: Font = .body, _ paint: Paint? = nil) -> Element {
        kit.line([TextRun(text, style: TextStyle(foreground: paint, font: font))])
    }

    func icon(_ name: String, size: CGFloat, _ paint: Paint? = nil, weight: Font.Weight? = nil) -> Element {
        kit.symbol(name, TextStyle(foreground: paint, font: .system(size: size), weight: weight))
    }

    func idealSize(of element: Element) -> HostSize { measurer.size(of: element, .ideal) }

    /// Draws an element in line with `rect`, even if it is higher.
    func put(_ element: Element, in rect: HostRect, _ alignment: Alignment = .center) {
        let proposal = Proposal(rect.size)
        draw(element, in: rect.placing(measurer.size(of: element, proposal), alignment), proposal)
    }

    /// Draws something of the chrome's own that a person can press.
    func press(_ command: ChromeButton, in rect: HostRect, _ style: String = "", content: () -> Void) {
        record(command, in: rect)
        let isChoice = command.role == .tab || command.role == .scope
        group(
            rect, style,
            [
                "role": isChoice ? "tab" : "button", "aria-label": command.title ?? "",
                "aria-selected": isChoice ? "\(command.isSelected)" : "",
            ], for: lastRegion, content: content)
    }
}
