import Glibc
import SearchableTesting
import SwiftUI
import Testing

@MainActor struct EndlessWorkTests {
    /// Starts its content when told to, so that a test can lower the limits first.
    private struct Later<Content: View>: View {
        @ViewBuilder let content: Content
        @State private var isOn = false
        @State private var taps = 0

        var body: some View {
            Button("Start") { isOn = true }
            Button("Tap") { taps += 1 }
            Text("Taps: \(taps)")
            if isOn { content }
        }
    }

    private func start(_ content: some View) async throws -> TestApp {
        let app = await TestApp { Later { content } }
        (app.workLimits.restarts, app.workLimits.jobs, app.workLimits.processorTime) = (20, 200, .milliseconds(150))
        try await app.tap("Start")
        return app
    }

    private struct Restarter: View {
        @State private var count = 0

        var body: some View { Text("\(count)").task(id: count) { count += 1 } }
    }

    private struct Echo: View {
        @State private var count = 0

        var body: some View {
            Text("\(count)").onChange(of: count, initial: true) { DispatchQueue.main.async { count += 1 } }
        }
    }

    private struct Spinner: View {
        var body: some View { Text("Spinning").task { while !Task.isCancelled { await Task.yield() } } }
    }

    private struct Cruncher: View {
        var body: some View { Text("Crunching").task { await crunch() } }

        nonisolated private func crunch() async {
            while !Task.isCancelled {
                compute()
                // It never waits, but lets other tests have the core while its own queues for the main actor.
                sched_yield()
            }
        }
    }

    @Test(arguments: ["Restarter", "Echo", "Spinner", "Cruncher"])
    func endlessWorkIsNamedOnceAndThenIgnored(view: String) async throws {
        let app =
            switch view {
            case "Restarter": try await start(Restarter())
            case "Echo": try await start(Echo())
            case "Spinner": try await start(Spinner())
            default: try await start(Cruncher())
            }
        try await app.tap("Tap")
        #expect(app.texts.contains("Taps: 1"))
        #expect(app.diagnostics.map(\.kind) == [["Restarter", "Echo"].contains(view) ? .updateLoop : .endlessWork])
        #expect(app.diagnostics.first?.message.hasPrefix("In \(view): ") == true)
    }

    private struct Launcher: View {
        @State private var task: Task<Void, Never>?

        var body: some View {
            Button("Launch") { task = Task { while !Task.isCancelled { await Task.yield() } } }
                .onDisappear { task?.cancel() }
        }
    }

    @Test func workThatAButtonStartsIsNamedByItsLine() async throws {
        let app = try await start(Launcher())
        try await app.tap("Launch")
        let message = try #require(app.diagnostics.first?.message)
        #expect(message.contains("EndlessWorkTests.swift:") && message.contains("Launcher.body"))
    }

    @Test func oneAppsEndlessWorkHoldsUpNoOther() async throws {
        let busy = try await start(Spinner())
        let other = await TestApp { Worker { done in Task.detached(operation: done) } }
        #expect(other.texts == ["Done"] && other.diagnostics.isEmpty)
        #expect(busy.texts.contains("Spinning"))
    }
}
