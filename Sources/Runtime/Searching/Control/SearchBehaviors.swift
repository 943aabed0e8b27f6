/// Whether presenting search may hide the title and the top bar's items.
///
///     .searchPresentationToolbarBehavior(.avoidHidingContent)
public struct SearchPresentationToolbarBehavior: Sendable {
    fileprivate let keepsToolbar: Bool

    /// Follows the platform: a phone hides them, and a Mac does not.
    ///
    ///     .searchPresentationToolbarBehavior(isEditing ? .avoidHidingContent : .automatic)
    public static let automatic = Self(keepsToolbar: false)
    /// Keeps them in sight.
    ///
    ///     .searchPresentationToolbarBehavior(.avoidHidingContent)
    public static let avoidHidingContent = Self(keepsToolbar: true)
}

/// How an idle field shows in a toolbar, from version 26 on.
///
///     .searchToolbarBehavior(.minimize)
public struct SearchToolbarBehavior: Hashable, Sendable {
    private let minimizes: Bool

    /// Shows the whole field, unless the platform has no room for it.
    ///
    ///     .searchToolbarBehavior(hasManyItems ? .minimize : .automatic)
    public static let automatic = Self(minimizes: false)
    /// Shows it as a button while it is idle and empty.
    ///
    ///     .searchToolbarBehavior(.minimize)
    public static let minimize = Self(minimizes: true)

    /// Another spelling of ``minimize``.
    ///
    ///     .searchToolbarBehavior(.minimized)
    @available(*, deprecated, renamed: "minimize")
    public static var minimized: Self { minimize }
}

/// Whether selecting the search tab presents search.
///
///     .tabViewSearchActivation(.searchTabSelection)
public struct TabSearchActivation: Hashable, Sendable {
    private let followsSelection: Bool

    /// Selecting the tab only shows it, and the field waits for a tap.
    ///
    ///     .tabViewSearchActivation(.automatic)
    public static let automatic = Self(followsSelection: false)
    /// Selecting the tab presents search, and dismissing search goes back to the tab before.
    ///
    ///     .tabViewSearchActivation(.searchTabSelection)
    public static let searchTabSelection = Self(followsSelection: true)
}

/// What starts dictation on a device. No host has dictation.
///
///     .searchDictationBehavior(.inline(activation: .onSelect))
public struct TextInputDictationActivation: Equatable, Sendable {
    private let isOnLook: Bool

    /// Selecting the microphone starts it.
    ///
    ///     .searchDictationBehavior(.inline(activation: .onSelect))
    public static let onSelect = Self(isOnLook: false)
    /// Looking at the microphone starts it.
    ///
    ///     .searchDictationBehavior(.inline(activation: .onLook))
    public static let onLook = Self(isOnLook: true)
}

/// Whether and how a device offers dictation in the field. No host has dictation.
///
///     .searchDictationBehavior(.preventDictation)
public struct TextInputDictationBehavior: Equatable, Sendable {
    private var isPrevented = false
    private var activation: TextInputDictationActivation?

    /// As the platform does.
    ///
    ///     .searchDictationBehavior(.automatic)
    public static let automatic = Self()
    /// Offers none.
    ///
    ///     .searchDictationBehavior(.preventDictation)
    public static let preventDictation = Self(isPrevented: true)

    /// Puts a microphone in the field.
    ///
    ///     .searchDictationBehavior(.inline(activation: .onLook))
    public static func inline(activation: TextInputDictationActivation) -> TextInputDictationBehavior {
        Self(activation: activation)
    }
}

extension EnvironmentValues {
    private struct SearchBehaviors: EnvironmentKey {
        static let defaultValue = SearchBehaviors()

        var keepsToolbar = false
        var toolbar = SearchToolbarBehavior.automatic
    }

    var searchKeepsToolbar: Bool {
        get { self[SearchBehaviors.self].keepsToolbar }
        set { self[SearchBehaviors.self].keepsToolbar = newValue }
    }

    var searchToolbarBehavior: SearchToolbarBehavior {
        get { self[SearchBehaviors.self].toolbar }
        set { self[SearchBehaviors.self].toolbar = newValue }
    }
}

/// Reaches a `searchable` on either side: apps write it on the tab view, and `searchable` before it or after.
private struct TabActivationEffect: ViewEffect {
    let activation: TabSearchActivation

    func apply(to context: inout ViewContext) { context.node.marks.append(TabActivationMark(activation)) }
}

final class TabActivationMark {
    let activation: TabSearchActivation

    init(_ activation: TabSearchActivation) { self.activation = activation }
}

extension View {
    /// Says whether presenting search may hide the title and the top bar's items. Write it after `searchable`.
    ///
    ///     DishList()
    ///         .searchable(text: $text)
    ///         .searchPresentationToolbarBehavior(.avoidHidingContent)
    nonisolated public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior)
        -> some View
    {
        environment(\.searchKeepsToolbar, behavior.keepsToolbar)
    }

    /// Says whether an idle field shrinks to a button, from version 26 on. Write it after `searchable`.
    ///
    ///     DishList()
    ///         .searchable(text: $text)
    ///         .searchToolbarBehavior(.minimize)
    nonisolated public func searchToolbarBehavior(_ behavior: SearchToolbarBehavior) -> some View {
        environment(\.searchToolbarBehavior, behavior)
    }

    /// Says whether selecting the search tab presents search, from version 26 on. Write it on the `TabView`.
    ///
    ///     TabView {
    ///         Tab("Home", systemImage: "house") { Home() }
    ///         Tab(role: .search) { NavigationStack { Results() } }
    ///     }
    ///     .searchable(text: $text)
    ///     .tabViewSearchActivation(.searchTabSelection)
    nonisolated public func tabViewSearchActivation(_ activation: TabSearchActivation) -> some View {
        effect(TabActivationEffect(activation: activation))
    }

    /// Has no effect: no host has dictation. It is here so that an app that uses it compiles.
    ///
    ///     .searchable(text: $text)
    ///     .searchDictationBehavior(.inline(activation: .onSelect))
    nonisolated public func searchDictationBehavior(_ dictationBehavior: TextInputDictationBehavior) -> some View {
        self
    }
}
