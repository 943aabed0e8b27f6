import Foundation

extension TestApp {
    /// An action that a person could not have done, or a wait that ran out.
    ///
    /// Its description gives the cause, any diagnostics, the timers and requests that are pending, and the screen.
    public struct Failure: LocalizedError, CustomStringConvertible {
        /// What went wrong and what to do about it, without the screen.
        public let message: String
        /// The screen as text, at the moment of the failure.
        public let screen: String
        /// Likely causes, which only the description gives.
        let notes: [String]
        let pending: [PendingWork]

        /// More would bury the screen.
        private static let pendingLimit = 10

        public var description: String {
            var waits = pending.prefix(Self.pendingLimit).map { "Pending: \($0.description)" }
            if pending.count > waits.count { waits.append("Pending: \(pending.count - waits.count) more") }
            return ([message] + notes + waits + [framed(screen)]).joined(separator: "\n")
        }

        public var errorDescription: String? { description }
    }

    package func failure(_ message: String, notes: [String] = []) -> Failure {
        trace(message, isFailure: true)
        return Failure(
            message: ([message] + diagnostics.map { "Diagnostic \($0)" }).joined(separator: "\n"), screen: screen,
            notes: notes, pending: pendingWork)
    }

    func quoted(_ labels: [String]) -> String {
        labels.isEmpty ? "none" : labels.map { "\"\($0)\"" }.joined(separator: ", ")
    }
}

/// A screen as it is shown below a message.
func framed(_ screen: String) -> String {
    let lines = screen.split(separator: "\n", omittingEmptySubsequences: false).map { "│" + $0 }
    return (["┌ screen"] + lines + ["└"]).joined(separator: "\n")
}
