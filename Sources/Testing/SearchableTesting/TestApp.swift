import AppScheduling
@_exported import SearchIdioms
import SwiftUI
import TerminalHost
import ViewGraph
import ViewLibrary

/// Runs a view with no terminal, under one platform's rules, for a test to drive as a person would.
///
///     let app = await TestApp(idiom: .iPhone) { CityList() }
///     try await app.activateSearch()
///     try await app.type("osl")
///     #expect(app.rows == ["Oslo"])
///
/// It is the runtime and the layout that the terminal uses. Instances share nothing, so tests can run in parallel.
/// When one is released, its views disappear and their tasks are cancelled.
@MainActor public final class TestApp {
    let host: ViewHost
    let scope: AppScope
    package let work: AppRun
    package let network: (any AppNetwork)?
    package var workLimits = EndlessWork.Limits()

    /// Returns once the first screen has settled.
    ///
    /// - Parameters:
    ///   - idiom: The platform whose rules apply.
    ///   - locale: Governs formats, and is `Locale.current` for the app's code, whatever `LANG` is.
    ///   - time: Whether the app's timers follow the wall clock, or wait for `advance(by:)`.
    ///   - size: The window, in cells.
    ///   - content: The root view.
    public convenience init(
        idiom: Idiom = .iPhone, locale: Locale = Locale(identifier: "en_US"), time: Time = .real,
        size: (columns: Int, rows: Int) = (80, 24), @ViewBuilder content: () -> some View
    ) async {
        await self.init(idiom: idiom, locale: locale, time: time, size: size, connectedTo: nil, content: content)
    }

    /// The same, with the size first.
    @_disfavoredOverload
    public convenience init(
        idiom: Idiom = .iPhone, size: (columns: Int, rows: Int), locale: Locale = Locale(identifier: "en_US"),
        time: Time = .real, @ViewBuilder content: () -> some View
    ) async {
        await self.init(idiom: idiom, locale: locale, time: time, size: size, connectedTo: nil, content: content)
    }

    package init(
        idiom: Idiom, locale: Locale, time: Time, size: (columns: Int, rows: Int),
        connectedTo network: (any AppNetwork)?, content: () -> some View
    ) async {
        AppScope.finder.withLock { $0 = RunningApp.self }
        scope = AppScope(locale: locale)
        work = AppRun(scope: scope, hasVirtualTime: time == .virtual)
        _ = scope.shared { [work] in RunningApp(work) }
        scope.shared(AppWindow.init).prepare(idiom: idiom, size: Self.cells(size))
        self.network = network
        network?.connect(scope)
        work.takeCallerAsDriver()
        host = work.enter { ViewHost(content(), idiom: idiom, size: Self.cells(size)) }
        host.graph.scheduler.onNeedsUpdate = { [weak self] in self?.update() }
        await settle()
        trace("launch")
    }

    isolated deinit {
        enter(host.tearDown)
        work.end()
        network?.disconnect(scope)
        scope.end()
    }

    static func cells(_ size: (columns: Int, rows: Int)) -> CellSize {
        CellSize(width: max(1, size.columns), height: max(1, size.rows))
    }

    /// Runs code as the app's, and returns when the screen has settled.
    ///
    ///     await app.run { model.reload() }
    ///
    /// Whatever `action` starts, on any thread, is then waited for and gets the app's clock, locale and stubs.
    public func run(_ action: () throws -> Void) async rethrows { try await act(action) }

    /// Does something to the screen, and waits for what follows from it.
    func act(as step: String = #function, _ action: () throws -> Void) async rethrows {
        work.takeCallerAsDriver()
        try enter { try host.perform(action) }
        await settle()
        trace(step)
    }

    /// Returns when nothing of the app is runnable.
    package func settle() async {
        work.takeCallerAsDriver()
        await work.settle(limits: workLimits, onEndless: report) {
            update()
            return !host.isLooping
        }
    }

    /// Runs `action` as the app's code.
    func enter<Result>(_ action: () throws -> Result) rethrows -> Result {
        try work.enter(view: { [graph = host.graph] in graph.actingNode?.lineage.map(\.viewType) }, action)
    }

    /// The frame for the app's state as it is now, even if a test changed that state directly.
    var frame: Screen {
        update()
        return host.screen
    }

    private func update() {
        enter(host.update)
        for mistake in network?.mistakes(of: scope) ?? [] {
            host.diagnostics.raise(.unstubbedRequest, at: nil, mistake)
        }
    }
}
