/// Where an app would like its search field.
///
///     .searchable(text: $text, placement: .sidebar)
///
/// A placement that cannot be met acts as ``automatic``, and `TestApp` reports `placementNotHonoured`.
public struct SearchFieldPlacement: Sendable {
    package enum Kind: String, Sendable {
        case automatic, toolbar, sidebar, toolbarPrincipal, navigationBarDrawer
    }

    /// Whether a field in the drawer scrolls away with the content.
    ///
    ///     .searchable(text: $text, placement: .navigationBarDrawer(displayMode: .always))
    public struct NavigationBarDrawerDisplayMode: Sendable {
        fileprivate let isPinned: Bool

        /// It scrolls away, and comes back at the top of the content.
        ///
        ///     .searchable(text: $text, placement: .navigationBarDrawer(displayMode: .automatic))
        public static let automatic = Self(isPinned: false)
        /// It stays in sight.
        ///
        ///     .searchable(text: $text, placement: .navigationBarDrawer(displayMode: .always))
        public static let always = Self(isPinned: true)
    }

    package let kind: Kind
    var isPinned = false

    /// The platform's usual place: under an iPhone's title, or its bottom bar from version 26, and a Mac's toolbar.
    ///
    ///     .searchable(text: $text, placement: .automatic)
    public static let automatic = Self(kind: .automatic)
    /// The trailing end of the top bar on a pad or a Mac. On a phone, the usual place.
    ///
    ///     .searchable(text: $text, placement: .toolbar)
    public static let toolbar = Self(kind: .toolbar)
    /// The top of a split view's sidebar. On a phone, the drawer.
    ///
    ///     NavigationSplitView { Folders() } detail: { Notes() }
    ///         .searchable(text: $text, placement: .sidebar)
    public static let sidebar = Self(kind: .sidebar)
    /// The middle of the top bar.
    ///
    ///     .searchable(text: $text, placement: .toolbarPrincipal)
    public static let toolbarPrincipal = Self(kind: .toolbarPrincipal)
    /// Under the title, from where it scrolls away. A Mac and a TV have no drawer.
    ///
    ///     .searchable(text: $text, placement: .navigationBarDrawer)
    public static let navigationBarDrawer = Self(kind: .navigationBarDrawer)

    /// Under the title, where it may be told to stay in sight.
    ///
    ///     .searchable(text: $text, placement: .navigationBarDrawer(displayMode: .always))
    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
        Self(kind: .navigationBarDrawer, isPinned: displayMode.isPinned)
    }
}
