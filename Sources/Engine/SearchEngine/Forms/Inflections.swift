/// The other forms of an English word. Most of those made up here are no words, and so match nothing.
enum Inflections {
    private typealias Rule = (ending: [UInt16], others: [[UInt16]])

    /// The singular of a plural, and the plural where the word is not its start already.
    ///
    /// - Parameter word: Folded, and in the letters a to z but for apostrophes.
    static func numbers(of word: [UInt16]) -> [[UInt16]] {
        if let others = irregular[word] { return others }
        if word.count > 3, word.ends(with: possessive) { return [Array(word.dropLast(2))] }
        guard word.count > 2, word.allSatisfy(\.isLatin) else { return [] }
        return apply(numberRules, to: word).filter { $0.count > 2 }
    }

    /// A verb without its -ing or -ed, and with them where it is not their start already.
    static func tenses(of word: [UInt16]) -> [[UInt16]] {
        guard word.count > 3, word.allSatisfy(\.isLatin) else { return [] }
        if case let others = apply(tenseRules, to: word), !others.isEmpty { return others.filter { $0.count > 2 } }
        guard let rule = participles.first(where: { word.ends(with: $0.ending) }) else { return [] }
        let stem = Array(word.dropLast(rule.ending.count))
        guard stem.count > 2, stem.contains(where: \.isVowel) else { return [] }
        let isDoubled = stem.last == stem.dropLast().last
        return [stem, isDoubled ? stem.dropLast() : stem + "e".utf16, stem + rule.others[0]].filter { $0.count > 2 }
    }

    /// The word with its ending replaced, by the first rule that fits.
    private static func apply(_ rules: [Rule], to word: [UInt16]) -> [[UInt16]] {
        guard let rule = rules.first(where: { word.ends(with: $0.ending) }) else { return [] }
        return rule.others.map { word.dropLast(rule.ending.count) + $0 }
    }

    private static func rules(_ pairs: KeyValuePairs<String, [String]>) -> [Rule] {
        pairs.map { ending, others in (Array(ending.utf16), others.map { Array($0.utf16) }) }
    }

    private static let possessive = TextFolder.units(of: "'s")
    private static let numberRules = rules([
        "ies": ["y", "ie"], "ves": ["f", "fe", "ve"], "ses": ["s", "se", "sis"], "xes": ["x", "xe"],
        "zes": ["z", "ze"],
        "hes": ["h", "he"], "oes": ["o", "oe"], "sis": ["ses"], "ss": [], "s": [""], "ay": [], "ey": [], "oy": [],
        "y": ["ies"], "lf": ["lves"], "af": ["aves"], "ife": ["ives"], "man": ["men"], "men": ["man"],
    ])
    private static let tenseRules = rules(["ied": ["y"], "e": ["ing"], "y": ["ied"]])
    private static let participles = rules(["ing": ["ed"], "ed": ["ing"]])

    private static let irregular: [[UInt16]: [[UInt16]]] = {
        let pairs = """
            child:children person:people foot:feet tooth:teeth goose:geese mouse:mice louse:lice ox:oxen \
            thief:thieves scarf:scarves hoof:hooves dwarf:dwarves index:indices matrix:matrices vertex:vertices \
            appendix:appendices cactus:cacti fungus:fungi radius:radii nucleus:nuclei stimulus:stimuli alumnus:alumni \
            criterion:criteria phenomenon:phenomena bacterium:bacteria curriculum:curricula axis:axes axe:axes \
            quiz:quizzes
            """
        return pairs.split(separator: " ").reduce(into: [:]) { forms, pair in
            let words = pair.split(separator: ":").map { Array($0.utf16) }
            forms[words[0], default: []].append(words[1])
            forms[words[1], default: []].append(words[0])
        }
    }()
}

extension [UInt16] {
    fileprivate func ends(with ending: [UInt16]) -> Bool { suffix(ending.count).elementsEqual(ending) }
}
