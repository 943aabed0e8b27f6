import HTMLRendering
import SearchIdioms
import Searching
import ViewControls
import ViewHosting

/// One tab's own copy of a view, with what its page shows. It knows nothing of HTTP.
@MainActor package final class BrowserTab {
    let host: ViewHost
    /// Called when there may be a new frame.
    var onChange: (() -> Void)?
    private(set) var frameCount = 0
    private(set) var receivedCount = 0
    /// The elements that the page has.
    private(set) var shown: PageTree?
    var settings: DeviceSettings
    var window = HostSize.zero
    /// Whether the app took the last Tab for itself, so that the browser's move of focus does not count.
    var keepsFocus = false

    let display: PointDisplay
    private let style: BrowserStyle
    /// The idiom that the view asked for in the last pass.
    private var wishedIdiom: Idiom?
    private var handledCount = 0
    private var backlog: ArraySlice<TabEvent> = []
    private var whenHandled: [() -> Void] = []
    private var isClosed = false
    private var links: [String] = []
    private var sent: (handled: Int, focus: Int, announcement: String, surround: Frame.Surround)?

    /// Below this many points of width, a window with no idiom of its own is a phone.
    private static let desktopWidth = 700
    private static let linkSchemes: Set = ["http", "https", "mailto"]

    package init(_ content: () -> some View, style: BrowserStyle, opening: TabOpening, images: ImageStore) {
        self.style = style
        window = Self.window(width: opening.width, height: opening.height)
        let idiom = style.idiom ?? (style.isFrameless ? Self.idiom(filling: window) : .iPhone)
        settings = DeviceSettings(idiom: idiom.description, isDark: opening.isDark, fillsWindow: style.isFrameless)
        display = PointDisplay(idiom, settings.appearance, imageAddress: images.address)
        display.show(idiom, settings.appearance, filling: style.isFrameless ? window : nil)
        // The initializer of an app's root view may ask.
        AppWindow.current.set(idiom: idiom, windowSize: display.metrics.points(display.size))
        var environment = EnvironmentValues()
        environment.appearance = settings.appearance
        host = ViewHost(content(), on: display, idiom: idiom, size: display.size, environment: environment)
        host.environment[object: LinkOpener.self] = LinkOpener { [weak self] in self?.open($0) ?? false }
        host.graph.scheduler.onNeedsUpdate = { [weak self] in self?.refresh() }
        update()
        if !opening.query.isEmpty { handle(.address(query: opening.query)) }
    }

    package func close() {
        (isClosed, onChange, shown, backlog) = (true, nil, nil, [])
        host.tearDown()
    }

    /// Handles the events that are new, in order.
    func receive(_ batch: EventBatch, then completion: @escaping () -> Void) {
        let events = batch.events.dropFirst(receivedCount - batch.after)
        receivedCount += events.count
        backlog += events
        whenHandled.append(completion)
        guard whenHandled.count == 1 else { return }
        Task {
            while let event = backlog.popFirst() {
                handle(event)
                handledCount += 1
                // What an event queued on the main actor must run before the next event, and before the page is told.
                await ViewHost.nextTurn()
            }
            backlog = []
            for completion in exchange(&whenHandled, with: []) { completion() }
            refresh()
        }
    }

    /// What has changed since the last frame, as JSON, or `nil` if nothing has or results are about to arrive.
    package func nextFrame() -> Data? {
        guard isAtRest else { return nil }
        update()
        guard shown?.screen !== host.screen || sent?.handled != handledCount else { return nil }
        let tree = PageTree(display.markup, of: host, following: shown)
        let meaning = PageMeaning(of: tree, in: host)
        let (changes, removed) = tree.changes(since: exchange(&shown, with: tree))
        let now = (handledCount, meaning.focus.id, meaning.announcement, surround)
        let before = exchange(&sent, with: now)
        if let before, before == now, changes.isEmpty, links.isEmpty { return nil }
        frameCount += 1
        let frame = Frame(
            handled: handledCount, root: tree.root.id, focus: now.1, announcement: now.2, changes: changes,
            removed: removed, surround: before?.surround == now.3 ? nil : now.3,
            links: links.isEmpty ? nil : exchange(&links, with: []))
        return try? JSONEncoder().encode(frame)
    }

    func resize(width: Int, height: Int) {
        window = Self.window(width: width, height: height)
        if style.isFrameless, style.idiom == nil { settings.idiom = Self.idiom(filling: window).description }
        if settings.fillsWindow { applySettings() }
    }

    /// Shows the same state under the present settings.
    func applySettings() {
        let idiom = Idiom(name: settings.idiom) ?? host.idiom
        if idiom != host.idiom { BrowserWishes.of(host.graph.pass).idiom?.wrappedValue = idiom }
        host.idiom = idiom
        var appearance = settings.appearance
        appearance.colorScheme = host.requiredColorScheme ?? appearance.colorScheme
        display.show(idiom, appearance, filling: settings.fillsWindow ? window : nil)
        host.environment.appearance = appearance
        if settings.locale != host.environment.locale.identifier {
            host.environment.locale = Locale(identifier: settings.locale)
        }
        host.size = display.size
    }

    /// Brings the screen up to date, under whatever idiom and scheme the view has come to ask for.
    func update() {
        host.update()
        let wished = BrowserWishes.of(host.graph.pass).idiom?.wrappedValue
        if exchange(&wishedIdiom, with: wished) != wished, let wished { settings.idiom = wished.description }
        let scheme = host.requiredColorScheme ?? (settings.isDark ? .dark : .light)
        guard settings.idiom != host.idiom.description || scheme != host.environment.appearance.colorScheme else {
            return
        }
        applySettings()
        host.update()
    }

    /// Whether the present state is one to show.
    private var isAtRest: Bool { whenHandled.isEmpty && !isClosed && !host.hold.isActive }

    private func refresh() {
        guard isAtRest else { return }
        update()
        onChange?()
    }

    private var surround: Frame.Surround {
        let title = host.screen.layers.first?.pages.last { $0.title?.isEmpty == false }?.title
        return Frame.Surround(
            title: title ?? ProcessInfo.processInfo.processName,
            query: BrowserWishes.of(host.graph.pass).query.map { AddressQuery.text(of: $0.wrappedValue) },
            hasBar: !style.isFrameless, isDark: display.appearance.colorScheme == .dark, settings: settings,
            idioms: style.isFrameless ? [] : Idiom.allCases.map(\.description),
            diagnostics: host.diagnostics.all.map(\.message), keys: host.claimedKeys.compactMap(\.contestedName))
    }

    private func open(_ url: URL) -> Bool {
        guard Self.linkSchemes.contains(url.scheme?.lowercased() ?? "") else { return false }
        links.append(url.absoluteString)
        host.graph.scheduler.setNeedsUpdate()
        return true
    }

    private static func idiom(filling window: HostSize) -> Idiom { window.width < desktopWidth ? .iPhone : .mac }

    private static func window(width: Int, height: Int) -> HostSize {
        let side = { (given: Int) in min(max(given, Limits.windowSide.lowerBound), Limits.windowSide.upperBound) }
        return HostSize(width: side(width), height: side(height))
    }
}
