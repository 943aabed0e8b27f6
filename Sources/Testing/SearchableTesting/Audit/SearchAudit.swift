import SwiftUI

extension TestApp {
    /// Plays the sequences that break search screens, each on a fresh app in virtual time, and returns what went wrong.
    ///
    ///     let findings = try await TestApp.audit(queries: ["lima", "são"]) { CityList() }
    ///     #expect(findings.isEmpty)
    ///
    /// For a screen that calls a server, `SearchableNetworkTesting` adds a `network:`.
    ///
    /// - Parameters:
    ///   - idiom: The platform whose rules apply.
    ///   - locale: Governs formats, as it does for a `TestApp`.
    ///   - queries: Two or three, which each find something different.
    ///   - opening: Goes to the search screen, if that is not the first.
    ///   - content: Is called many times, and must make the screen and its models anew each time.
    /// - Returns: At most one finding of each kind, and none for a correct screen.
    /// - Throws: A `Failure` if it cannot tell: there is no field, the queries show the same, or a stub is missing.
    public static func audit(
        idiom: Idiom = .iPhone, locale: Locale = Locale(identifier: "en_US"), queries: [String],
        opening: @escaping @MainActor (TestApp) async throws -> Void = { _ in },
        @ViewBuilder content: @escaping @MainActor () -> some View
    ) async throws -> [SearchFinding] {
        try await audit(idiom: idiom, locale: locale, queries: queries, on: nil, opening: opening, content: content)
    }

    package static func audit(
        idiom: Idiom, locale: Locale, queries: [String], on stubs: (any AppNetwork)?,
        opening: @escaping @MainActor (TestApp) async throws -> Void, content: @escaping @MainActor () -> some View
    ) async throws -> [SearchFinding] {
        try await SearchAudit(queries: queries) {
            let network = stubs?.copy()
            network?.meddle(.hurrying)
            // Tall, so that a short list is seen whole.
            let app = await TestApp(
                idiom: idiom, locale: locale, time: .virtual, size: (100, 40), connectedTo: network, content: content)
            let session = AuditSession(app)
            await session.wait(noted: false)
            try await opening(app)
            await session.wait(noted: false)
            return session
        }.findings()
    }
}

/// Learns what a screen shows when nothing goes wrong, and compares that with what it shows when something does.
@MainActor struct SearchAudit {
    struct Search {
        let query: String
        /// What is shown for it, less whatever changes from one time to the next.
        var results: Sight
    }

    let launch: () async throws -> AuditSession
    let atRest: Sight
    /// With the field active and empty.
    let whenActive: Sight
    /// The first two show different results.
    private(set) var searches: [Search] = []
    /// Whether results show only after Return.
    private(set) var needsReturn = false
    private var lostFocus: SearchFinding?

    init(queries: [String], launch: @escaping () async throws -> AuditSession) async throws {
        self.launch = launch
        let first = try await launch()
        guard queries.count >= 2, !queries.contains(where: { $0.allSatisfy(\.isWhitespace) }) else {
            throw first.app.failure("Cannot audit: give two or three queries, none of them blank.")
        }
        atRest = first.sight
        try await first.activate()
        await first.wait()
        whenActive = first.sight
        try await learnResults(of: queries)
        for index in searches.indices where lostFocus == nil { try await typeSlowly(index) }
    }

    func findings() async throws -> [SearchFinding] {
        let all =
            try await [lostFocus, lateReply(), requestPerKeystroke()] + leftovers()
            + [blankWithNoResults(), blankAfterFailure(), caseMatters(), accentsMatter()]
        var kinds: Set<SearchFinding.Kind> = []
        return all.compactMap(\.self).filter { kinds.insert($0.kind).inserted }
    }

    /// Starts a search. Time does not pass.
    func enter(_ query: String, in session: AuditSession) async throws {
        if lostFocus == nil { try await session.type(query) } else { try await session.paste(query) }
        if needsReturn { try await session.submit() }
    }

    /// A fresh app that has searched for `query`.
    func searched(_ query: String) async throws -> AuditSession {
        let session = try await launch()
        try await session.paste(query)
        if needsReturn { try await session.submit() }
        await session.wait()
        return session
    }

    private mutating func learnResults(of queries: [String]) async throws {
        var (typed, submitted) = ([Search](), [Search]())
        var last: AuditSession?
        for query in queries {
            let session = try await launch()
            try await session.paste(query)
            await session.wait()
            typed.append(Search(query: query, results: session.sight))
            try await session.submit()
            await session.wait()
            // Return may have opened a row instead.
            if session.app.searchField?.text == query { submitted.append(Search(query: query, results: session.sight)) }
            if session.app.diagnostics.contains(where: { $0.kind == .unstubbedRequest }) {
                throw session.app.failure("Cannot audit: the screen makes a request that has no stub.")
            }
            last = session
        }
        needsReturn =
            submitted.count == queries.count && submitted.map(\.results) != typed.map(\.results)
            && submitted.contains { $0.results != submitted[0].results }
        searches = needsReturn ? submitted : typed
        if let other = searches.firstIndex(where: { $0.results != searches[0].results }) {
            searches.swapAt(1, other)
        } else if let app = last?.app {
            throw app.failure(
                "Cannot audit: the screen shows the same for \(app.quoted(queries)). Give queries that find different "
                    + "things, and stubs that answer each in its own way.")
        }
    }

    /// Finds out whether the field keeps focus, and which of a query's results are the same each time.
    private mutating func typeSlowly(_ index: Int) async throws {
        let (session, query) = (try await launch(), searches[index].query)
        var text = ""
        for character in query {
            text.append(character)
            try await session.type(String(character))
            await session.wait()
            let field = session.app.searchField
            guard field?.isFocused != true else { continue }
            lostFocus = session.finding(
                .focusLost,
                cause:
                    "The field \(field == nil ? "left the screen" : "lost focus") after \"\(text)\", so the next key "
                    + "goes nowhere. Most often searchable is on a view that an if, a switch or an id replaces as "
                    + "results come and go.",
                cure: "Put searchable on a view that stays, outside any branch, and show loading and empty states "
                    + "inside it or in an overlay. Do not disable or dismiss the search while it loads.")
            return
        }
        if needsReturn { try await session.submit() }
        await session.wait()
        // If they differ altogether the screen is at fault, which the other checks will say.
        if session.sight.rowCount == searches[index].results.rowCount {
            searches[index].results.texts.formIntersection(session.sight.texts)
        }
    }
}
