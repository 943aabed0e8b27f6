/// A word of a query and the other texts that it stands for, before they are laid out as a ``Term``.
struct TypedWord: Equatable {
    /// Becomes a ``Form``.
    struct Alternative: Equatable {
        var kind: Form.Kind
        var units: [UInt16]
        var cost = Cost.otherSpelling
        var needs = Traits()
        var folders: [UInt16] = []
        var suffix: [UInt16] = []
    }

    var units: [UInt16]
    /// Whether it was typed in capitals, as initials are.
    var isCapitals = false
    /// Whether it was typed after a dot, as an extension is.
    var followsDot = false
    var alternatives: [Alternative] = []

    private static let digraphs = Set(Traits.digraphs.values).map { Array($0.utf16) }.map {
        (first: $0[0], second: $0[1])
    }

    /// The words of some text. Punctuation by itself is no word, unless there is nothing else.
    static func words(in text: String, synonyms: Synonyms) -> [TypedWord] {
        var words = text.spaceSeparated.flatMap(words)
        for (range, others) in synonyms.runs(in: words.map(\.units)) {
            let alternatives = others.map { Alternative(kind: .synonym, units: $0, cost: Cost.otherWord) }
            for index in range { words[index].alternatives += alternatives }
        }
        // Forms that span folders come last, so that a match need only look there.
        for index in words.indices { words[index].alternatives.sort { !$0.kind.spansFolders && $1.kind.spansFolders } }
        if !words.allSatisfy({ Punctuation.isAll($0.units) }) { words.removeAll { Punctuation.isAll($0.units) } }
        // Each part of a long number stands for the whole of it.
        for run in words.indices.split(whereSeparator: { !words[$0].isNumber }) {
            let digits = run.flatMap { words[$0].units.filter(\.isDigit) }
            guard digits.count >= Term.shortestJoinedNumber else { continue }
            for index in run {
                let own = words[index].units.filter(\.isDigit)
                words[index].alternatives.append(
                    Alternative(kind: .digits, units: own.count >= Term.shortestJoinedNumber ? own : digits))
            }
        }
        return words
    }

    /// The words of text that has no space.
    private static func words(in typed: String) -> [TypedWord] {
        let folded = TextFolder.units(of: typed)
        let parts = Pattern.words(in: folded)
        let isCapitals = typed.utf8.allSatisfy { !UInt16($0).isLatin } && typed.utf8.contains { $0 &- 0x41 < 26 }
        let spelledOut = typed.utf8.allSatisfy { $0 < 0x80 } ? parts : Pattern.words(in: spellingOut(typed))
        let file = fileAlternative(for: folded, isSplit: parts.count > 1)
        return parts.indices.map { index in
            let part = parts[index]
            var word = TypedWord(units: Array(part), isCapitals: isCapitals)
            word.followsDot = part.startIndex > 0 && folded[part.startIndex - 1] == Alphabet.dot
            if spelledOut.count == parts.count { word.add(.spelling, [Array(spelledOut[index])]) }
            word.addAlternatives()
            if let file { word.alternatives.append(file) }
            return word
        }
    }

    private static func spellingOut(_ typed: String) -> [UInt16] {
        TextFolder.units(of: typed.lowercased().map { Traits.digraphs[$0] ?? String($0) }.joined())
    }

    private var isNumber: Bool {
        // A plus starts a telephone number, but a minus is part of the value.
        let body = units.drop { $0 == Alphabet.symbol(0x2B) || $0 == Alphabet.symbol(0x28) }
        return body.first?.isDigit == true && body.allSatisfy { $0.isDigit || $0.separatesDigits }
    }

    private mutating func add(
        _ kind: Form.Kind, _ texts: [[UInt16]], cost: Int = Cost.otherSpelling, needs: Traits = []
    ) {
        for text in texts where text != units && !text.isEmpty && !alternatives.contains(where: { $0.units == text }) {
            alternatives.append(Alternative(kind: kind, units: text, cost: cost, needs: needs))
        }
    }

    private mutating func addAlternatives() {
        guard units.count <= 64 else { return }
        if units.contains(where: \.isSymbol) {
            let bare = Punctuation.removingOptional(from: units)
            if bare.contains(where: { !$0.isSymbol }) { add(.unpunctuated, [bare]) }
            let sides = units.split(separator: Alphabet.symbol(0x26))
            if sides.count > 1 {
                for joint in ["a and a", "a & a"] {
                    let joined = sides.joined(separator: TextFolder.units(of: joint).dropFirst().dropLast())
                    add(.synonym, [Array(joined)])
                }
            }
        }
        add(.spelling, withUmlauts, needs: .umlaut)
        if units.allSatisfy({ $0.isLatin || $0 == Alphabet.symbol(0x27) }) {
            add(.inflection, Inflections.numbers(of: units), cost: Cost.otherWord)
            add(.inflection, Inflections.tenses(of: units), cost: Cost.otherTense)
        } else if units.contains(where: Sound.isSpoken) {
            addAlternativesOfScript()
        }
    }

    private mutating func addAlternativesOfScript() {
        add(.continuation, Hangul.continuations(of: units), cost: Cost.abbreviationOfEveryWord)
        let parted = Hangul.partingConsonants(of: units)
        if Hangul.hasBareInitial(parted) {
            return alternatives.append(Alternative(kind: .initials, units: parted, needs: .sounds))
        }
        let spellings = FoldedText.with(units: units) { text in
            [false, true].compactMap { Sound.latinSpelling(of: text, isBrief: $0) }
        }
        // The sound of one character, or a few letters, starts too many words.
        if units.count > 1 { add(.romanised, spellings.filter { $0.count > 3 }, cost: Cost.romanised) }
    }

    /// The word as folding would leave it if some of its ae, oe, ue and aa stood for one letter each.
    private var withUmlauts: [[UInt16]] {
        let seconds = units.indices.dropFirst().filter { index in
            Self.digraphs.contains { $0.first == units[index - 1] && $0.second == units[index] }
        }
        if seconds.isEmpty { return [] }
        // Past three, trying every choice would cost more than it finds.
        let choices = seconds.count > 3 ? [~0] : Array(1..<1 << seconds.count)
        return choices.map { choice in
            units.indices.filter { index in seconds.firstIndex(of: index).map { choice >> $0 & 1 == 0 } ?? true }
                .map { units[$0] }
        }
    }

    /// Reads text such as `a/s/search.sw` as folders, a name and an extension.
    ///
    /// - Parameter isSplit: Whether the text became several words, which find a name and an extension by themselves.
    private static func fileAlternative(for text: [UInt16], isSplit: Bool) -> Alternative? {
        guard text.contains(where: \.isSymbol) else { return nil }
        var parts = text.split(omittingEmptySubsequences: false, whereSeparator: \.partsFolders)
        var stem = parts.removeLast()
        let folders = parts.filter { $0.contains { !$0.isSymbol } }
        var file = Alternative(
            kind: .file, units: [], cost: folders.isEmpty ? 0 : Cost.shortenedFolders, needs: .identifier)
        if let dot = stem.dropFirst().dropLast().lastIndex(of: Alphabet.dot), !stem[dot + 1].isDigit {
            (stem, file.suffix) = (stem[..<dot], Array(stem[dot...]))
        }
        guard stem.contains(where: { !$0.isSymbol }), !folders.isEmpty || (!isSplit && !file.suffix.isEmpty),
            !text.contains(Alphabet.space), text.contains(where: { !$0.isSymbol && !$0.isDigit })
        else { return nil }
        (file.units, file.folders) = (Array(stem), folders.flatMap { $0 + [Alphabet.slash] })
        return file
    }
}
