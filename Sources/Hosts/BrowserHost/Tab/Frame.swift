/// What a page must do to show the present screen, given that it showed the frame before.
struct Frame: Encodable {
    /// All but the screen's elements. It is sent only when it has changed.
    struct Surround: Encodable, Equatable {
        var title = ""
        /// The query of the page's address, if the view keeps one.
        var query: String?
        var hasBar = false
        var isDark = false
        var settings: DeviceSettings
        var idioms: [String] = []
        var diagnostics: [String] = []
        /// The keys that the browser must leave to the app.
        var keys: [String] = []
    }

    /// How many of the tab's events have had their effect.
    let handled: Int
    let root: Int
    /// The element that should have the keyboard.
    let focus: Int
    /// What a screen reader should say of a search.
    let announcement: String
    /// As `PageTree.changes` describes them.
    let changes: String
    let removed: [Int]
    let surround: Surround?
    let links: [String]?
}
