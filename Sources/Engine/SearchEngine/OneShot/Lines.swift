import CSearchKernels
import Foundation

/// Lines of UTF-8 text, each known by its offset. The text is only read and outlives the search, so threads may share it.
struct Lines: @unchecked Sendable {
    /// Waking another core takes about as long as searching this many bytes.
    private static var grain: Int { 32_768 }

    private let base: UnsafePointer<UInt8>
    private let count: Int

    init?(_ text: UnsafeRawBufferPointer) {
        guard let base = text.baseAddress else { return nil }
        (self.base, count) = (base.assumingMemoryBound(to: UInt8.self), text.count)
    }

    /// Calls `body` with each line that matches, best first or in the order of a sort by position.
    func forEachMatch(
        of pattern: Pattern, sort: SearchSort?, limit: Int, _ body: (UnsafeRawBufferPointer) throws -> Void
    ) rethrows {
        let stripes = matches(of: pattern, limit: sort == nil ? limit : .max)
        guard let isDescending = sort?.isDescending else {
            return try BestRanks.forEachRun(of: stripes) { try forEachLine(of: $0, body) }
        }
        let ranks = BestRanks.merge(stripes).sorted { ($0.position < $1.position) != isDescending }
        try forEachLine(of: ranks.prefix(limit), body)
    }

    private func forEachLine(of ranks: ArraySlice<Rank>, _ body: (UnsafeRawBufferPointer) throws -> Void) rethrows {
        // In order of rank, each line is far from the last in memory.
        let lookahead = 16
        for rank in ranks.prefix(lookahead) { searchKernelPrefetch(base + rank.position) }
        for index in ranks.indices {
            if index + lookahead < ranks.endIndex {
                let start = ranks[index + lookahead].position
                searchKernelPrefetch(base + start)
                searchKernelPrefetch(base + min(start + 32, count))
            }
            try body(UnsafeRawBufferPointer(line(at: ranks[index].position)))
        }
    }

    @inline(__always)
    private func line(at start: Int) -> UnsafeBufferPointer<UInt8> {
        if start &+ 32 <= count, case let feeds = searchKernelBytePositions(base + start, 32, 0, 0x0A, 0), feeds != 0 {
            return UnsafeBufferPointer(start: base + start, count: feeds.trailingZeroBitCount)
        }
        let feed = memchr(base + start, 0x0A, count &- start)
        let end = feed.map { UnsafeRawPointer($0) - UnsafeRawPointer(base) } ?? count
        return UnsafeBufferPointer(start: base + start, count: end &- start)
    }

    private func matches(of pattern: Pattern, limit: Int) -> [BestRanks] {
        let sieve = Probe(pattern).lineSieve()
        return Stripes.map(count, grain: Self.grain) { stripe in
            var scan = OneShotScan(pattern, fieldRanks: [0], limit: limit)
            scan.best.expect(min(stripe.count / 32, 65_536))
            // A stripe takes the lines that start in it.
            var start = stripe.lowerBound == 0 ? 0 : stripe.lowerBound + line(at: stripe.lowerBound - 1).count
            if start < stripe.upperBound, let sieve {
                start = sieve.forEachLine(in: base, range: start..<stripe.upperBound) { offer($0, to: &scan) }
            }
            while start < stripe.upperBound {
                let end = start &+ line(at: start).count
                offer(start..<end, to: &scan)
                start = end &+ 1
            }
            scan.best.trim()
            return scan.best
        }
    }

    @inline(never)
    private func offer(_ range: Range<Int>, to scan: inout OneShotScan) {
        let line = UnsafeBufferPointer(start: base + range.lowerBound, count: range.count)
        scan.offer(line: line, slack: count &- range.upperBound, position: range.lowerBound)
    }
}
