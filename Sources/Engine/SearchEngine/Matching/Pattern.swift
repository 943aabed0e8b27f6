/// The text of a query, folded and ready to match. It never changes, so threads may share it.
final class Pattern: @unchecked Sendable {
    /// Terms and phrases, once each and longest first because those fail soonest. They point into `text`.
    let terms: [Term]
    /// How many terms and phrases were typed, repeats included.
    let termCount: Int
    let exclusions: [Term]
    /// The terms as they were typed, side by side, unless that is just the one term again.
    let run: Term?
    /// The run again, when it may have a typo that its terms alone would not forgive: `rio di janeiro`.
    let wholeQuery: Term?
    /// Whether only a file's name or an identifier is forgiven that typo, since the query has digits or is very long.
    let isWholeQueryOfIdentifier: Bool
    /// How the terms and phrases were written.
    let spelling: Traits
    /// A looser match than this does not count where the pattern is a word of a query for documents.
    let mostCost: Int
    private let text: FoldedText
    private let forms: Storage<Form>

    /// Below this many letters, a query of several words is one typo away from too many others.
    private static let shortestWholeQuery = 6

    /// Creates the pattern of a query's words, with those that its filters search for within fields.
    convenience init<Item>(
        _ query: SearchQuery, schema: SearchSchema<Item>, tolerance: Term.Tolerance.Rule = Term.Tolerance.usual
    ) {
        self.init(
            query, within: query.textsWithinFields(schema.fields), synonyms: schema.synonyms, tolerance: tolerance)
    }

    /// - Parameter within: More text to take terms from, which is no part of the run.
    init(
        _ query: SearchQuery, within: [String] = [], synonyms: Synonyms = .usual,
        tolerance: Term.Tolerance.Rule = Term.Tolerance.usual
    ) {
        func words(in text: String) -> [TypedWord] {
            guard query.isExact else { return TypedWord.words(in: text, synonyms: synonyms) }
            return TextFolder.units(of: text).split(separator: Alphabet.space).map { TypedWord(units: Array($0)) }
        }
        func literals(_ texts: [String]) -> [TypedWord] {
            texts.map { TypedWord(units: TextFolder.units(of: $0)) }.filter { !$0.units.isEmpty }
        }
        let line = (query.terms.isEmpty ? within : query.terms).spaced
        let (typed, more) = (TextFolder.units(of: line), query.terms.isEmpty ? [] : within.flatMap(words))
        let (words, phrases) = (words(in: line) + more, literals(query.phrases))
        spelling = Traits(of: (query.terms + query.phrases + within).spaced).spelling
        (termCount, mostCost) = (words.count + phrases.count, Cost.contraction)

        let groups = [words, phrases, literals(query.exclusions)].map(Self.counted)
        let alternatives = groups[0].flatMap(\.word.alternatives)
        var text = FoldedText()
        for entry in groups.joined() { text.append(units: entry.word.units) }
        let firstForm = text.count
        for form in alternatives {
            for units in [form.units, form.folders, form.suffix] { text.append(units: units) }
        }
        text.append(units: typed)
        let all = text.all
        self.text = text

        let forms = Storage(alternatives.indices.map { Form(alternatives[$0], in: all.record(at: firstForm + 3 * $0)) })
        var (nextForm, hasSeveral) = (forms.base, termCount > 1)
        terms = (groups[0] + groups[1]).enumerated().map { index, entry in
            let isWord = index < groups[0].count && !query.isExact
            var term = isWord ? Term(word: all[index], tolerance: tolerance) : Term(literal: all[index])
            (term.prefersWholeWords, term.repeats) = (hasSeveral, entry.repeats)
            (term.isCapitals, term.followsDot) = (entry.word.isCapitals, entry.word.followsDot)
            term.forms = UnsafeBufferPointer(start: nextForm, count: entry.word.alternatives.count)
            nextForm += term.forms.count
            return term
        }.sorted { $0.units.count > $1.units.count }
        self.forms = forms
        exclusions = groups[2].indices.map { Term(literal: all[groups[0].count + groups[1].count + $0]) }

        let (joined, isAlone) = (all[all.count - 1], phrases.isEmpty && more.isEmpty)
        let isRun = isAlone && words.first.map { $0.units.count < typed.count } == true
        run = isRun ? Term(literal: joined) : nil
        let mayHaveTypo =
            isAlone && within.isEmpty && !query.isExact && typed.first?.isSymbol == false
            && typed.count(where: { !$0.isSymbol }) >= Self.shortestWholeQuery
            && tolerance(Self.shortestWholeQuery).typos > 0
        let isOfProse = words.count > 1 && words.allSatisfy { $0.units.count > 1 } && !typed.contains(where: \.isDigit)
        // One hash or code must not find another, so the query needs a word that no hexadecimal number has.
        var hasWord: Bool {
            typed.split { $0.isSymbol || $0.isDigit }.contains { $0.count > 2 && $0.contains { $0 > 0x66 } }
        }
        let isOfIdentifier =
            mayHaveTypo && !typed.contains(Alphabet.space) && (words.count > 1 || terms.first?.tolerance.typos == 0)
            && hasWord
        wholeQuery = mayHaveTypo && (isOfProse || isOfIdentifier) ? Term(wholeQuery: joined) : nil
        isWholeQueryOfIdentifier = !isOfProse
    }

    /// Creates the pattern of one folded word, which may be abbreviated but not misspelt.
    init(word: [UInt16], mostCost: Int) {
        var text = FoldedText()
        text.append(units: word)
        terms = [Term(word: text.all[0]) { _ in Term.Tolerance() }]
        (termCount, exclusions, run, wholeQuery, spelling, self.mostCost) = (1, [], nil, nil, [], mostCost)
        isWholeQueryOfIdentifier = false
        self.text = text
        forms = Storage()
    }

    /// Each different word once, in order of appearance.
    private static func counted(_ words: [TypedWord]) -> [(word: TypedWord, repeats: Int32)] {
        words.reduce(into: []) { counted, word in
            guard let known = counted.firstIndex(where: { $0.word == word }) else { return counted.append((word, 1)) }
            counted[known].repeats += 1
        }
    }

    var isEmpty: Bool { terms.isEmpty && exclusions.isEmpty }

    /// The words of folded text, each of which becomes a term.
    static func words(in text: [UInt16]) -> [ArraySlice<UInt16>] {
        if !text.isEmpty, !text.contains(where: \.isSymbol) { return [text[...]] }
        return text.split(separator: Alphabet.space).flatMap(parts)
    }

    private static let punctuation = Set(TextFolder.units(of: "-,.;:!?()[]\"/"))
    private static let numberPunctuation = Set(TextFolder.units(of: "-,.:/"))

    /// Splits at punctuation, so that `saint-denis,` finds Saint Denis. A term stays whole if that would leave a
    /// single letter, as in `.c` or `e-mail`, and so does a number such as `10.0.0.1`.
    private static func parts(of term: ArraySlice<UInt16>) -> [ArraySlice<UInt16>] {
        let parts = term.indices.split { index in
            let leadsDigit = index + 1 < term.endIndex && term[index + 1].isDigit
            return punctuation.contains(term[index]) && !(leadsDigit && numberPunctuation.contains(term[index]))
        }
        return !parts.isEmpty && parts.allSatisfy { $0.count > 1 } ? parts.map { term[$0] } : [term]
    }
}

extension Form {
    /// - Parameter texts: Start with the alternative's units, its folders and its suffix.
    fileprivate init(_ alternative: TypedWord.Alternative, in texts: Fields) {
        let mayAbbreviate = alternative.kind == .unpunctuated || alternative.kind == .file
        var term = mayAbbreviate ? Term(word: texts[0]) { _ in Term.Tolerance() } : Term(literal: texts[0])
        term.prefersWholeWords = alternative.kind == .inflection || alternative.kind == .synonym
        self.init(
            term: term, kind: alternative.kind, cost: alternative.cost, needs: alternative.needs, folders: texts[1],
            suffix: texts[2])
    }
}
