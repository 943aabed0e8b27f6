import Foundation
import SearchableTesting
import SwiftUI

@testable import SearchableCLI
@testable import SearchableTables

let citiesPath = URL(filePath: #filePath).resolvingSymlinksInPath().deletingLastPathComponent()
    .appending(path: "../../../Examples/Data/cities.csv").standardized.path

/// A file in a folder of its own, which goes when this does.
final class TemporaryFile: Sendable {
    private let folder = FileManager.default.temporaryDirectory.appending(path: "searchable-\(UUID())")
    let path: String

    init(_ text: String, named name: String) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        path = folder.appending(path: name).path
        try Data(text.utf8).write(to: URL(filePath: path))
    }

    deinit { try? FileManager.default.removeItem(at: folder) }
}

/// The command's screen in a `TestApp`, reading from a pipe.
@MainActor final class PickerRun {
    enum Ending: Equatable {
        case chose([String], query: String)
        case cancelled
        case failed(String)
    }

    private(set) var app: TestApp!
    private(set) var picker: PickerModel!
    private(set) var ending: Ending?
    private let pipe = Pipe()

    /// - Parameter staysOpen: Whether more input is to come, through `send`.
    init(
        _ text: String, format: Format = .csv, query: String = "", allowsMultiple: Bool = false, recent: [String] = [],
        size: (columns: Int, rows: Int) = (80, 24), staysOpen: Bool = false,
        adjust: (inout ReadingOptions) -> Void = { _ in }
    ) async throws {
        let input = try Input(path: "/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)")
        var options = ReadingOptions(format: format)
        adjust(&options)
        let request = PickerRequest(
            title: "table", initialQuery: query, allowsMultiple: allowsMultiple, recentQueries: recent,
            updates: input.load(options: options), isExact: options.isExact)
        try pipe.fileHandleForWriting.write(contentsOf: Data(text.utf8))
        if !staysOpen { try pipe.fileHandleForWriting.close() }
        app = await TestApp(idiom: .mac, size: size) { screen(for: request) }
        try await app.waitUntil(timeout: .seconds(30)) { !picker.isInputFlowing || ending != nil }
        try await app.waitUntil { picker.search.phase != .searching }
    }

    func send(_ text: String) throws { try pipe.fileHandleForWriting.write(contentsOf: Data(text.utf8)) }

    /// Presses Return, and gives the text of the records that the command would print.
    func choose() async throws -> [String]? {
        try await app.press(.return)
        try await app.waitUntil { ending != nil }
        return if case .chose(let records, _) = ending { records } else { nil }
    }

    /// The first word of each row.
    var names: [String] { app.rows.map { String($0.split(separator: " ").first ?? "") } }

    /// Called by the app, which then knows of the model's first search.
    private func screen(for request: PickerRequest) -> PickerScreen {
        picker = PickerModel(request) { [weak self] in self?.end($0) }
        return PickerScreen(picker: picker)
    }

    private func end(_ result: Result<PickerOutcome, CommandError>) {
        switch result {
        case .success(.chose(let records, _, let query)):
            ending = .chose(records.map { String(decoding: $0.text, as: UTF8.self) }, query: query)
        case .success(.cancelled): ending = .cancelled
        case .failure(let error): ending = .failed("\(error)")
        }
    }
}

let towns = """
    name,country,head count
    Lima,Peru,9700000
    Limoges,France,130000
    Cusco,Peru,428000
    Oslo,Norway,709000

    """
