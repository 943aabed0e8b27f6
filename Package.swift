// swift-tools-version: 6.1
import CompilerPluginSupport
import PackageDescription

// What also builds with Apple's SDKs. There, `import SwiftUI` is Apple's own.
let package = Package(
    name: "swift-searchable",
    platforms: [.iOS(.v17), .macOS(.v14), .tvOS(.v17), .watchOS(.v10)],
    products: [
        .library(name: "SearchEngine", targets: ["SearchEngine"]),
        .library(name: "SearchOpenSearch", targets: ["SearchOpenSearch"]),
    ],
    targets: [
        .target(name: "CSearchKernels"),
        .target(name: "SearchEngine", dependencies: ["CSearchKernels"]),
        .target(name: "SearchOpenSearch", dependencies: ["SearchEngine"]),
        .testTarget(name: "SearchEngineTests", dependencies: ["SearchEngine"]),
        .testTarget(name: "SearchModelTests", dependencies: ["SearchEngine"]),
    ]
)

#if os(Linux)
package.products += [
    .library(name: "SearchableUI", targets: ["SwiftUI", "Combine", "SearchViews", "SearchEngine", "TerminalHost"]),
    .library(name: "SearchableTesting", targets: ["SearchableTesting"]),
    .executable(name: "searchable", targets: ["SearchableCommand"]),
    .executable(name: "gallery", targets: ["SearchableGalleryCommand"]),
    .executable(name: "searchable-benchmark", targets: ["SearchableBenchmark"]),
]

// The runtime, from the bottom up.
package.targets += [
    .target(name: "Combine"),
    .target(name: "SearchIdioms"),
    .target(name: "ViewGraph", dependencies: ["Combine"]),
    .target(name: "ViewLibrary", dependencies: ["ViewGraph", "SearchIdioms"]),
    .target(name: "Searching", dependencies: ["ViewLibrary"]),
    .target(name: "CTerminalRestore"),
    .target(name: "TerminalIO", dependencies: ["CTerminalRestore"]),
    .target(name: "TerminalHost", dependencies: ["Searching", "TerminalIO", "ViewControls"]),
    .macro(name: "SearchablePreviewMacros"),
    .target(name: "ViewAppearance", dependencies: ["ViewLibrary"]),
    .target(name: "ViewControls", dependencies: ["ViewAppearance"]),
    .target(
        name: "SwiftUI", dependencies: ["TerminalHost", "ViewAppearance", "ViewControls", "SearchablePreviewMacros"]),
    .target(name: "SearchViews", dependencies: ["SwiftUI", "SearchEngine"]),
    .target(name: "SearchableTesting", dependencies: ["SwiftUI", "TerminalHost", "SearchEngine"]),
]

// The programs.
package.targets += [
    .systemLibrary(name: "CGetopt"),
    .target(name: "SearchableTables", dependencies: ["SearchEngine", "CGetopt"]),
    .target(name: "SearchableCLI", dependencies: ["SearchableTables", "SearchViews", "TerminalHost", "TerminalIO"]),
    .executableTarget(name: "SearchableCommand", dependencies: ["SearchableCLI"]),
    .target(name: "SearchableGallery", dependencies: ["SearchViews", "TerminalHost"], path: "Examples/Gallery"),
    .executableTarget(
        name: "SearchableGalleryCommand", dependencies: ["SearchableGallery"], path: "Examples/GalleryCommand"),
    .executableTarget(name: "SearchableBenchmark", dependencies: ["SearchViews", "TerminalHost"], path: "Benchmarks"),
]

package.targets += [
    .target(name: "SearchableTestSupport", dependencies: ["TerminalIO"], path: "Tests/Support"),
    .executableTarget(name: "TerminalIOFixture", dependencies: ["TerminalIO"], path: "Tests/Fixtures/TerminalIO"),
    .executableTarget(name: "SearchableAppFixture", dependencies: ["SwiftUI"], path: "Tests/Fixtures/App"),
    .testTarget(name: "CombineTests", dependencies: ["Combine"]),
    .testTarget(name: "TerminalIOTests", dependencies: ["TerminalIO", "SearchableTestSupport", "TerminalIOFixture"]),
    .testTarget(
        name: "RuntimeTests", dependencies: ["SearchableTesting", "SearchableTestSupport", "SearchableAppFixture"]),
    .testTarget(name: "SearchingTests", dependencies: ["SearchableTesting", "SearchableTestSupport"]),
    .testTarget(name: "SearchViewsTests", dependencies: ["SearchViews", "SearchableTesting"]),
    .testTarget(name: "SearchOpenSearchTests", dependencies: ["SearchOpenSearch", "SearchViews", "SearchableTesting"]),
    .testTarget(name: "SearchableTablesTests", dependencies: ["SearchableTables", "SearchableTestSupport"]),
    .testTarget(
        name: "SearchableCLITests",
        dependencies: ["SearchableCLI", "SearchableCommand", "SearchableTesting", "SearchableTestSupport"]),
    .testTarget(
        name: "SearchableGalleryTests",
        dependencies: ["SearchableGallery", "SearchableTesting", "SearchableTestSupport"]),
]
#else
package.products.append(.library(name: "SearchableUI", targets: ["SearchViews", "SearchEngine"]))
package.targets.append(.target(name: "SearchViews", dependencies: ["SearchEngine"]))
#endif
