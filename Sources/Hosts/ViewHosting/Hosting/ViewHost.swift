import SearchIdioms
import Searching
import ViewControls

/// Runs a view: keeps its graph up to date, lays it out into frames and feeds it input. Only its display differs from
/// host to host, so tests and the real thing share all the rest.
@MainActor package final class ViewHost {
    package let graph = Graph()
    package let diagnostics = DiagnosticLog()
    package let display: any Display
    package var idiom: Idiom {
        didSet { graph.scheduler.setNeedsUpdate() }
    }
    /// That of the root view, such as the device's settings.
    package var environment: EnvironmentValues {
        didSet { graph.scheduler.setNeedsUpdate() }
    }
    package var size: HostSize {
        didSet { graph.scheduler.setNeedsUpdate() }
    }
    package private(set) var screen = Screen()
    /// Whether the last update was cut short because it would never have ended.
    package private(set) var isLooping = false
    package let interaction = InteractionState()
    package private(set) lazy var hold = FrameHold(graph)

    private let root: AnyView

    /// Each search's text and number of tokens in the last pass.
    private var queries: [Node: Query] = [:]

    private struct Query: Equatable {
        let text: String
        let tokenCount: Int
    }

    /// Far more rounds of effects than any screen that settles needs.
    private static let roundLimit = 100

    package init(
        _ root: some View, on display: any Display, idiom: Idiom, size: HostSize,
        environment: EnvironmentValues = EnvironmentValues()
    ) {
        (self.root, self.idiom, self.size) = (AnyView(root.withSystemServices()), idiom, size)
        (self.display, self.environment) = (display, environment)
    }

    var keymap: Keymap? { screen.top.map { Keymap(host: self, layer: $0) } }

    /// What the keys do now.
    package var keyHints: [KeyHint] { keymap?.hints ?? [] }

    /// Runs `work` against an up-to-date screen, and then brings the screen up to date again.
    package func perform(_ work: () throws -> Void) rethrows {
        update()
        defer {
            hold.end()
            graph.scheduler.setNeedsUpdate()
            update()
        }
        try work()
    }

    /// As `perform`, for work that tells whether it edited a field. If it did, the screen may be left to the ``hold``.
    func performTyping(_ work: () -> Bool) {
        update()
        // Results that came since the last key have ended its wait.
        _ = hold.isActive
        let didEdit = work()
        graph.scheduler.setNeedsUpdate()
        if didEdit, hold.begin() { return }
        hold.end()
        update()
    }

    package func resize(to size: HostSize) { perform { self.size = size } }

    /// Runs passes until no effect changes anything more.
    package func update() {
        var rounds = 0
        while graph.scheduler.needsUpdate {
            rounds += 1
            isLooping = rounds > Self.roundLimit
            if isLooping {
                return diagnostics.raise(
                    .updateLoop, at: nil,
                    "Every update changes state again, so the screen never settles. Look for state that is written "
                        + "in a body, or an onChange or onAppear whose write sets it off again.")
            }
            runPass()
        }
    }

    package func tearDown() {
        hold.end()
        graph.tearDown()
        (screen, queries) = (Screen(), [:])
        (interaction.drivenList, interaction.searchedList, interaction.actionMenu) = (nil, nil, nil)
    }

    /// Lays the app's present state out on another display, as for a picture. Nothing in the app changes: no task
    /// starts, no view appears and no list scrolls.
    ///
    /// - Parameter read: Takes what it needs from the screen, whose elements and actions are of no use afterwards.
    package func rehearse<Result>(
        on other: any Display, size: HostSize, environment change: (inout EnvironmentValues) -> Void,
        read: (Screen) -> Result
    ) -> Result {
        update()
        defer { update() }
        var environment = environment(for: other.metrics, size: size)
        change(&environment)
        let screen = graph.rehearse(environment: environment) { [own = display.metrics] context in
            let window = Window(root, in: context.child(slot: 0))
            let drafts = ScrollDrafts { offset in
                let (from, to) = (own.unit, other.metrics.unit)
                return HostSize(
                    width: Int(CGFloat(offset.width) * from.width / to.width),
                    height: Int(CGFloat(offset.height) * from.height / to.height))
            }
            return draw(window, on: other, size: size, scrolling: drafts)
        }
        return read(screen)
    }

    private func environment(for metrics: any Metrics, size: HostSize) -> EnvironmentValues {
        var environment = environment
        (environment.idiom, environment.diagnostics) = (idiom, diagnostics)
        (environment.windowSize, environment.defaultSpacing) = (metrics.points(size), metrics.defaultSpacing)
        return environment
    }

    private func draw(_ window: Window, on display: any Display, size: HostSize, scrolling: ScrollDrafts) -> Screen {
        let measurer = Measurer(
            metrics: display.metrics(for: window), window: size, scrolling: scrolling, pass: graph.pass)
        let stage = Stage(measurer, idiom: idiom, graph: graph, interaction: interaction)
        display.draw(window, on: stage)
        return stage.screen
    }

    private func runPass() {
        graph.update(environment: environment(for: display.metrics, size: size)) { context in
            let window = Window(root, in: context.child(slot: 0))
            followQueries()
            let drafts = ScrollDrafts()
            screen = draw(window, on: display, size: size, scrolling: drafts)
            drafts.apply()
        }
        followFocus()
        display.didCommit(self)
    }

    /// A new query has new results, so the lists that it filters start again from the top.
    private func followQueries() {
        let previous = exchange(&queries, with: [:])
        for controller in SearchRegistry.of(graph.pass).controllers {
            let query = Query(text: controller.session.content.text, tokenCount: controller.session.tokenCount)
            queries[controller.node] = query
            guard let old = previous[controller.node], old != query else { continue }
            interaction.forgetHighlights()
            // The results need not be inside the modifier: a field in a sidebar may filter the list beside it.
            let main = screen.top?.mainScroller(focus: graph.focus.node)?.scrollState
            for (node, state) in ScrollRegistry.of(graph.pass).entries
            where state === main || (node.isWithin(controller.node) && node.isVisible) {
                state.reset()
            }
        }
    }

    private func followFocus() {
        let focused = graph.focus.node
        if let sheet = screen.visibleLayers.first, sheet.presentation != nil,
            focused?.isWithin(sheet.window.node) == false
        {
            graph.focus.interrupt()
        }
        let isSearchFocused = screen.layers.contains { $0.searchBars.contains { $0.field === focused } }
        let list = isSearchFocused ? screen.top?.mainScroller(focus: focused)?.list : nil
        let searched = list?.selection == nil ? nil : list?.node
        if exchange(&interaction.searchedList, with: searched) !== searched { graph.scheduler.setNeedsUpdate() }
        if !isSearchFocused {
            interaction.remote = nil
            if let driven = interaction.drivenList, focused.map(driven.isWithin) != true,
                screen.top?.presentation == nil
            {
                interaction.drivenList = nil
                graph.scheduler.setNeedsUpdate()
            }
        }
    }
}
