import Foundation
import TerminalIO

/// Runs a program on a terminal of its own, and uses it as a person would.
///
///     let terminal = try PseudoTerminal("searchable", input: .pipe, capturesOutput: true)
///     try await terminal.writeInput("fig\nplum\n")
///     try await terminal.waitUntil { $0.contains("plum") }
///     try await terminal.send("pl\r")
///     #expect(try await terminal.waitForExit() == .exited(0))
///     #expect(await terminal.output == "plum\n")
package actor PseudoTerminal {
    package enum Input: Sendable {
        case terminal
        /// A pipe that `writeInput(_:)` feeds, and that stays open until `closeInput()`.
        case pipe
        case file(String)
    }

    package struct Failure: Error, CustomStringConvertible {
        package let description: String

        init(_ description: String) { self.description = description }
    }

    /// Generous, because it only runs out in a test that fails, and a busy machine must not make one fail.
    package static let timeout = Duration.seconds(30)

    private var master: FileHandle?
    /// Held open so that the terminal's settings and last output outlive the program.
    private let slave: FileHandle
    private let child: ChildProcess
    private let initialSettings: [UInt]
    private var inputPipe: FileHandle?
    private var outputPipe: FileHandle?
    private var outputBytes: [UInt8] = []
    private var emulator: TerminalEmulator

    /// The path of an executable product or target of this package. The test target must depend on it.
    package static func path(of product: String) -> String {
        Bundle.main.bundleURL.appendingPathComponent(product).path
    }

    /// - Parameters:
    ///   - program: The name of one of this package's executables, or an absolute path.
    ///   - environment: Added to a small, fixed environment. Nothing else is inherited but the search paths.
    ///   - capturesOutput: Whether standard output goes to ``output`` rather than to the terminal.
    package init(
        _ program: String, arguments: [String] = [], environment: [String: String] = [:], columns: Int = 80,
        rows: Int = 24, input: Input = .terminal, capturesOutput: Bool = false
    ) throws {
        var (masterDescriptor, slaveDescriptor): (Int32, Int32) = (-1, -1)
        var window = winsize(columns: columns, rows: rows)
        var name = [CChar](repeating: 0, count: Int(PATH_MAX))
        guard openpty(&masterDescriptor, &slaveDescriptor, &name, nil, &window) == 0 else {
            throw Failure("Cannot open a pseudo-terminal: \(String(cString: strerror(errno)))")
        }
        master = FileHandle(fileDescriptor: masterDescriptor, closeOnDealloc: true).nonBlocking()
        slave = FileHandle(fileDescriptor: slaveDescriptor, closeOnDealloc: true)
        initialSettings = slave.terminalSettings
        emulator = TerminalEmulator(columns: columns, rows: rows)

        var redirections: [Int32: FileHandle] = [:]
        switch input {
        case .terminal: break
        case .file(let path): redirections[STDIN_FILENO] = try FileHandle(forReadingFrom: URL(fileURLWithPath: path))
        case .pipe:
            let pipe = Pipe()
            redirections[STDIN_FILENO] = pipe.fileHandleForReading
            inputPipe = pipe.fileHandleForWriting.nonBlocking()
            // Writing to a program that has ended must fail one test, not end them all.
            Glibc.signal(SIGPIPE, SIG_IGN)
        }
        if capturesOutput {
            let pipe = Pipe()
            redirections[STDOUT_FILENO] = pipe.fileHandleForWriting
            outputPipe = pipe.fileHandleForReading.nonBlocking()
        }
        let inherited = ProcessInfo.processInfo.environment.filter {
            ["PATH", "LD_LIBRARY_PATH", "LLVM_PROFILE_FILE"].contains($0.key)
        }
        let fixed = [
            "TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8", "SWIFT_BACKTRACE": "enable=no",
        ]
        child = try ChildProcess(
            arguments: [program.hasPrefix("/") ? program : Self.path(of: program)] + arguments,
            environment: inherited.merging(fixed) { $1 }.merging(environment) { $1 },
            terminal: String(decoding: name.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self),
            redirections: redirections)
    }

    // MARK: Looking

    package var screen: TerminalEmulator {
        pump()
        return emulator
    }

    /// The captured standard output so far.
    package var output: String {
        pump()
        return String(decoding: outputBytes, as: UTF8.self)
    }

    /// The terminal's `termios` flags and control characters, for comparing.
    package var settings: [UInt] { slave.terminalSettings }

    /// Whether the settings, the screen, the cursor, the mouse and the style are all as the program found them.
    package var isRestored: Bool { screen.isRestored && settings == initialSettings }

    /// The processor time that the program has used, or `nil` once it has ended.
    package var cpuTime: Duration? { child.cpuTime }

    /// Waits until the screen satisfies `condition`. Throws, showing the screen, on a timeout or if the program ends first.
    @discardableResult
    package func waitUntil(
        timeout: Duration = timeout, _ condition: @Sendable (TerminalEmulator) -> Bool
    ) async throws -> TerminalEmulator {
        try await wait(for: "the screen", timeout: timeout) { condition(emulator) ? emulator : nil }
    }

    @discardableResult
    package func waitForExit(timeout: Duration = timeout) async throws -> ProcessEnd {
        try await wait(for: "the program to end", timeout: timeout) { child.end }
    }

    // MARK: Acting

    /// Types `text`, which may hold escape sequences, in one write if it fits.
    package func send(_ text: String) async throws { try await send(bytes: Array(text.utf8)) }

    package func send(bytes: [UInt8]) async throws { try await write(bytes, to: master) }

    package func writeInput(_ text: String) async throws { try await write(Array(text.utf8), to: inputPipe) }

    package func closeInput() { inputPipe = nil }

    package func resize(columns: Int, rows: Int) {
        pump()
        guard (columns, rows) != (emulator.grid.columns, emulator.grid.rows) else { return }
        emulator.resize(columns: columns, rows: rows)
        var window = winsize(columns: columns, rows: rows)
        _ = ioctl(slave.fileDescriptor, UInt(TIOCSWINSZ), &window)
    }

    package func signal(_ number: Int32) {
        if child.end == nil { kill(child.id, number) }
    }

    /// Closes the terminal, as closing its window does.
    package func hangUp() { master = nil }

    private func write(_ bytes: [UInt8], to file: FileHandle?) async throws {
        guard let file else { throw Failure("Cannot write: that end is closed, or was never a pipe.") }
        var rest = bytes[...]
        func writeWhatFits() -> Void? {
            let count = rest.withUnsafeBytes { Glibc.write(file.fileDescriptor, $0.baseAddress, $0.count) }
            rest.removeFirst(max(count, 0))
            return rest.isEmpty ? () : nil
        }
        // Writing before reading puts these bytes ahead of any reply, like input that was already on its way.
        if writeWhatFits() == nil { try await wait(for: "the program to read", timeout: Self.timeout, writeWhatFits) }
    }

    private func wait<Value>(for subject: String, timeout: Duration, _ check: () -> Value?) async throws -> Value {
        let deadline = ContinuousClock.now + timeout
        while true {
            // Both are noted first, so that the check sees all that was written before either.
            let (end, isLate) = (child.end, ContinuousClock.now > deadline)
            pump()
            if let value = check() { return value }
            if end != nil || isLate {
                let reason = end.map { "The program ended, \($0)," } ?? "Timed out"
                throw Failure("\(reason) while waiting for \(subject). The terminal shows:\n\(emulator.text)")
            }
            try await Task.sleep(for: .milliseconds(2))
        }
    }

    private func pump() {
        while let bytes = master?.readAvailable(), !bytes.isEmpty { emulator.receive(bytes) }
        while let bytes = outputPipe?.readAvailable(), !bytes.isEmpty { outputBytes += bytes }
        if !emulator.replies.isEmpty { try? master?.write(contentsOf: emulator.replies) }
        emulator.replies = []
    }
}

extension winsize {
    fileprivate init(columns: Int, rows: Int) {
        self.init(ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: 0, ws_ypixel: 0)
    }
}

extension FileHandle {
    fileprivate func nonBlocking() -> FileHandle {
        _ = fcntl(fileDescriptor, F_SETFL, O_NONBLOCK)
        return self
    }

    fileprivate var terminalSettings: [UInt] {
        var settings = termios()
        tcgetattr(fileDescriptor, &settings)
        let flags = [settings.c_iflag, settings.c_oflag, settings.c_cflag, settings.c_lflag]
        return flags.map(UInt.init) + withUnsafeBytes(of: settings.c_cc) { $0.map(UInt.init) }
    }
}
