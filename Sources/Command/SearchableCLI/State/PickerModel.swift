import Observation
import SearchEngine
import SearchableTables

/// The state of the screen: the input so far, the search over it, and what is selected and marked.
@MainActor @Observable
final class PickerModel {
    /// What a person has asked for.
    struct Entry: Equatable {
        let text: String
        let tokens: [SearchFilter]
        let scope: String?
        let sort: [SearchSort]
    }

    /// All that a hint depends on.
    private struct Question: Equatable {
        let query: SearchQuery
        let hasMatches: Bool
        let isLoading: Bool
    }

    let request: PickerRequest
    let search: SearchModel<Record>
    let history: RecentQueries
    let finish: (Result<PickerOutcome, CommandError>) -> Void

    private(set) var catalog: Catalog?
    private(set) var isLoading = true
    /// The share of a file that has been read, or `nil` for a pipe.
    private(set) var progress: Double?
    private(set) var measures: [ColumnMeasure] = []
    var cursor: Cursor?
    /// Marked records are printed in the order of their turns.
    var marks: [Record.ID: (record: Record, turn: Int)] = [:]

    /// Whether more input is known to be on its way, as it is not from a pipe that has gone quiet.
    @ObservationIgnored private(set) var isInputFlowing = true
    @ObservationIgnored var waitingActions: [(action: Action, entry: Entry)] = []
    @ObservationIgnored var markingCount = 0
    @ObservationIgnored private var hint: (question: Question, text: String?)?

    /// Drawing more often than this would take time from loading and show nothing that can be read.
    private static let updateInterval = Duration.milliseconds(40)

    init(_ request: PickerRequest, finish: @escaping (Result<PickerOutcome, CommandError>) -> Void) {
        self.request = request
        self.finish = finish
        history = RecentQueries(searches: request.recentQueries)
        let options = SearchOptions(
            readsQuerySyntax: true, suggestsCompletions: false, suggestsRecentSearches: false, pageSize: 200,
            history: history)
        search = SearchModel(SearchIndex([Record](), schema: SearchSchema()), options: options)
        (search.sort, search.isExact) = (request.sort, request.isExact)
        search.text = request.initialQuery
        search.dismissSuggestions()
    }

    var entry: Entry { Entry(text: search.text, tokens: search.tokens, scope: search.scope, sort: search.sort) }

    /// Follows the input until it ends.
    func load() async {
        for await update in request.updates {
            if case .failed(let error) = update.phase { return finish(.failure(error)) }
            take(update)
            if isLoading, !update.catalog.table.isEmpty { try? await Task.sleep(for: Self.updateInterval) }
        }
    }

    /// Closes the suggestions, or else clears the search, or else cancels the command.
    func escape() {
        if !search.suggestions.isEmpty {
            search.dismissSuggestions()
        } else if isBlank {
            finish(.success(.cancelled))
        } else {
            search.dismissSuggestions()
            search.clear()
        }
    }

    /// Where the close matches end and the forgiven ones begin, if the results so far have both and are not sorted.
    var firstForgiven: Int? {
        let results = search.results
        guard search.query.sort.isEmpty, results.first?.isForgiven == false, results.last?.isForgiven == true else {
            return nil
        }
        return results.firstIndex(where: \.isForgiven)
    }

    var isBlank: Bool { search.text.isEmpty && search.tokens.isEmpty && search.scope == nil }

    /// A hint about the query, or else a warning about the input, in one line.
    var notice: String? {
        guard let catalog else { return nil }
        let isSettled = search.phase != .searching && search.phase.error == nil
        let question = Question(query: search.query, hasMatches: search.totalCount > 0, isLoading: isLoading)
        if isSettled, hint?.question != question {
            hint = (question, catalog.hint(for: question.query, hasMatches: question.hasMatches))
        }
        return hint?.text ?? catalog.table.notes.last?.replacing(catalog.table.name + ": ", with: "")
    }

    private func take(_ update: LoadUpdate) {
        let (old, new) = (catalog, update.catalog)
        catalog = new
        isLoading = update.phase == .loading
        isInputFlowing = isLoading && !update.isPaused
        progress = update.progress
        if case let latest = ColumnMeasure.all(in: new), latest != measures { measures = latest }
        if old?.index !== new.index {
            search.source = new
        } else if old?.table.count != new.table.count {
            search.refresh()
        }
        // The start of a sorted file has few values in many columns, and would show a bar that soon goes.
        if !isLoading || progress == nil { search.scopeField = new.scopeColumn?.name }
    }
}

/// Offers the queries of earlier runs, and holds this run's until the command saves it.
@MainActor final class RecentQueries: SearchHistory {
    let searches: [String]
    var latest = ""

    init(searches: [String]) { self.searches = searches }

    func record(_ search: String) { latest = search }
}
