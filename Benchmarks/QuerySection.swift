import Foundation
import SearchEngine

/// The time to find the best 50 and count the rest, beside the usual filter and fzf.
struct QuerySection: BenchmarkSection {
    let needsQueries = true

    private struct Timings {
        var engine: [Double]
        var matches: [Int]
        var filter: [Double]
        var fzf: [Double]?

        var speedups: [Double]? { fzf.map { zip($0, engine).map(/) } }
    }

    func run(on corpora: [Corpus]) throws -> [ResultTable] {
        let timings = try corpora.map(measure)
        var summary = ResultTable(header: ["Query"] + corpora.map(\.title))
        summary.add("SearchIndex, median", timings.map(\.engine.median), unit: " ms")
        summary.add("SearchIndex, worst", timings.compactMap { $0.engine.max() }, unit: " ms")
        summary.add("localizedCaseInsensitiveContains, median", timings.map(\.filter.median), unit: " ms")
        let speedups = timings.compactMap(\.speedups)
        if speedups.count == timings.count {
            summary.add("fzf --bench, median", timings.compactMap(\.fzf?.median), unit: " ms")
            summary.add("As fast as fzf, geometric mean", speedups.map(\.geometricMean), unit: "×")
            summary.add("As fast as fzf, least", speedups.compactMap { $0.min() }, unit: "×")
        } else {
            summary.rows.append(["fzf --bench"] + corpora.map { _ in "not available" })
        }

        let (largest, last) = (corpora[corpora.count - 1], timings[timings.count - 1])
        var detail = ResultTable(header: [largest.title, "Query", "Matches", "SearchIndex", "fzf"])
        for (index, query) in largest.queries.enumerated() {
            let times = [last.engine[index], last.fzf?[index]].map { $0.map { "\($0.brief) ms" } ?? "" }
            detail.rows.append([query.kind, query.text, last.matches[index].formatted()] + times)
        }
        return [summary, detail]
    }

    private func measure(_ corpus: Corpus) throws -> Timings {
        let (index, texts) = (SearchIndex(corpus.names), corpus.queries.map(\.text))
        var matches = texts.map { _ in 0 }
        let rounds = (0..<7).map { _ in
            texts.indices.map { query in
                // An index remembers its last search, so an unrelated one comes between.
                _ = index.search("§§", limit: 0)
                return milliseconds {
                    let results = index.search(texts[query], limit: 50)
                    matches[query] = results.totalCount
                    precondition(results.items.count == min(50, results.totalCount))
                }
            }
        }
        // The filter takes seconds on a million names, and about as long whatever the query, so it gets only a few.
        let filter = stride(from: 0, to: texts.count, by: 8).map { query in
            milliseconds { _ = corpus.names.filter { $0.localizedCaseInsensitiveContains(texts[query]) } }
        }
        return Timings(
            engine: texts.indices.map { query in rounds.map { $0[query] }.median }, matches: matches, filter: filter,
            fzf: try Fzf.milliseconds(for: texts, in: corpus.names))
    }
}
