import Foundation

enum Fzf {
    /// fzf's own measure of each search on a loaded list, or `nil` if it is missing or too old to have `--bench`.
    static func milliseconds(for queries: [String], in names: [String]) throws -> [Double]? {
        let file = URL.temporaryDirectory.appending(path: "searchable-benchmark-\(UUID()).txt")
        try Data(names.joined(separator: "\n").utf8).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }

        let environment = ProcessInfo.processInfo.environment
        var times: [Double] = []
        for query in queries {
            let (process, output) = (Process(), Pipe())
            process.executableURL = URL(filePath: "/usr/bin/env")
            process.arguments = [environment["FZF"] ?? "fzf", "--filter=\(query)", "--bench=100ms"]
            process.environment = environment.filter { !$0.key.hasPrefix("FZF_") }
            process.standardInput = try FileHandle(forReadingFrom: file)
            process.standardOutput = output
            process.standardError = FileHandle.nullDevice
            try process.run()
            let report = String(decoding: try output.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
            process.waitUntilExit()
            guard let average = report.firstMatch(of: /avg: ([\d.]+)ms/).flatMap({ Double($0.1) }) else { return nil }
            times.append(average)
        }
        return times
    }
}
