/// A mistake in a view that Apple's systems would pass over in silence.
public struct ViewDiagnostic: Hashable, Sendable, CustomStringConvertible {
    /// The sort of mistake. Later releases may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        public let description: String

        private init(_ name: String) { description = name }

        /// `searchable` has no navigation bar to put its field in.
        public static let noNavigationContainer = Kind("noNavigationContainer")
        /// `isSearching` or `dismissSearch` is used above the `searchable` that would supply it.
        public static let isSearchingReadOutside = Kind("isSearchingReadOutside")
        /// A suggestion that does nothing was chosen.
        public static let suggestionWithoutCompletion = Kind("suggestionWithoutCompletion")
        /// The field is not where the app asked for it.
        public static let placementNotHonoured = Kind("placementNotHonoured")
        /// `searchScopes` has no `searchable` to serve.
        public static let scopesWithoutSearchable = Kind("scopesWithoutSearchable")
        /// Another search modifier has no `searchable` to serve.
        public static let modifierWithoutSearchable = Kind("modifierWithoutSearchable")
        /// Two `searchable` modifiers reach one bar.
        public static let duplicateSearchField = Kind("duplicateSearchField")
        /// A scope's tag is missing, or is not of the binding's type.
        public static let scopeTagMismatch = Kind("scopeTagMismatch")
        /// A token completion is not of the field's token type.
        public static let tokenTypeMismatch = Kind("tokenTypeMismatch")
        /// A navigation link was followed, but leads nowhere.
        public static let linkWithoutDestination = Kind("linkWithoutDestination")
        /// Two elements of one `ForEach` have the same id.
        public static let duplicateID = Kind("duplicateID")
        /// A control has no name for those who cannot see it. Only `accessibilityIssues` reports it.
        public static let unlabeledControl = Kind("unlabeledControl")
        /// A control is smaller than the platform's guidelines allow. Only `accessibilityIssues` reports it.
        public static let targetTooSmall = Kind("targetTooSmall")
        /// A text that is whole at the usual size is cut at large type. Only `accessibilityIssues` reports it.
        public static let textCutOff = Kind("textCutOff")
        /// Each update changes state again, so the screen never settles.
        public static let updateLoop = Kind("updateLoop")
        /// A SwiftData `@Query` has no model container above it.
        public static let queryWithoutContainer = Kind("queryWithoutContainer")
        /// A task or a block goes on computing, or queueing itself, and never waits.
        public static let endlessWork = Kind("endlessWork")
        /// Views are nested more deeply than the stack can hold, as when a view contains itself with no end.
        public static let nestingTooDeep = Kind("nestingTooDeep")
        /// An app with a test network made a request that no stub answers.
        public static let unstubbedRequest = Kind("unstubbedRequest")
    }

    /// The sort of mistake. Test for this, since the wording of ``message`` may change.
    public let kind: Kind
    /// The type of the view that has the mistake, the cause and the cure.
    public let message: String

    package init(kind: Kind, message: String) {
        self.kind = kind
        self.message = message
    }

    public var description: String { "\(kind): \(message)" }
}
