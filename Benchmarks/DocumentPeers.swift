import Foundation

/// What one engine takes to index some documents and search them.
struct DocumentFigures: Decodable {
    var build: Double
    var bytes: Double
    /// The time of each query, in milliseconds.
    var queries: [Double]
}

/// Runs `peers.py`, which leaves out a peer that is not installed. Without Python there are no peers.
final class DocumentPeers {
    private let folder = URL.temporaryDirectory.appending(path: "searchable-benchmark-\(UUID())")
    private let python = Process()
    private let (input, output) = (Pipe(), Pipe())
    private var isReady = false

    /// Returns once the peers have built their indexes.
    init(documents: [Document], queries: [String], roundsPerTurn: Int) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data(documents.map(\.line).joined(separator: "\n").utf8).write(to: folder.appending(path: "documents"))
        try Data(queries.joined(separator: "\n").utf8).write(to: folder.appending(path: "queries"))
        let script = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "peers.py")
        python.executableURL = URL(filePath: "/usr/bin/env")
        python.arguments = ["python3", script.path, folder.path, "\(roundsPerTurn)"]
        (python.standardInput, python.standardOutput) = (input, output)
        try python.run()
        try waitUntilReady()
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    /// Has tantivy run the queries for some more rounds.
    func takeTurn() throws {
        guard isReady else { return }
        try input.fileHandleForWriting.write(contentsOf: Data("\n".utf8))
        try waitUntilReady()
    }

    func finish() throws -> [(String, DocumentFigures)] {
        try input.fileHandleForWriting.close()
        python.waitUntilExit()
        guard python.terminationStatus == 0 else { return [] }
        let data = try Data(contentsOf: folder.appending(path: "figures"))
        return try JSONDecoder().decode([String: DocumentFigures].self, from: data).sorted { $0.key < $1.key }
    }

    private func waitUntilReady() throws { isReady = try output.fileHandleForReading.read(upToCount: 1)?.count == 1 }
}
