import Foundation
import Synchronization
import TerminalHost

extension TestApp {
    /// What a snapshot keeps of a screen.
    public struct SnapshotFormat: Sendable {
        fileprivate let suffix: String
        fileprivate let text: @MainActor @Sendable (TestApp) -> String

        /// The ``TestApp/outline``, which stays the same between releases of this package.
        public static let outline = SnapshotFormat(suffix: "txt") { $0.outline + "\n" }
        /// The ``TestApp/html`` page, which shows more, and may change when this package draws better.
        public static let html = SnapshotFormat(suffix: "html") { $0.html }
    }

    /// Compares the screen with the one recorded in `__Snapshots__`, beside the test's file.
    ///
    ///     try app.matchSnapshot(.outline, named: "results")
    ///
    /// With no recording it makes one and throws, so that someone looks at it. `SEARCHABLE_RECORD=1` replaces those that
    /// differ in the same way. While `CI` is set it never writes one.
    ///
    /// - Parameters:
    ///   - format: What to record of the screen.
    ///   - name: Tells apart the snapshots of one test. The idiom is part of the file's name already.
    ///   - filePath: The test's file, beside which the recordings are kept.
    ///   - test: The test's name, with which the recording's own begins.
    /// - Throws: A ``Failure`` with the lines that differ.
    public func matchSnapshot(
        _ format: SnapshotFormat = .outline, named name: String? = nil, filePath: String = #filePath,
        test: String = #function
    ) throws {
        let source = URL(filePath: filePath)
        let stem = fileName(
            [String(test.prefix { $0 != "(" }), name, "\(host.idiom)"].compactMap { $0 }.joined(separator: "."))
        let number = scope.shared(SnapshotCounts.init).next(for: "\(filePath)/\(stem).\(format.suffix)")
        let file = source.deletingLastPathComponent().appending(path: "__Snapshots__")
            .appending(path: source.deletingPathExtension().lastPathComponent)
            .appending(path: "\(stem)\(number > 1 ? ".\(number)" : "").\(format.suffix)")
        let snapshot = Snapshot(file: file, environment: ProcessInfo.processInfo.environment)
        if let complaint = try snapshot.compare(format.text(self)) { throw failure(complaint) }
    }
}

/// `text` as one short part of a path.
func fileName(_ text: String) -> String {
    var name = String(text.map { $0.isLetter || $0.isNumber || "._-".contains($0) ? $0 : "-" })
    while name.utf8.count > 200 { name.removeLast() }
    return name
}

/// How many snapshots of each name an app has taken, so that a second does not meet the first's recording.
private final class SnapshotCounts: Sendable {
    private let counts = Mutex<[String: Int]>([:])

    func next(for name: String) -> Int {
        counts.withLock {
            $0[name, default: 0] += 1
            return $0[name, default: 0]
        }
    }
}

/// One recording, and the rules for making it.
package struct Snapshot {
    private let file: URL
    private let isInCI: Bool
    private let replaces: Bool

    /// More would bury the screen under them.
    private static let shownLineLimit = 40

    package init(file: URL, environment: [String: String]) {
        let isSet = { (name: String) in !["", "0", "false"].contains(environment[name]?.lowercased() ?? "") }
        (self.file, isInCI, replaces) = (file, isSet("CI"), isSet("SEARCHABLE_RECORD"))
    }

    /// Returns what is wrong, or `nil` if `text` is what was recorded.
    package func compare(_ text: String) throws -> String? {
        guard FileManager.default.fileExists(atPath: file.path) else {
            guard !isInCI else {
                return "There is no snapshot at \(file.path), and none is recorded while CI is set. "
                    + "Run the test without it, and commit the file."
            }
            try record(text)
            return
                "There was no snapshot, so one has been recorded at \(file.path). Look at it, and run the test again."
        }
        let (old, new) = (Self.lines(String(decoding: try Data(contentsOf: file), as: UTF8.self)), Self.lines(text))
        guard old != new else { return nil }
        var cure = "If the change is meant, run the test with SEARCHABLE_RECORD=1, outside CI."
        if replaces, !isInCI {
            try record(text)
            cure = "The snapshot has been replaced. Look at it, and run the test again."
        }
        return (["The screen differs from \(file.path):"] + Self.difference(from: old, to: new) + [cure]).joined(
            separator: "\n")
    }

    private func record(_ text: String) throws {
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file, options: .atomic)
    }

    /// An editor or a checkout may add a byte order mark, and change how lines and the file end.
    private static func lines(_ text: String) -> [Substring] {
        var lines = text.trimmingPrefix("\u{FEFF}").split(omittingEmptySubsequences: false) {
            ["\n", "\r\n", "\r"].contains($0)
        }
        while lines.last?.isEmpty == true { lines.removeLast() }
        return lines
    }

    /// The lines that went and came, each run of them under the line before it.
    private static func difference(from old: [Substring], to new: [Substring]) -> [String] {
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var (shown, before, after): ([String], Int, Int) = ([], 0, 0)
        while before < old.count || after < new.count {
            if removed.contains(before) {
                shown.append("- \(old[before].prefix(300))")
                before += 1
            } else if inserted.contains(after) {
                shown.append("+ \(new[after].prefix(300))")
                after += 1
            } else {
                if removed.contains(before + 1) || inserted.contains(after + 1) {
                    shown.append("  \(old[before].prefix(300))")
                }
                (before, after) = (before + 1, after + 1)
            }
        }
        let more = shown.count - shownLineLimit
        return shown.prefix(shownLineLimit) + (more > 0 ? ["… and \(more) more lines"] : [])
    }
}
