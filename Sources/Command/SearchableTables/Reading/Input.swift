import Dispatch
import Glibc

/// An open file or pipe to read records from.
package final class Input: Sendable {
    /// What messages call it.
    package let name: String
    private let descriptor: Int32
    /// The number of bytes to come, if this is a file.
    package let size: Int?

    /// The first chunk is small enough for its rows to show at once. Later ones have work for several cores.
    static let (firstChunkSize, chunkSize) = (128 << 10, 2 << 20)
    private static let partCount = 4
    /// How long a chunk waits to be filled, and how long a silence counts as a pause, in milliseconds.
    private static let (gatheringTime, pauseTime): (Int32, Int32) = (15, 100)

    /// Opens a file, or standard input if there is no path.
    package convenience init(path: String?) throws(CommandError) {
        let name = path ?? "standard input"
        let descriptor = path.map { open($0, O_RDONLY | O_CLOEXEC) } ?? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
        guard descriptor >= 0 else { throw CommandError(failedTo: "read \(name)") }
        try self.init(descriptor: descriptor, name: name)
    }

    /// Takes over an open descriptor, and closes it when done.
    package init(descriptor: Int32, name: String) throws(CommandError) {
        var status = stat()
        fstat(descriptor, &status)
        self.name = name
        self.descriptor = descriptor
        let remaining = status.st_size - lseek(descriptor, 0, SEEK_CUR)
        // Files under /proc claim to be empty.
        size = status.st_mode & S_IFMT == S_IFREG && remaining > 0 ? remaining : nil
        if status.st_mode & S_IFMT == S_IFDIR { throw CommandError("\(name): this is a folder, not a file") }
    }

    deinit { close(descriptor) }

    package var isTerminal: Bool { isatty(descriptor) == 1 }

    /// The share of a file that has been read, from 0 to 1, or `nil` for a pipe.
    var progress: Double? {
        size.map { size in
            var status = stat()
            fstat(descriptor, &status)
            return min(1, max(0, 1 - Double(status.st_size - lseek(descriptor, 0, SEEK_CUR)) / Double(size)))
        }
    }

    /// Whether this is a file and these are all the bytes that have been read of it, as they are not once expanded.
    func hasRead(only count: Int) -> Bool {
        var status = stat()
        fstat(descriptor, &status)
        return size.map { $0 - count == status.st_size - lseek(descriptor, 0, SEEK_CUR) } ?? false
    }

    /// Passes each chunk to `body`, until the input ends or `body` returns false. A pause comes as an empty chunk.
    ///
    /// Compressed input is expanded on the way.
    ///
    /// - Parameter chunkSize: The most bytes in a chunk after the first. It is no less than `firstChunkSize`.
    func readChunks(chunkSize: Int = chunkSize, _ body: (Bytes, Horizon) throws -> Bool) throws {
        var isFirst = true
        try readRawChunks(chunkSize: chunkSize) { chunk, horizon in
            guard isFirst, !chunk.isEmpty else { return try body(chunk, horizon) }
            isFirst = false
            guard let compression = Compression(startingWith: chunk) else {
                try BinaryFile.refuse(startingWith: chunk, name: name)
                return try body(chunk, horizon)
            }
            try compression.expand(self, startingWith: Array(chunk)) { expanded, finish in
                var isFirst = true
                try expanded.readRawChunks(isPatient: size != nil) { chunk, horizon in
                    if isFirst, !chunk.isEmpty { try BinaryFile.refuse(startingWith: chunk, name: name) }
                    isFirst = isFirst && chunk.isEmpty
                    // A file that was cut short must be called so, and not blamed for its last record.
                    if horizon == .end { try finish() }
                    return try body(chunk, horizon)
                }
            }
            return false
        }
    }

    /// - Parameter isPatient: Whether a silence means nothing, because a file is behind it.
    func readRawChunks(isPatient: Bool = false, chunkSize: Int = chunkSize, _ body: (Bytes, Horizon) throws -> Bool)
        throws
    {
        let buffer = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: chunkSize)
        defer { buffer.deallocate() }
        var (lastPause, room) = (ContinuousClock.now, Self.firstChunkSize)
        while true {
            // A steady trickle has no silence in it, but its first rows must not wait for the hundredth.
            let isOverdue = size == nil && ContinuousClock.now - lastPause > .milliseconds(5 * Self.pauseTime)
            if !isReadable(within: isOverdue ? 0 : Self.pauseTime) {
                guard try isPatient || body(.empty, .pause) else { return }
                while !isReadable(within: -1) {}
                lastPause = .now
            }
            let (count, hasEnded) = try gather(into: .init(rebasing: buffer[..<room]))
            guard try body(Bytes(buffer).part(0..<count), hasEnded ? .end : .more), !hasEnded else { return }
            room = chunkSize
        }
    }

    /// Reads for a moment, so that a pipe's small writes are handled together.
    private func gather(into buffer: UnsafeMutableBufferPointer<UInt8>) throws(CommandError) -> (Int, hasEnded: Bool) {
        let deadline = ContinuousClock.now + .milliseconds(Self.gatheringTime)
        var count = size != nil && buffer.count == Self.chunkSize ? readInParts(into: buffer) : 0
        if count == buffer.count { return (count, false) }
        repeat {
            let received = read(descriptor, buffer.baseAddress! + count, buffer.count - count)
            if received == 0 { return (count, true) }
            guard received > 0 || errno == EINTR || errno == EAGAIN else {
                throw CommandError(failedTo: "read \(name)")
            }
            count += max(received, 0)
        } while count < buffer.count && ContinuousClock.now < deadline && isReadable(within: Self.gatheringTime)
        return (count, false)
    }

    /// Copies from a file on several cores, which would otherwise wait for one. It stops short at the end or at an error.
    ///
    /// - Returns: How many bytes it copied. The next chunk starts after them.
    func readInParts(into buffer: UnsafeMutableBufferPointer<UInt8>) -> Int {
        let (start, length) = (lseek(descriptor, 0, SEEK_CUR), buffer.count / Self.partCount)
        var counts = [Int](repeating: 0, count: Self.partCount)
        counts.withUnsafeMutableBufferPointer { counts in
            // Each part writes only its own bytes and its own count.
            nonisolated(unsafe) let (counts, base) = (counts, buffer.baseAddress!)
            DispatchQueue.concurrentPerform(iterations: Self.partCount) { part in
                counts[part] = pread(descriptor, base + part * length, length, start + part * length)
            }
        }
        let count = length * counts.prefix { $0 == length }.count
        lseek(descriptor, start + count, SEEK_SET)
        return count
    }

    private func isReadable(within milliseconds: Int32) -> Bool {
        var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, milliseconds) > 0
    }
}
