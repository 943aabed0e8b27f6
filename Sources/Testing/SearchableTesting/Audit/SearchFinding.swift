/// A fault that `TestApp.audit` found in a search screen.
///
///     lateReply: The search for "lima" was answered after the one for "oslo", and the screen now shows …
///     Cure: Cancel the earlier search when the text changes, …
///     Steps:
///       1. Tap the search field.
///       2. …
public struct SearchFinding: Sendable, CustomStringConvertible {
    /// The sort of fault. Later releases may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        public let description: String

        private init(_ name: String) { description = name }

        /// The answer to an earlier text replaces the answer to the present one.
        public static let lateReply = Kind("lateReply")
        /// Results stay, or arrive, after Cancel or Clear.
        public static let resultsOutliveSearch = Kind("resultsOutliveSearch")
        /// A spinner stays after Cancel or Clear.
        public static let spinnerOutlivesSearch = Kind("spinnerOutlivesSearch")
        /// Fast typing sends a request for every key.
        public static let requestPerKeystroke = Kind("requestPerKeystroke")
        /// A query that matches nothing leaves the screen blank.
        public static let blankWithNoResults = Kind("blankWithNoResults")
        /// A failed request leaves the screen blank, or spinning.
        public static let blankAfterFailure = Kind("blankAfterFailure")
        /// Capitals change the results.
        public static let caseMatters = Kind("caseMatters")
        /// Leaving out an accent changes the results.
        public static let accentsMatter = Kind("accentsMatter")
        /// The field loses focus, or its text, while a person types.
        public static let focusLost = Kind("focusLost")
    }

    /// The sort of fault. Test for this, since the wording of the rest may change.
    public let kind: Kind
    /// What went wrong, and why it usually does.
    public let cause: String
    /// What to change.
    public let cure: String
    /// What a person does to see it, from the screen's first appearance.
    public let steps: [String]
    /// The screen after the last step.
    public let screen: String

    public var description: String {
        let steps = steps.enumerated().map { "  \($0 + 1). \($1)" }
        return (["\(kind): \(cause)", "Cure: \(cure)", "Steps:"] + steps + [framed(screen)]).joined(separator: "\n")
    }
}
