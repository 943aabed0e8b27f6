/// An icon and a title.
public struct Label<Title: View, Icon: View> {
    let title: Title
    let icon: Icon

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }
}

extension Label: View {
    public var body: some View {
        HStack {
            icon
            title
        }
    }
}

extension Label where Title == Text, Icon == Image {
    package init(_ title: Text, systemImage name: String) {
        self.title = title
        icon = Image(systemName: name)
    }

    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        self.init(Text(titleKey), systemImage: name)
    }

    @_disfavoredOverload
    public init<S: StringProtocol>(_ title: S, systemImage name: String) { self.init(Text(title), systemImage: name) }
}
