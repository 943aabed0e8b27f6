import SwiftUI

extension TestApp {
    /// An app whose every `URLSession` request goes to `network`. It returns once the first screen has settled.
    public convenience init(
        idiom: Idiom = .iPhone, locale: Locale = Locale(identifier: "en_US"), time: Time = .real,
        size: (columns: Int, rows: Int) = (80, 24), network: TestNetwork, @ViewBuilder content: () -> some View
    ) async {
        await self.init(idiom: idiom, locale: locale, time: time, size: size, connectedTo: network, content: content)
    }

    /// Sends a reply that its stub has held, and returns when the screen has settled.
    ///
    ///     try await app.release(network.requests[1])    // The newer reply comes first.
    ///     try await app.release(network.requests[0])
    ///
    /// Releasing a request that the app has cancelled does nothing, as a late reply would.
    ///
    /// - Parameters:
    ///   - request: One of the network's `requests`, whose stub replied with `held()`.
    ///   - reply: A reply to send in place of the stub's.
    public func release(_ request: TestNetwork.Request, with reply: TestNetwork.Reply? = nil) async throws {
        let state = request.exchange.state
        guard request.exchange.run === work else { throw failure("Cannot release \(request): another app made it.") }
        guard state == .held || state == .cancelled else {
            throw failure("Cannot release \(request): it is \(state), not held. Have its stub reply with held().")
        }
        await run { request.exchange.release(with: reply) }
    }

    /// Audits a screen that calls a server. See `audit(idiom:locale:queries:opening:content:)`.
    ///
    ///     let findings = try await TestApp.audit(queries: ["lima", "oslo"], network: network) { CitySearch() }
    ///
    /// - Parameters:
    ///   - idiom: The platform whose rules apply.
    ///   - locale: Governs formats, as it does for a `TestApp`.
    ///   - queries: Two or three, which each find something different.
    ///   - network: Its stubs must answer each query in its own way, and any other with no results. The audit decides
    ///     when replies come and whether they fail, and leaves this network's log as it is.
    ///   - opening: Goes to the search screen, if that is not the first.
    ///   - content: Is called many times, and must make the screen and its models anew each time.
    public static func audit(
        idiom: Idiom = .iPhone, locale: Locale = Locale(identifier: "en_US"), queries: [String], network: TestNetwork,
        opening: @escaping @MainActor (TestApp) async throws -> Void = { _ in },
        @ViewBuilder content: @escaping @MainActor () -> some View
    ) async throws -> [SearchFinding] {
        try await audit(idiom: idiom, locale: locale, queries: queries, on: network, opening: opening, content: content)
    }
}
