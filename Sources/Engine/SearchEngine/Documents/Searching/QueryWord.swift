/// One word of a query for documents, and the words of theirs that it stands for.
struct QueryWord: Sendable {
    /// How a document's word is related to a spelling.
    enum Relation {
        case same
        /// `runs` for `running`.
        case sameStem
        /// `Verteidigung` for `verteidigen`. It counts only in a document that is not in English.
        case sameStart
        /// `mitochondria` for `mitoch`.
        case completion
    }

    struct Spelling: Sendable {
        let units: [UInt16]
        /// `nil` if other forms of the word do not count.
        let stem: Stem?
        /// Whether longer words that start so count.
        var isUnfinished: Bool
        private let hasKin: Bool

        init(_ word: Units, hasForms: Bool = true, isUnfinished: Bool = false) {
            (units, stem, self.isUnfinished) = (Array(word), hasForms ? Stem(of: word) : nil, isUnfinished)
            hasKin = hasForms && word.count >= Stem.commonLength && word.allSatisfy { $0 &- 0x61 < 26 }
        }

        /// How many units every related word starts with.
        func rootLength(amongForeign: Bool) -> Int {
            min(stem?.length ?? units.count, hasKin && amongForeign ? Stem.commonLength : .max)
        }

        func relation(to word: Units, stem: Stem) -> Relation? {
            relation(toWordOf: word.count, sharing: word.sharedLength(with: units), stem: stem)
        }

        @inline(__always)
        func relation(toWordOf length: Int, sharing shared: Int, stem: Stem) -> Relation? {
            if shared == units.count, shared == length { return .same }
            if stem == self.stem, shared >= stem.length { return .sameStem }
            if isUnfinished, shared == units.count { return .completion }
            return hasKin && shared >= Stem.commonLength ? .sameStart : nil
        }
    }

    /// The word as it was typed, folded.
    let typed: [UInt16]
    /// What is looked up: the typed word, or if no document has it, the nearest that some have.
    var spellings: [Spelling]
    /// Its place among the query's tokens.
    let offset: Int
    let gramLength: Int
    /// Whether a document needs it to have every word. Any other word only adds to the score of a match.
    var isRequired = true
    /// Whether it is the same as the last word that was typed, and so may be unfinished.
    var isLast = false
    /// The share of its usual score that it earns.
    var boost: Float = 1
    /// How the text fields are searched for it as names are, if they are.
    var name: NamePlan?

    var isRespelt: Bool { spellings[0].units != typed }

    var withoutForms: QueryWord {
        var word = self
        word.spellings = [
            FoldedText.with(units: typed) { Spelling($0, hasForms: false, isUnfinished: spellings[0].isUnfinished) }
        ]
        return word
    }

    /// The word with a spelling for each of its synonyms that is one word too.
    func adding(_ synonyms: Synonyms) -> QueryWord {
        var word = self
        for other in synonyms.runs(in: [typed]).flatMap(\.others) where !other.contains(where: \.isSymbol) {
            word.spellings.append(FoldedText.with(units: other) { Spelling($0) })
        }
        return word
    }

    private init(_ key: Units, offset: Int, gramLength: Int, isExact: Bool) {
        (typed, self.offset, self.gramLength) = (Array(key), offset, gramLength)
        spellings = [Spelling(key, hasForms: !isExact && gramLength == 0, isUnfinished: key.count < gramLength)]
    }

    /// One for each token of `text`, but for those at the end of a run without spaces that an earlier one covers.
    static func tokens(in text: Units, isExact: Bool) -> [QueryWord] {
        var (words, covered, offset) = ([QueryWord](), 0, 0)
        Token.forEach(in: text) { token in
            defer { (covered, offset) = (token.range.upperBound, offset + 1) }
            guard token.range.upperBound > covered else { return }
            var word = QueryWord(token.key, offset: offset, gramLength: token.gramLength, isExact: isExact)
            word.isRequired = CommonWords.kind(of: token.key) != .english
            words.append(word)
        }
        return words
    }

    /// The different words to look up for typed text. Common English words are left out, unless there is no other.
    ///
    /// - Parameter amongForeign: Whether most documents are in another language, whose common words then count little.
    static func words(in text: String, amongForeign: Bool) -> [QueryWord] {
        FoldedText.with(text) { text in
            var words = tokens(in: text, isExact: false)
            guard let last = words.last else { return [] }
            let areAllCommon = !words.contains(where: \.isRequired)
            for index in words.indices {
                words[index].isRequired = words[index].isRequired || areAllCommon
                words[index].isLast = words[index].typed == last.typed
                if words[index].isLast, last.gramLength == 0 { words[index].spellings[0].isUnfinished = true }
            }
            // A common word may yet become another: `for`, `forecast`.
            words.removeAll { !$0.isRequired && !$0.isLast }
            let isCommon = { (word: QueryWord) in FoldedText.with(units: word.typed, CommonWords.kind) == .foreign }
            if amongForeign, words.contains(where: { $0.isRequired && !isCommon($0) }) {
                for index in words.indices where isCommon(words[index]) {
                    (words[index].isRequired, words[index].boost) = (false, Scoring.commonWord)
                }
            }
            // Many Chinese words are one character, which pairs alone would miss.
            for index in text.indices where text[index].isIdeograph {
                var single = QueryWord(text.window(at: index, most: 1), offset: index, gramLength: 2, isExact: true)
                (single.isRequired, single.boost) = (false, Scoring.singleCharacter)
                words.append(single)
            }
            return words.withoutRepeats
        }
    }

    /// How a word of a document is related to this one, if it is.
    func relation(to word: Units) -> Relation? {
        for spelling in spellings where spelling.units[0] == word[0] {
            if let relation = spelling.relation(to: word, stem: Stem(of: word)) { return relation }
        }
        return nil
    }
}

extension [QueryWord] {
    var withoutRepeats: [QueryWord] {
        reduce(into: []) { kept, word in if !kept.contains(where: { $0.typed == word.typed }) { kept.append(word) } }
    }
}

/// Words that must stand side by side, each as it is written.
struct Phrase: Sendable {
    let parts: [(offset: Int, word: QueryWord)]

    /// Fails if the text has no word.
    init?(_ text: String) {
        parts = FoldedText.with(text) { QueryWord.tokens(in: $0, isExact: true) }.map { ($0.offset, $0) }
        if parts.isEmpty { return nil }
    }

    /// The words by which the documents that have the phrase are ranked.
    var scoredWords: [QueryWord] {
        let telling = parts.map(\.word).filter(\.isRequired)
        guard telling.isEmpty else { return telling }
        return parts.map { part in
            var word = part.word
            word.isRequired = true
            return word
        }
    }
}
