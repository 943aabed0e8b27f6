import PortedUIKit
import SearchableTesting
import SwiftUI
import Testing

private func unit(_ value: String) -> String { #"{"stringUnit": {"state": "translated", "value": "\#(value)"}}"# }

private func varied(_ kind: String, _ forms: KeyValuePairs<String, String>) -> String {
    #""variations": {"\#(kind)": {\#(forms.map { "\"\($0)\": \(unit($1))" }.joined(separator: ","))}}"#
}

private let catalog = """
    {"sourceLanguage": "en", "version": "1.0", "strings": {
      "Search": {"localizations": {"de": \(unit("Suchen")), "de-CH": \(unit("Sueche")), "zh-Hans": \(unit("搜索")),
        "zh-Hant": \(unit("搜尋")), "pt-BR": \(unit("Buscar"))}},
      "Untranslated": {},
      "empty.title": {"localizations": {"en": \(unit("Nothing")), "de": \(unit("Nichts"))}},
      "%@ in %@": {"localizations": {"de": \(unit("In **%2$@**: %1$@"))}},
      "%lld%% off": {"localizations": {"de": \(unit("%lld %% Rabatt"))}},
      "Tap": {"localizations": {"en": {\(varied("device", ["mac": "Click", "other": "Tap"]))}}},
      "%lld results": {"localizations": {
        "en": {\(varied("plural", ["zero": "No results", "one": "%lld result", "other": "%lld results"]))},
        "ru": {\(varied("plural", ["one": "%lld итог", "few": "%lld итога", "many": "%lld итогов"]))}}},
      "%lld birds in %lld yards": {"localizations": {"en": {
        "stringUnit": {"value": "%#@yards@ with %#@birds@"},
        "substitutions": {
          "birds": {"argNum": 1, "formatSpecifier": "lld", \(varied("plural", ["one": "a bird", "other": "%arg birds"]))},
          "yards": {"argNum": 2, "formatSpecifier": "lld", \(varied("plural", ["one": "A yard", "other": "%arg yards"]))}}}}}
    }}
    """

private let plurals = """
    <?xml version="1.0" encoding="UTF-8"?>
    <plist version="1.0"><dict><key>%@ has %lld files</key><dict>
      <key>NSStringLocalizedFormatKey</key><string>%@ ma %#@files@</string>
      <key>files</key><dict>
        <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
        <key>one</key><string>%lld plik</string><key>few</key><string>%lld pliki</string>
        <key>other</key><string>%lld plików</string>
      </dict></dict></dict></plist>
    """

@MainActor final class StringTableTests {
    let bundle: Bundle

    init() throws {
        let french = "/* A comment */\r\n\"Search\" = \"Chercher \\\"\\U00e9\\\"\";\r\n// Another\r\n"
        bundle = try .holding([
            "Localizable.xcstrings": Data(catalog.utf8), "pl.lproj/Localizable.stringsdict": Data(plurals.utf8),
            "fr.lproj/Localizable.strings": #require(french.data(using: .utf16)),
            "fr.lproj/Menu.strings": Data("\u{FEFF}\"Search\" = \"Été\";".utf8),
            "en.lproj/Menu.strings": Data("\"Search\" = \"Find\";".utf8),
            "it.lproj/Menu.strings": Data("\"Search\" = ".utf8),
        ])
    }

    deinit { bundle.remove() }

    private func shown(_ key: LocalizedStringKey, table: String? = nil, in locale: String, on idiom: Idiom = .iPhone)
        async -> String?
    {
        await TestApp(idiom: idiom, locale: Locale(identifier: locale)) { Text(key, tableName: table, bundle: bundle) }
            .texts.first
    }

    @Test(arguments: [
        ("de_DE", "Suchen"), ("de_AT", "Suchen"), ("de_CH", "Sueche"), ("zh_TW", "搜尋"), ("zh_CN", "搜索"),
        ("pt_PT", "Buscar"), ("fr_CA", "Chercher \"é\""), ("ja_JP", "Search"), ("en_US", "Search"),
    ])
    func theNearestLanguageIsChosen(locale: String, text: String) async {
        #expect(await shown("Search", in: locale) == text)
    }

    @Test func aTableThatALanguageLacksOrCannotBeReadFallsBackToEnglish() async {
        #expect(await shown("Search", table: "Menu", in: "fr_FR") == "Été")
        #expect(await shown("Search", table: "Menu", in: "de_DE") == "Find")
        #expect(await shown("Search", table: "Menu", in: "it_IT") == "Find")
        #expect(await shown("empty.title", in: "ja_JP") == "Nothing")
        #expect(await shown("Untranslated", in: "de_DE") == "Untranslated")
    }

    @Test func argumentsMoveAndAreNeverReadAsAFormat() async {
        #expect(await shown("\("*%@*") in \("Oslo")", in: "de_DE") == "In Oslo: *%@*")
        #expect(await shown("\(5)% off", in: "de_DE") == "5 % Rabatt")
    }

    @Test(arguments: [
        ("en", 0, "No results"), ("en", 1, "1 result"), ("en", 21, "21 results"), ("ru", 21, "21 итог"),
        ("ru", 3, "3 итога"), ("ru", 11, "11 итогов"), ("ja", 1, "1 result"),
    ])
    func pluralsFollowTheLanguageOfTheText(locale: String, count: Int, text: String) async {
        #expect(await shown("\(count) results", in: locale) == text)
    }

    @Test func eachSubstitutionHasItsOwnNumber() async {
        #expect(await shown("\(1) birds in \(3) yards", in: "en") == "3 yards with a bird")
        #expect(await shown("\("Ola") has \(22) files", in: "pl") == "Ola ma 22 pliki")
    }

    @Test func aTextCanVaryByDevice() async {
        #expect(await shown("Tap", in: "en", on: .mac26) == "Click")
        #expect(await shown("Tap", in: "en", on: .iPad) == "Tap")
    }

    @Test func theEnvironmentsLocaleChoosesForTextAndTheAppsForStrings() async {
        let app = await TestApp(locale: Locale(identifier: "de_DE")) {
            VStack {
                Text("Search", bundle: bundle)
                Text(LocalizedStringResource("Search", bundle: .atURL(bundle.bundleURL)))
                Text(String(localized: "Search", bundle: bundle))
                Text(String(localized: "empty.title", defaultValue: "None", bundle: bundle))
            }
            .environment(\.locale, Locale(identifier: "pt_BR"))
        }
        #expect(app.texts == ["Buscar", "Buscar", "Suchen", "Nichts"])
    }

    @Test func aFormatFromALanguagesFolderTakesItsPluralLater() throws {
        let polish = try #require(bundle.path(forResource: "pl", ofType: "lproj").flatMap(Bundle.init(path:)))
        let format = _PortedResources.string("%@ has %lld files", value: nil, table: nil, in: polish)
        #expect(String.localizedStringWithFormat(format, "Ola", 5) == "Ola ma 5 plików")
        #expect(String(format: format, "Ola", 1) == "Ola ma 1 plik")
        #expect(_PortedResources.string("Missing", value: "Instead", table: nil, in: bundle) == "Instead")
    }
}
