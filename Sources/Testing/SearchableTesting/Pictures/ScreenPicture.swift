import HTMLRendering
import SwiftUI
import TerminalHost

/// One screen, or several side by side, as its device would show it.
///
///     let picture = app.picture(colorScheme: .dark)
///     try await picture.screenshot(to: URL(filePath: "dark.png"))
///
/// It is a likeness, laid out by this package, and not the device's pixels. It may improve between releases.
@MainActor public struct ScreenPicture {
    private let document: PictureDocument

    init(_ picture: Picture) { document = PictureDocument(picture) }

    /// The screens of several apps at one height, each over the name of its idiom.
    public init(
        sideBySide apps: [TestApp], colorScheme: ColorScheme? = nil, dynamicTypeSize: DynamicTypeSize? = nil,
        layoutDirection: LayoutDirection? = nil
    ) {
        let settings = Picture.Settings(colorScheme: colorScheme, typeSize: dynamicTypeSize, direction: layoutDirection)
        document = PictureDocument(sideBySide: apps.map { $0.render(settings) })
    }

    /// A page that needs nothing but itself. The same screen gives the same bytes on every machine.
    public var html: String { document.html }

    /// Writes a PNG of ``html``, with `scale` pixels to the point.
    ///
    /// - Throws: If Chromium is not installed, or could not write the file.
    public func screenshot(to url: URL, scale: Int = 2) async throws {
        try await Chromium().capture(html, size: document.size, scale: scale, to: url)
    }
}

extension TestApp {
    /// The screen as one self-contained page, laid out in points at the size of the idiom's device.
    ///
    /// Taking a picture changes nothing in the app: no task starts, and no `onAppear` or geometry callback runs.
    public var html: String { picture().html }

    /// Writes a PNG of ``html``. It needs Chromium, and says so if there is none.
    public func screenshot(to url: URL) async throws { try await picture().screenshot(to: url) }

    /// The screen on a device with other settings. What the app's views set for themselves still wins.
    ///
    ///     app.picture(colorScheme: .dark, dynamicTypeSize: .accessibility3).html
    public func picture(
        colorScheme: ColorScheme? = nil, dynamicTypeSize: DynamicTypeSize? = nil,
        layoutDirection: LayoutDirection? = nil
    ) -> ScreenPicture {
        ScreenPicture(render(.init(colorScheme: colorScheme, typeSize: dynamicTypeSize, direction: layoutDirection)))
    }

    /// Runs a view under each idiom, types `text` into its search field, and pictures them all side by side.
    ///
    ///     try await TestApp.sideBySide(searching: "pa") { RecipeList() }.screenshot(to: url)
    ///
    /// - Parameters:
    ///   - text: `nil` leaves each screen at rest, and `""` only activates search.
    ///   - idioms: The platforms to show, from left to right.
    ///   - colorScheme: Light or dark, for all of them.
    ///   - content: Is called once for each idiom.
    public static func sideBySide(
        searching text: String?, idioms: [Idiom] = Idiom.allCases, colorScheme: ColorScheme? = nil,
        @ViewBuilder content: () -> some View
    ) async throws -> ScreenPicture {
        var apps: [TestApp] = []
        for idiom in idioms {
            let app = await TestApp(idiom: idiom, content: content)
            apps.append(app)
            // An idiom that shows no field is pictured as it is, since that is the thing to see.
            guard let text, app.searchField != nil else { continue }
            try await app.activateSearch()
            try await app.type(text)
        }
        return ScreenPicture(sideBySide: apps, colorScheme: colorScheme)
    }

    func render(_ settings: Picture.Settings) -> Picture { enter { Picture(of: host, settings) } }
}
