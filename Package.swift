// swift-tools-version: 6.1
import CompilerPluginSupport
import PackageDescription

/// A folder of `Sources`, and the one of `Tests` that mirrors it.
enum Part: String {
    case engine = "Engine"
    case runtime = "Runtime"
    case hosts = "Hosts"
    case apps = "Apps"
    case testing = "Testing"
    case porting = "Porting"
    case command = "Command"

    func path(_ name: String) -> String { "Sources/\(rawValue)/\(name)" }

    func module(_ name: String, _ dependencies: [Target.Dependency] = []) -> Target {
        .target(name: name, dependencies: dependencies, path: path(name))
    }

    func macros(_ name: String) -> Target {
        .macro(name: name, dependencies: ["SearchableMacroPlugin"], path: path(name))
    }

    func tests(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
        .testTarget(name: name, dependencies: dependencies, path: "Tests/\(rawValue)/\(name)")
    }
}

// What also builds with Apple's SDKs. There, `import SwiftUI` is Apple's own.
let package = Package(
    name: "swift-searchable",
    platforms: [.iOS(.v17), .macOS(.v14), .tvOS(.v17), .watchOS(.v10)],
    products: [
        .library(name: "SearchEngine", targets: ["SearchEngine"]),
        .library(name: "SearchOpenSearch", targets: ["SearchOpenSearch"]),
    ],
    targets: [
        Part.engine.module("CSearchKernels"),
        Part.engine.module("SearchEngine", ["CSearchKernels"]),
        .systemLibrary(name: "CSearchableCurl", path: Part.engine.path("CSearchableCurl")),
        Part.engine.module("SearchOpenSearch", ["SearchEngine", "CSearchableCurl"]),
        Part.engine.tests("SearchEngineTests", ["SearchEngine"]),
        Part.engine.tests("SearchModelTests", ["SearchEngine"]),
    ]
)

#if os(Linux)
package.products += [
    .library(
        name: "SearchableUI",
        targets: ["SwiftUI", "Combine", "SearchViews", "SearchEngine", "TerminalHost", "BrowserHost"]),
    .library(name: "SearchableTesting", targets: ["SearchableTesting"]),
    .library(name: "SearchablePorting", targets: ["SearchablePorting"]),
    .plugin(name: "SearchablePort", targets: ["SearchablePort"]),
    .executable(name: "searchable-port", targets: ["SearchablePortCommand"]),
    .library(name: "SearchableNetworkTesting", targets: ["SearchableNetworkTesting"]),
    .library(name: "CombineNetworking", targets: ["CombineNetworking"]),
    .executable(name: "searchable", targets: ["SearchableCommand"]),
    .executable(name: "gallery", targets: ["SearchableGalleryCommand"]),
    .executable(name: "searchable-benchmark", targets: ["SearchableBenchmark"]),
]

// What a screen is.
package.targets += [
    Part.runtime.module("Combine"),
    Part.runtime.module("CombineNetworking", ["Combine"]),
    Part.runtime.module("SearchIdioms"),
    Part.runtime.module("ViewGraph", ["Combine"]),
    Part.runtime.module("ViewLibrary", ["ViewGraph", "SearchIdioms"]),
    Part.runtime.module("Searching", ["ViewLibrary"]),
    Part.runtime.module("ViewAppearance", ["ViewLibrary"]),
    Part.runtime.module("ViewControls", ["ViewAppearance"]),
    Part.runtime.tests("CombineTests", ["Combine", "SearchableTestSupport"]),
    Part.runtime.tests("RuntimeTests", ["SearchableTesting", "SearchableTestSupport", "SearchableAppFixture"]),
    Part.runtime.tests("SearchingTests", ["SearchableTesting", "SearchableTestSupport"]),
]

// How it is shown.
let pageFiles = [
    "index.html", "page.css", "main.js", "link.js", "patch.js", "fields.js", "keyboard.js", "pointer.js", "surround.js",
]
package.targets += [
    Part.hosts.module("CRunLoopTimers"),
    Part.hosts.module("RunLoopTimers", ["CRunLoopTimers", "ViewGraph"]),
    Part.hosts.module("ViewHosting", ["RunLoopTimers", "Searching", "ViewControls"]),
    Part.hosts.module("HTMLRendering", ["ViewHosting"]),
    Part.hosts.module("CMicroHTTPD"),
    .target(
        name: "BrowserHost", dependencies: ["HTMLRendering", "CMicroHTTPD"], path: Part.hosts.path("BrowserHost"),
        resources: pageFiles.map { .embedInCode("Page/\($0)") }),
    Part.hosts.module("CTerminalRestore"),
    Part.hosts.module("TerminalIO", ["CTerminalRestore"]),
    Part.hosts.module("TerminalHost", ["ViewHosting", "TerminalIO"]),
    Part.hosts.tests(
        "BrowserHostTests",
        [
            "BrowserHost", "SearchableTesting", "SearchableTestSupport", "SearchableBrowserFixture",
            "SearchableGalleryCommand", "SearchableCommand",
        ]),
    Part.hosts.tests("TerminalIOTests", ["TerminalIO", "SearchableTestSupport", "TerminalIOFixture"]),
]

// What apps import.
package.targets += [
    Part.apps.module("SearchableMacroPlugin"),
    Part.apps.macros("SearchablePreviewMacros"),
    Part.apps.module(
        "SwiftUI", ["TerminalHost", "BrowserHost", "ViewAppearance", "ViewControls", "SearchablePreviewMacros"]),
    Part.apps.module("SearchViews", ["SwiftUI", "SearchEngine"]),
    Part.apps.tests("SearchViewsTests", ["SearchViews", "SearchableTesting"]),
    Part.apps.tests("SearchableGalleryTests", ["SearchableGallery", "SearchableTesting", "SearchableTestSupport"]),
    Part.engine.tests("SearchOpenSearchTests", ["SearchOpenSearch", "SearchViews", "SearchableNetworkTesting"]),
]

// Driving and observing a screen.
package.targets += [
    Part.testing.module("CInterposition"),
    Part.testing.module("AppScheduling", ["CInterposition"]),
    Part.testing.module("SearchableNetworkTesting", ["SearchableTesting", "CombineNetworking"]),
    Part.testing.module(
        "SearchableTesting", ["AppScheduling", "SwiftUI", "TerminalHost", "HTMLRendering", "SearchEngine"]),
    Part.testing.tests("PictureTests", ["SearchableTesting"]),
    Part.testing.tests(
        "TestAppTests", ["SearchableNetworkTesting", "SearchViews", "SearchableTestSupport", "TerminalRunFixture"]),
]

// Stand-ins for Apple's other frameworks.
package.targets += [
    .target(
        name: "PortedFoundation", dependencies: ["ViewControls"], path: Part.porting.path("PortedFoundation"),
        linkerSettings: [.linkedLibrary("_FoundationICU")]),
    Part.porting.module("PortedOS", ["PortedFoundation"]),
    Part.porting.module("PortedUIKit", ["PortedFoundation"]),
    Part.porting.module("PortedPlaceholders", ["PortedUIKit"]),
    Part.porting.module("PortedStoreKit", ["PortedUIKit"]),
    Part.porting.macros("PortedSwiftDataMacros"),
    Part.porting.module("PortedSwiftData", ["PortedFoundation", "PortedSwiftDataMacros"]),
    Part.porting.tests(
        "PortedFrameworkTests", ["PortedOS", "PortedPlaceholders", "PortedStoreKit", "SearchableTesting"]),
    Part.porting.tests("PortedSwiftDataTests", ["PortedSwiftData", "SearchableTesting", "SearchableTestSupport"]),
]

// Compiling an app's files from where they lie. The plugin's tool is built for every app, so it imports no view.
package.targets += [
    Part.porting.module(
        "SearchablePorting",
        ["SwiftUI", "CombineNetworking", "PortedOS", "PortedPlaceholders", "PortedStoreKit", "PortedSwiftData"]),
    .plugin(
        name: "SearchablePort", capability: .buildTool(), dependencies: ["SearchablePortTool"],
        path: Part.porting.path("SearchablePort")),
    .executableTarget(
        name: "SearchablePortTool", dependencies: ["SourcePorting"], path: Part.porting.path("SearchablePortTool")),
    Part.porting.module("SourcePorting"),
    Part.porting.module("PortSetup", ["SourcePorting"]),
    .executableTarget(
        name: "SearchablePortCommand", dependencies: ["PortSetup"], path: Part.porting.path("SearchablePortCommand")),
    Part.porting.tests("SourcePortingTests", ["SourcePorting", "PortSetup", "SearchableTestSupport"]),
]

// The `searchable` command.
package.targets += [
    .systemLibrary(name: "CGetopt", path: Part.command.path("CGetopt")),
    Part.command.module("SearchableTables", ["SearchEngine", "CSearchKernels", "CGetopt"]),
    Part.command.module(
        "SearchableCLI", ["SearchableTables", "SearchViews", "TerminalHost", "TerminalIO", "BrowserHost"]),
    .executableTarget(
        name: "SearchableCommand", dependencies: ["SearchableCLI"], path: Part.command.path("SearchableCommand")),
    Part.command.tests("SearchableTablesTests", ["SearchableTables", "SearchableTestSupport"]),
    Part.command.tests(
        "SearchableCLITests", ["SearchableCLI", "SearchableCommand", "SearchableTesting", "SearchableTestSupport"]),
]

// The gallery, the benchmark and what tests share.
package.targets += [
    .target(
        name: "SearchableGallery", dependencies: ["SearchViews", "TerminalHost", "BrowserHost"],
        path: "Examples/Gallery"),
    .executableTarget(
        name: "SearchableGalleryCommand", dependencies: ["SearchableGallery"], path: "Examples/GalleryCommand"),
    .executableTarget(
        name: "SearchableBenchmark", dependencies: ["SearchViews", "TerminalHost", "BrowserHost"], path: "Benchmarks",
        exclude: ["command.py", "peers.py"]),
    .target(name: "SearchableTestSupport", dependencies: ["TerminalIO"], path: "Tests/Support"),
    .executableTarget(name: "TerminalIOFixture", dependencies: ["TerminalIO"], path: "Tests/Fixtures/TerminalIO"),
    .executableTarget(
        name: "TerminalRunFixture", dependencies: ["SwiftUI", "TerminalHost"], path: "Tests/Fixtures/TerminalRun"),
    .executableTarget(name: "SearchableAppFixture", dependencies: ["SwiftUI"], path: "Tests/Fixtures/App"),
    .executableTarget(name: "SearchableBrowserFixture", dependencies: ["SwiftUI"], path: "Tests/Fixtures/Browser"),
]
#else
package.products.append(.library(name: "SearchableUI", targets: ["SearchViews", "SearchEngine"]))
package.targets.append(Part.apps.module("SearchViews", ["SearchEngine"]))
#endif
