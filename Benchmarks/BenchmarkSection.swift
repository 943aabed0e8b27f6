import Foundation

/// One thing to measure. To add another, conform in a new file and list it in `main.swift`.
@MainActor
protocol BenchmarkSection {
    /// Whether it uses a corpus's queries, which can be made only from short names.
    var needsQueries: Bool { get }

    /// - Parameter corpora: The same names at each size, smallest first.
    func run(on corpora: [Corpus]) async throws -> [ResultTable]
}

extension BenchmarkSection {
    var needsQueries: Bool { false }
}

/// Names to search, and queries that are the same at every size.
struct Corpus {
    let names: [String]
    let queries: [Query]

    var title: String { "\(names.count.formatted()) items" }
}

/// Rows of text under a header: the first column to the left, the rest to the right.
struct ResultTable: CustomStringConvertible {
    var header: [String]
    var rows: [[String]] = []

    mutating func add(_ label: String, _ values: [Double], unit: String = "") {
        rows.append([label] + values.map { $0.brief + unit })
    }

    var description: String {
        let all = [header] + rows
        let widths = header.indices.map { column in all.map { $0[column].count }.max() ?? 0 }
        return all.map { row in
            row.enumerated().map { column, text in
                let padding = String(repeating: " ", count: widths[column] - text.count)
                return column == 0 ? text + padding : padding + text
            }.joined(separator: "   ")
        }.joined(separator: "\n")
    }
}

/// How long `work` takes on the wall clock.
func milliseconds(_ work: () throws -> Void) rethrows -> Double {
    try ContinuousClock().measure(work) / .milliseconds(1)
}

func residentBytes() throws -> Int {
    let pages = try String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(separator: " ")[1]
    return (Int(pages) ?? 0) * Int(getpagesize())
}

extension Double {
    /// Three significant digits.
    var brief: String { formatted(.number.precision(.significantDigits(1...3))) }
}

extension [Double] {
    var median: Double { sorted()[count / 2] }
    var geometricMean: Double { exp(map(log).reduce(0, +) / Double(count)) }
}
