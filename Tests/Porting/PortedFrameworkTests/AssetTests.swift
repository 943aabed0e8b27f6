import PortedUIKit
import Testing
import ViewLibrary

struct AssetTests {
    @Test(arguments: [#""0.200""#, #""51""#, #""0x33""#, "0.2"]) func aColourIsReadInAnyOfXcodesNotations(red: String)
        throws
    {
        let bundle = try Bundle.holding([
            "Assets.xcassets/Colours/Brand.colorset/Contents.json": """
            {"colors": [
              {"idiom": "universal", "appearances": [{"appearance": "luminosity", "value": "dark"}],
               "color": {"components": {"white": "1.000", "alpha": "0.500"}}},
              {"idiom": "universal", "color": {"components": {"red": \(red), "green": "0", "blue": "1.000", "alpha": "1.000"}}}]}
            """
        ])
        defer { bundle.remove() }
        let color = try #require(AppResources.color(named: "Brand", in: bundle))
        #expect(color.light == .init(red: 0.2, green: 0, blue: 1, alpha: 1))
        #expect(color.dark == .init(red: 1, green: 1, blue: 1, alpha: 0.5))
        #expect(AppResources.color(named: "Other", in: bundle) == nil)
    }

    @Test func aPictureIsFoundByItsNamespaceAndSizedInPoints() throws {
        let set = "Art.xcassets/Birds/Owl.imageset/"
        let bundle = try Bundle.holding([
            "Art.xcassets/Birds/Contents.json": Data(#"{"properties": {"provides-namespace": true}}"#.utf8),
            set + "Contents.json": Data(#"{"images": [{"scale": "1x"}, {"scale": "3x", "filename": "o.png"}]}"#.utf8),
            set + "o.png": .pngHeader(width: 90, height: 30), "loose.png": .pngHeader(width: 7, height: 5),
        ])
        defer { bundle.remove() }
        #expect(UIImage(named: "Birds/Owl", in: bundle)?.size == CGSize(width: 30, height: 10))
        #expect(UIImage(named: "Owl", in: bundle) == nil)
        #expect(UIImage(named: "loose", in: bundle)?.size == CGSize(width: 7, height: 5))
    }

    static let headers: [Data] = [
        .pngHeader(width: 40, height: 30),
        Data("GIF89a".utf8) + [40, 0, 30, 0],
        Data([0xFF, 0xD8, 0xFF, 0xE0, 0, 4, 0, 0, 0xFF, 0xC2, 0, 11, 8, 0, 30, 0, 40]),
        Data("RIFF....WEBPVP8X........".utf8) + [39, 0, 0, 29, 0, 0],
        Data("....ftypheic....ispe....".utf8) + [0, 0, 0, 40, 0, 0, 0, 30],
        Data("%PDF-1.4 << /MediaBox [ 10 0 50.0 30 ] >>".utf8),
        Data(#"<?xml version="1.0"?><svg stroke-width="2" width="100%" viewBox="0 0 40 30">"#.utf8),
    ]

    @Test(arguments: headers) func aHeaderGivesTheSizeAndNoPartOfOneGivesAnother(header: Data) {
        #expect(UIImage(data: header)?.size == CGSize(width: 40, height: 30))
        #expect(UIImage(data: (Data([0]) + header).dropFirst())?.size == CGSize(width: 40, height: 30))
        for length in 0..<min(24, header.count) {
            #expect(UIImage(data: header.prefix(length))?.size ?? .zero == .zero)
        }
    }

    @Test func anErrorPageIsNoPicture() { #expect(UIImage(data: Data(#"<html><svg width="1">"#.utf8)) == nil) }

    @Test func theInfoIsFilledInAsXcodeWould() throws {
        let bundle = try Bundle.holding([
            "Info.plist": """
            <plist version="1.0"><dict><key>CFBundleName</key><string>$(PRODUCT_NAME)</string>
            <key>CFBundleVersion</key><string>7</string><key>Server</key><string>example.com</string></dict></plist>
            """
        ])
        defer { bundle.remove() }
        let info = _PortedResources.info(of: bundle) as? [String: String]
        #expect(["CFBundleName", "CFBundleVersion", "Server"].map { info?[$0] } == ["Recipes", "7", "example.com"])
    }
}
