import Glibc
import SearchEngine

/// Past queries in a plain text file, one a line. Lines are only ever added, so runs can share a file.
package final class History: Sendable {
    private let path: String
    private let descriptor: Int32

    /// Only this much of the file's end is read, however long it has grown.
    private static let window = 256 << 10

    /// Opens the file, and creates it, for its owner's eyes only, if there is none.
    package init(path: String) throws(CommandError) {
        self.path = path
        descriptor = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw CommandError(failedTo: "open the history file \(path)") }
    }

    deinit { close(descriptor) }

    /// The latest queries, newest first and none twice.
    package func recent(limit: Int = 100) -> [String] {
        let end = tail(Self.window)
        let lines = end.split(whereSeparator: \.isLineBreak).dropFirst(end.count == Self.window ? 1 : 0)
        var seen: Set<String> = [""]
        return Array(
            lines.reversed().map { String(utf8: $0.trimmed) }.filter { seen.insert($0).inserted }.prefix(limit))
    }

    /// Adds a query, unless it is blank or repeats the last one.
    package func add(_ query: String) throws(CommandError) {
        let line = String(utf8: query.utf8.map { $0.isLineBreak ? .space : $0 }.trimmed)
        flock(descriptor, LOCK_EX)
        defer { flock(descriptor, LOCK_UN) }
        guard !line.isEmpty, recent(limit: 1) != [line] else { return }
        // An editor may have left the last line open.
        let text = (tail(1).allSatisfy(\.isLineBreak) ? "" : "\n") + line + "\n"
        guard write(descriptor, text, text.utf8.count) == text.utf8.count else {
            throw CommandError(failedTo: "write the history file \(path)")
        }
    }

    /// Adds a query of the command line. The input has not been read yet, so any word before a colon may be a column.
    func add(typed query: String, format: Format) throws(CommandError) {
        let quoted = query.split(separator: "\"")
        let words = query.split { $0.isWhitespace || $0 == ":" || $0 == "!" }
        let fields = format == .lines ? [] : (words + quoted).map { SearchField(String($0), roles: .text) }
        try add(StoredSearch.line(for: query, fields: fields))
    }

    private func tail(_ limit: Int) -> [UInt8] {
        let size = max(0, lseek(descriptor, 0, SEEK_END))
        let length = min(size, limit)
        return [UInt8](unsafeUninitializedCapacity: length) { buffer, count in
            count = length == 0 ? 0 : max(0, pread(descriptor, buffer.baseAddress, length, size - length))
        }
    }
}
