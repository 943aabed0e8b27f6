/// Where on the screen a search field ended up.
public enum SearchFieldLocation: Hashable, Sendable {
    /// The drawer under the title.
    case navigationBar
    /// The trailing end of the top bar.
    case toolbar
    /// The middle of the top bar.
    case toolbarPrincipal
    /// The top of the sidebar column.
    case sidebar
    /// The bar at the bottom of the screen.
    case bottomBar
    /// In place of the tab bar.
    case tabBar
    /// Above the content.
    case inline
}

/// A column of a split view.
public enum SplitViewColumn: Hashable, Sendable {
    /// The first column.
    case sidebar
    /// The middle column, which only a split view of three has.
    case content
    /// The last column.
    case detail
}
