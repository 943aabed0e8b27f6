@_exported import SearchIdioms
import Searching

/// Shows a view in a web browser on this machine, from a command-line program that has its own `main`.
public enum Browser {
    /// Ends `Browser.run`, for every tab.
    @MainActor public struct Finish<Value> {
        fileprivate let outcome: Outcome<Value>

        /// Stops serving, and makes `run` return `value`.
        public func callAsFunction(_ value: Value) { outcome.finish(value) }

        /// Stops serving, and makes `run` return `nil`, as Ctrl-C does.
        public func cancel() { outcome.finish(nil) }
    }

    /// Why a view could not be served. Its description is one line, fit to print.
    public struct Failure: Error, CustomStringConvertible {
        /// The cause, and where there is one the cure.
        public let description: String

        init(_ description: String) { self.description = description }
    }

    /// Whether `SEARCHABLE_HOST` asks for a browser, for a program that can also run in the terminal.
    ///
    /// - Throws: `Failure` if the variable is set to anything but `web` or `terminal`.
    public static var isRequested: Bool {
        get throws { try BrowserSettings.asksForBrowser(ProcessInfo.processInfo.environment) }
    }

    /// Serves a view on the loopback address until it finishes, and opens it in the user's browser.
    ///
    ///     let fruit = try await Browser.run(returning: String.self) { finish in
    ///         List(["fig", "plum"], id: \.self) { name in Button(name) { finish(name) } }
    ///     }
    ///
    /// The address, which holds a secret, is printed on standard error. `content` runs once for each tab, so state that
    /// it makes is that tab's alone.
    ///
    /// - Parameters:
    ///   - type: What the view finishes with, where the compiler cannot tell.
    ///   - idiom: By default the iPhone's, but the Mac's for a frameless view in a wide window. `SEARCHABLE_IDIOM`
    ///     overrides it.
    ///   - isFrameless: Whether the view fills the window, with no device around it and no bar of settings.
    ///   - content: Makes the view, given the action that ends the run.
    /// - Returns: The value that the view finished with, or `nil` after Ctrl-C, `cancel()` or the task's cancellation.
    /// - Throws: `Failure` when libmicrohttpd is missing, the port is taken or an environment variable is wrong.
    @MainActor public static func run<Value>(
        returning type: Value.Type = Value.self, idiom: Idiom? = nil, isFrameless: Bool = false,
        @ViewBuilder content: @escaping @MainActor (Finish<Value>) -> some View
    ) async throws -> Value? {
        let settings = try BrowserSettings(
            ProcessInfo.processInfo.environment, style: BrowserStyle(idiom: idiom, isFrameless: isFrameless))
        let outcome = Outcome<Value>()
        let tabs = Tabs {
            BrowserTab({ content(Finish(outcome: outcome)) }, style: settings.style, opening: $0, images: $1)
        }
        let site = Site(tabs: tabs)
        let server = try HTTPServer(port: settings.port, handler: site)
        let interruption = Interruption { outcome.finish(nil) }
        let origin = "http://127.0.0.1:\(server.port)"
        FileHandle.standardError.write(Data("Serving until Ctrl-C, at\n\(origin)/\(site.gate.secret)/\n".utf8))
        settings.open("\(origin)/\(site.gate.ticket)")

        let sweeping = Task {
            while (try? await Task.sleep(for: .seconds(60))) != nil { tabs.closeSilent() }
        }
        var endings = outcome.endings.makeAsyncIterator()
        await endings.next(isolation: #isolation)
        sweeping.cancel()
        interruption.stop()
        server.stop()
        tabs.closeAll()
        return outcome.value
    }
}

@MainActor private final class Outcome<Value> {
    let endings: AsyncStream<Void>
    private let continuation: AsyncStream<Void>.Continuation
    private(set) var value: Value?

    init() { (endings, continuation) = AsyncStream.makeStream() }

    /// Only the first call counts.
    func finish(_ value: Value?) {
        if case .terminated = continuation.yield() { return }
        self.value = value
        continuation.finish()
    }
}
