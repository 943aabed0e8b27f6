/// Says that there is nothing to show, and why.
///
///     List(results) { Text($0.name) }
///         .overlay { if results.isEmpty { ContentUnavailableView.search } }
public struct ContentUnavailableView<Label: View, Description: View, Actions: View> {
    private let label: Label
    private let description: Description
    private let actions: Actions

    /// Creates one from views of your own, with buttons that lead on.
    ///
    ///     ContentUnavailableView {
    ///         Label("Offline", systemImage: "wifi.slash")
    ///     } description: {
    ///         Text("Searching needs a connection.")
    ///     } actions: {
    ///         Button("Retry") { model.retry() }
    ///     }
    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        (self.label, self.description, self.actions) = (label(), description(), actions())
    }
}

extension ContentUnavailableView: View {
    public var body: some View {
        VStack {
            label.textStyle(TextStyle(weight: .bold)).environment(\.font, .title2).environment(
                \.labelPlace, .emptyState)
            description.textStyle(TextStyle(foreground: .secondary)).environment(\.font, .subheadline)
            VStack { actions }.padding(.top, 24)
        }
        .multilineTextAlignment(.center)
        .padding(.horizontal)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension ContentUnavailableView
where Label == ViewLibrary.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    private init(title: Text, image: Image, description: Text?) {
        self.init(label: { Label(title: { title }, icon: { image }) }, description: { description })
    }

    /// Creates one with a title that is looked up in the app's strings, and a system symbol.
    ///
    ///     ContentUnavailableView("No Mail", systemImage: "tray", description: Text("New mail shows here."))
    public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(systemName: name), description: description)
    }

    /// Creates one with a title that is shown as it is, and a system symbol.
    ///
    ///     ContentUnavailableView(error.localizedDescription, systemImage: "exclamationmark.triangle")
    @_disfavoredOverload
    public init<S: StringProtocol>(_ title: S, systemImage name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(systemName: name), description: description)
    }

    /// Creates one with a title that is looked up in the app's strings, and one of the app's images.
    ///
    ///     ContentUnavailableView("No Recipes", image: "EmptyPot")
    public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(name), description: description)
    }

    /// Creates one with a title that is shown as it is, and one of the app's images.
    ///
    ///     ContentUnavailableView(folder.name, image: "EmptyFolder")
    @_disfavoredOverload
    public init<S: StringProtocol>(_ title: S, image name: String, description: Text? = nil) {
        self.init(title: Text(title), image: Image(name), description: description)
    }
}

/// The parts of `ContentUnavailableView.search`. They exist to give that view a type, and an app makes none itself.
///
///     let view: some View = ContentUnavailableView.search
public struct SearchUnavailableContent {
    /// The title of the view for a search that found nothing.
    ///
    ///     ContentUnavailableView.search(text: "fig")  // No Results for “fig”
    public struct Label {
        fileprivate let text: String?
        @Environment(\.searchText) private var searchText

        fileprivate init(text: String?) { self.text = text }
    }

    /// The advice under that title.
    ///
    ///     ContentUnavailableView.search  // Check the spelling or try a new search.
    public struct Description {}

    /// The buttons of that view, of which it has none. For some, make a view of your own.
    ///
    ///     ContentUnavailableView { Text("No Results") } actions: { Button("Clear") { text = "" } }
    public struct Actions {}
}

extension SearchUnavailableContent.Label: View {
    public var body: some View {
        let text = text ?? searchText
        Image(systemName: "magnifyingglass").wrapping { .part(.emptyStateIcon, [$0]) }
        Text(verbatim: text.isEmpty ? "No Results" : "No Results for “\(text)”")
    }
}

extension SearchUnavailableContent.Description: View {
    public var body: some View { Text("Check the spelling or try a new search.") }
}

extension SearchUnavailableContent.Actions: View {
    public var body: some View { EmptyView() }
}

extension ContentUnavailableView
where
    Label == SearchUnavailableContent.Label, Description == SearchUnavailableContent.Description,
    Actions == SearchUnavailableContent.Actions
{
    /// Says that the search around this view found nothing, and quotes its text.
    ///
    ///     List(results) { Text($0.name) }
    ///         .overlay { if results.isEmpty { ContentUnavailableView.search } }
    ///         .searchable(text: $text)
    public static var search: Self { Self(quoting: nil) }

    /// Says that a search for `text` found nothing, where the field is elsewhere or holds something newer.
    ///
    ///     ContentUnavailableView.search(text: submittedText)
    public static func search(text: String) -> Self { Self(quoting: text) }

    private init(quoting text: String?) {
        self.init(label: { Label(text: text) }, description: { Description() }, actions: { Actions() })
    }
}
