import Foundation

/// How a process ended.
package enum ProcessEnd: Equatable, Sendable {
    case exited(Int32)
    case signalled(Int32)
}

/// A process that leads a session of its own, and is killed when this object goes.
final class ChildProcess {
    let id: pid_t
    private var reapedEnd: ProcessEnd?

    /// - Parameters:
    ///   - terminal: The path of the device that becomes its controlling terminal.
    ///   - redirections: What takes the terminal's place as standard input, output or error.
    init(arguments: [String], environment: [String: String], terminal: String, redirections: [Int32: FileHandle]) throws
    {
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for stream in STDIN_FILENO...STDERR_FILENO {
            posix_spawn_file_actions_addopen(&actions, stream, terminal, O_RDWR, 0)
        }
        for (stream, file) in redirections { posix_spawn_file_actions_adddup2(&actions, file.fileDescriptor, stream) }
        // Otherwise it would hold open the pipes and terminals of the tests that run beside this one.
        for other in STDERR_FILENO + 1..<min(getdtablesize(), 4096) {
            posix_spawn_file_actions_addclose(&actions, other)
        }

        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var signals = sigset_t()
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        let newSession: Int32 = 0x80  // POSIX_SPAWN_SETSID, which Glibc's module leaves out.
        posix_spawnattr_setflags(&attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

        let argv = arguments.map { strdup($0) } + [nil]
        let envp = environment.map { strdup("\($0.key)=\($0.value)") } + [nil]
        defer { for string in argv + envp { free(string) } }
        var id: pid_t = 0
        let code = posix_spawn(&id, arguments[0], &actions, &attributes, argv, envp)
        guard code == 0 else {
            throw PseudoTerminal.Failure("Cannot start \(arguments[0]): \(String(cString: strerror(code)))")
        }
        self.id = id
    }

    deinit {
        guard end == nil else { return }
        kill(-id, SIGKILL)
        waitpid(id, nil, 0)
    }

    /// `nil` while it runs or is stopped.
    var end: ProcessEnd? {
        var status: Int32 = 0
        if reapedEnd == nil, waitpid(id, &status, WNOHANG) == id {
            reapedEnd = status & 0x7F == 0 ? .exited(status >> 8 & 0xFF) : .signalled(status & 0x7F)
        }
        return reapedEnd
    }

    /// `nil` once it has ended.
    var cpuTime: Duration? {
        var clock = clockid_t()
        var time = timespec()
        guard end == nil, clock_getcpuclockid(id, &clock) == 0, clock_gettime(clock, &time) == 0 else { return nil }
        return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    }
}
