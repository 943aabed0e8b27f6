import Glibc
import SearchEngine

extension BatchSearch {
    /// Searches the input's lines where they lie, with no table.
    ///
    /// The input is copied and never mapped, since a mapped file that is cut short, as a rotated log is, ends the process.
    ///
    /// - Parameters:
    ///   - deliver: Receives each matching line, in order and without its line end.
    ///   - flush: Is called when the matches so far should be seen.
    /// - Returns: What a person should be told besides.
    func run(
        onLines input: Input, encoding: String?, isExact: Bool = false, deliver: (Bytes) throws -> Void,
        flush: () throws -> Void
    ) throws -> [String] {
        var query = try SearchQuery(commandLine: text)
        (query.sort, query.isExact) = (sort, isExact)
        let decoder = try TextDecoder(encoding: encoding)
        let pruningSize = self.pruningSize(for: input)
        let held = LineBuffer(name: input.name)
        try held.reserve(streams ? 0 : min(input.size ?? 0, pruningSize) + 1)
        var memory = MemoryWatch(name: input.name)
        var (found, firstLine) = (0, [UInt8]())
        var isFirst = true

        // A chunk that is only copied should stay in the cache.
        try input.readChunks(chunkSize: streams ? Input.chunkSize : Input.firstChunkSize) { chunk, horizon in
            try held.append(chunk, decoder: decoder, isLast: horizon == .end)
            if isFirst, !streams, decoder.passesThrough, input.hasRead(only: chunk.count) {
                try held.append(restOf: input, count: min(input.size ?? 0, pruningSize) - chunk.count)
            }
            isFirst = false
            if firstLine.isEmpty { firstLine = Array(held.wholeLines.prefix(4096).prefix { $0 != .lineFeed }) }
            if horizon == .end || streams {
                try memory.check(holding: held.searchCost(limit: limit))
                try query.rankLines(in: UnsafeRawBufferPointer(held.wholeLines), limit: limit.map { $0 - found }) {
                    let line = $0.assumingMemoryBound(to: UInt8.self)
                    try deliver(line.last == .carriageReturn ? line.part(0..<line.count - 1) : line)
                    found += 1
                }
                try flush()
                held.prune(all: true) { _ in [] }
            } else if held.newByteCount > pruningSize || held.newLineCount > pruningSize / 8 {
                try memory.check(holding: held.searchCost(limit: limit))
                held.prune(all: limit != nil) { lines in
                    var matches: [Bytes] = []
                    query.rankLines(in: UnsafeRawBufferPointer(lines), limit: limit) {
                        matches.append($0.assumingMemoryBound(to: UInt8.self))
                    }
                    return matches
                }
            }
            return found != limit
        }
        return [QueryHint.text(for: query, firstLine: firstLine)].compactMap(\.self)
    }
}

/// Lines of UTF-8 in one run of memory: first those that were kept, then those not yet searched, then part of a line.
private final class LineBuffer {
    private let name: String
    private var storage = UnsafeMutableBufferPointer<UInt8>(start: nil, count: 0)
    private var (keptEnd, wholeEnd, end) = (0, 0, 0)
    private var (keptLineCount, linesBefore) = (0, 0)
    private(set) var newLineCount = 0

    init(name: String) { self.name = name }

    deinit { free(storage.baseAddress) }

    var wholeLines: Bytes { Bytes(storage).part(0..<wholeEnd) }
    var newByteCount: Int { wholeEnd - keptEnd }

    /// About how much memory a search takes if every line matches.
    func searchCost(limit: Int?) -> Int { end / 8 + 48 * min(keptLineCount + newLineCount, limit ?? .max) }

    func reserve(_ count: Int) throws(CommandError) {
        guard count > storage.count else { return }
        // Faulting in small pages would take longer than the copy, so a large file starts on a huge one.
        let (hugePage, wanted) = (2 << 20, max(count, storage.count * 3 / 2))
        let isLarge = wanted > 2 * hugePage
        let capacity = isLarge ? (wanted + hugePage - 1) / hugePage * hugePage : wanted
        guard capacity < 32 << 20 || MemoryWatch.hasRoom(for: capacity - storage.count + 64 << 20),
            let grown = isLarge && storage.isEmpty
                ? aligned_alloc(hugePage, capacity) : realloc(storage.baseAddress, capacity)
        else { throw MemoryWatch.exhausted(name: name) }
        let misalignment = Int(bitPattern: grown) % Int(getpagesize())
        if isLarge { madvise(grown - misalignment, capacity + misalignment, MADV_HUGEPAGE) }
        storage = UnsafeMutableBufferPointer(start: grown.assumingMemoryBound(to: UInt8.self), count: capacity)
    }

    func append(_ chunk: Bytes, decoder: TextDecoder, isLast: Bool) throws(CommandError) {
        if decoder.passesThrough { return try append(text: chunk, isLast: isLast) }
        var text: [UInt8] = []
        do { try decoder.decode(chunk, isLast: isLast, into: &text) } catch {
            throw locate(error.cause, below: text[..<error.offset].count { $0 == .lineFeed })
        }
        try text.withBytes { bytes throws(CommandError) in try append(text: bytes, isLast: isLast) }
    }

    /// Reads up to `count` more bytes of a file in UTF-8 straight into place.
    func append(restOf input: Input, count: Int) throws(CommandError) {
        var left = count
        while case let wanted = min(left, Limits.recordSize), wanted >= Input.firstChunkSize {
            try reserve(end + wanted + 1)
            let received = input.readInParts(into: .init(rebasing: storage[end..<end + wanted]))
            guard received > 0 else { return }
            try take(count: received, isLast: false)
            left -= received
        }
    }

    private func append(text: Bytes, isLast: Bool) throws(CommandError) {
        try reserve(end + text.count + 1)
        _ = UnsafeMutableBufferPointer(rebasing: storage[end...]).update(fromContentsOf: text)
        try take(count: text.count, isLast: isLast)
    }

    /// Takes in bytes that are in place after the end. They are within the limit, so only the open line can pass it.
    private func take(count: Int, isLast: Bool) throws(CommandError) {
        let text = Bytes(storage).part(end..<end + count)
        guard end - wholeEnd + (text.find(.lineFeed) ?? count) <= Limits.recordSize else {
            throw locate(ScanError.recordTooLong(at: 0).cause, below: 0)
        }
        if let last = text.lastIndex(of: .lineFeed) { wholeEnd = end + last + 1 }
        end += count
        newLineCount += text.occurrences(of: .lineFeed)
        if isLast { wholeEnd = end }
    }

    /// Keeps only the lines that `choose` returns, in the order that they had.
    ///
    /// - Parameter all: Whether to choose again among those that were kept before.
    func prune(all: Bool, choose: (Bytes) -> [Bytes]) {
        guard let base = storage.baseAddress else { return }
        if all { (keptEnd, keptLineCount) = (0, 0) }
        let lines = choose(Bytes(storage).part(keptEnd..<wholeEnd)).compactMap { line in
            line.baseAddress.map { (start: $0, count: line.count + 1) }
        }
        for line in lines.sorted(by: { $0.start < $1.start }) {
            memmove(base + keptEnd, line.start, line.count)
            keptEnd += line.count
        }
        memmove(base + keptEnd, base + wholeEnd, end - wholeEnd)
        (wholeEnd, end) = (keptEnd, keptEnd + end - wholeEnd)
        (keptLineCount, linesBefore, newLineCount) = (keptLineCount + lines.count, linesBefore + newLineCount, 0)
    }

    private func locate(_ cause: String, below lines: Int) -> CommandError {
        CommandError(cause, file: name, line: linesBefore + newLineCount + lines + 1)
    }
}
