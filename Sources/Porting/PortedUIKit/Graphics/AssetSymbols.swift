import ViewAppearance
import ViewLibrary

/// Names a colour of an asset catalog. The plugin generates one for each, as Xcode does: `Color(.brand)`.
public struct ColorResource: Hashable, Sendable {
    let name: String
    let bundle: Bundle

    public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

/// Names a picture of an asset catalog. The plugin generates one for each, as Xcode does: `Image(.logo)`.
public struct ImageResource: Hashable, Sendable {
    let name: String
    let bundle: Bundle

    public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

extension Color {
    public init(_ resource: ColorResource) { self.init(resource.name, bundle: resource.bundle) }
}

extension UIColor {
    public convenience init(resource: ColorResource) { self.init(Color(resource)) }
}

extension Image {
    public init(_ resource: ImageResource) { self.init(resource.name, bundle: resource.bundle) }
}

extension Label where Title == Text, Icon == Image {
    public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
        self.init(title: { Text(titleKey) }, icon: { Image(resource) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image resource: ImageResource) {
        self.init(title: { Text(title) }, icon: { Image(resource) })
    }
}

extension Button where Label == ViewLibrary.Label<Text, Image> {
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, image: image) }
    }
}

/// The file of a data set in an asset catalog.
public final class NSDataAsset: Sendable {
    public let name: String
    public let data: Data

    public init?(name: String, bundle: Bundle? = nil) {
        guard let data = _PortedResources.data(named: name, in: bundle) else { return nil }
        (self.name, self.data) = (name, data)
    }
}
