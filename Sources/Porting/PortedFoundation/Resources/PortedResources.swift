import Synchronization
import ViewLibrary

/// What the code that the `SearchablePort` plugin generates calls. Apps use `Bundle` as they always have.
public enum _PortedResources {
    private static let apps = Mutex<[@Sendable () -> Bundle]>([])

    /// The bundle of one module, whose resources are in `directory` as Xcode would copy them, but not compiled.
    public static func bundle(at directory: String, name: String, isApp: Bool) -> Bundle {
        guard let bundle = Bundle(path: directory) else {
            fatalError("The resources of \(name) are no longer at \(directory). Build the package again.")
        }
        ResourceFolder.add(bundle, name: name)
        AppResources.provider = Provider()
        return bundle
    }

    /// Makes a bundle the one that is searched when none is named. This is called before `main`, so it does no more.
    public static func register(_ app: @escaping @Sendable () -> Bundle) {
        apps.withLock { $0.append(app) }
        AppResources.provider = Provider()
    }

    /// The app's bundle.
    public static var main: Bundle { apps.withLock { $0.first }?() ?? .main }

    /// A bundle's `Info.plist`, with the names and versions that Xcode would have filled in.
    public static func info(of bundle: Bundle) -> [String: Any]? { ResourceFolder.of(bundle).info }

    /// What `NSLocalizedString` returns.
    public static func string(_ key: String, value: String?, table: String?, in bundle: Bundle) -> String {
        // A bundle that is one language's folder gives that language, whatever the user's.
        let url = bundle.bundleURL
        let parent = url.pathExtension == "lproj" ? Bundle(url: url.deletingLastPathComponent()) : nil
        let locale = parent == nil ? Locale.app() : Locale(identifier: url.deletingPathExtension().lastPathComponent)
        let entry = ResourceFolder.of(parent ?? bundle).strings.entry(key, table: table, locale: locale)
        let name = [ResourceFolder.of(parent ?? bundle).name, table, key].compactMap { $0 }.joined(separator: ".")
        return entry.map { PluralFormats.format(for: $0, name: name) } ?? value.flatMap { $0.isEmpty ? nil : $0 } ?? key
    }

    package static func data(named name: String, in bundle: Bundle?) -> Data? {
        find(in: bundle) { $0.assets.data(named: name) }
    }

    /// The first result from `bundle`, or with none from the apps. One program can hold the tests of several.
    static func find<Found>(in bundle: Bundle?, _ search: (ResourceFolder) -> Found?) -> Found? {
        if let bundle, bundle != .main { return search(.of(bundle)) }
        for app in apps.withLock({ $0 }) {
            if let found = search(.of(app())) { return found }
        }
        return nil
    }
}

private struct Provider: ResourceProvider {
    func translation(of text: LocalizedStringKey, key: String?, table: String?, bundle: Bundle?, locale: Locale)
        -> LocalizedStringKey?
    {
        let key = key ?? text.tableKey
        return _PortedResources.find(in: bundle) { $0.strings.entry(key, table: table, locale: locale) }.map(
            text.rewritten)
    }

    func image(named name: String, in bundle: Bundle?) -> ImageFile? {
        _PortedResources.find(in: bundle) { $0.assets.image(named: name) }
    }

    func color(named name: String, in bundle: Bundle?) -> AssetColor? {
        _PortedResources.find(in: bundle) { $0.assets.color(named: name) }
    }
}
