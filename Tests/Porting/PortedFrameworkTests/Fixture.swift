import PortedUIKit

extension Bundle {
    /// A bundle of these files, as the plugin would lay it out.
    static func holding(_ files: [String: Data]) throws -> Bundle {
        let root = URL.temporaryDirectory.appending(path: "searchable-resources/\(UUID())")
        for (path, data) in files {
            let url = root.appending(path: path)
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            try data.write(to: url)
        }
        return _PortedResources.bundle(at: root.path, name: "Recipes", isApp: false)
    }

    static func holding(_ files: [String: String]) throws -> Bundle { try holding(files.mapValues { Data($0.utf8) }) }

    func remove() { try? FileManager.default.removeItem(at: bundleURL) }
}

extension Data {
    static func pngHeader(width: UInt8, height: UInt8) -> Data {
        Data([0x89] + Array("PNG\r\n\u{1A}\n\0\0\0\rIHDR".utf8) + [0, 0, 0, width, 0, 0, 0, height])
    }
}
