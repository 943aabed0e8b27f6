/// The other forms of an English word. Most of those made up here are no words, and so match nothing.
enum Inflections {
    /// The singular of a plural, and the plural where the word is not its start already.
    static func numbers(of word: String) -> [String] {
        if let others = irregular[word] { return others }
        if word.hasSuffix("'s"), word.count > 3 { return [String(word.dropLast(2))] }
        guard word.count > 2, word.utf8.allSatisfy({ UInt16($0).isLatin }) else { return [] }
        let rules: [(from: String, to: [String])] = [
            ("ies", ["y", "ie"]), ("ves", ["f", "fe", "ve"]), ("ses", ["s", "se", "sis"]), ("xes", ["x", "xe"]),
            ("zes", ["z", "ze"]), ("hes", ["h", "he"]), ("oes", ["o", "oe"]), ("sis", ["ses"]), ("ss", []), ("s", [""]),
            ("ay", []), ("ey", []), ("oy", []), ("y", ["ies"]), ("lf", ["lves"]), ("af", ["aves"]), ("ife", ["ives"]),
            ("man", ["men"]), ("men", ["man"]),
        ]
        guard let rule = rules.first(where: { word.hasSuffix($0.from) }) else { return [] }
        return rule.to.map { word.dropLast(rule.from.count) + $0 }.filter { $0.count > 2 }
    }

    /// A verb without its -ing or -ed, and with them where it is not their start already.
    static func tenses(of word: String) -> [String] {
        guard word.count > 3, word.utf8.allSatisfy({ UInt16($0).isLatin }) else { return [] }
        if word.hasSuffix("ied") { return word.count > 4 ? [word.dropLast(3) + "y"] : [] }
        if word.hasSuffix("e") { return [word.dropLast() + "ing"] }
        if word.hasSuffix("y") { return [word.dropLast() + "ied"] }
        guard let (ending, other) = [("ing", "ed"), ("ed", "ing")].first(where: { word.hasSuffix($0.0) }) else {
            return []
        }
        let stem = String(word.dropLast(ending.count))
        guard stem.count > 2, stem.utf16.contains(where: \.isVowel) else { return [] }
        let isDoubled = stem.last == stem.dropLast().last
        return [stem, isDoubled ? String(stem.dropLast()) : stem + "e", stem + other].filter { $0.count > 2 }
    }

    private static let irregular: [String: [String]] = {
        let pairs = """
            child:children person:people foot:feet tooth:teeth goose:geese mouse:mice louse:lice ox:oxen \
            thief:thieves scarf:scarves hoof:hooves dwarf:dwarves index:indices matrix:matrices vertex:vertices \
            appendix:appendices cactus:cacti fungus:fungi radius:radii nucleus:nuclei stimulus:stimuli alumnus:alumni \
            criterion:criteria phenomenon:phenomena bacterium:bacteria curriculum:curricula axis:axes axe:axes \
            quiz:quizzes
            """
        return pairs.split(separator: " ").reduce(into: [:]) { forms, pair in
            let words = pair.split(separator: ":").map(String.init)
            forms[words[0], default: []].append(words[1])
            forms[words[1], default: []].append(words[0])
        }
    }()
}
