/// Works out again how the text fields of one record matched, and leads from its folded text back to the original.
struct NameHighlighter: ~Copyable {
    let pattern: Pattern
    let texts: [String]
    let folded: FoldedText
    let ranker: Ranker

    init(_ pattern: Pattern, texts: [String], fieldRanks: [Int]) {
        var folded = FoldedText()
        let folder = TextFolder()
        for text in texts { folded.append(name: text, folder: folder) }
        (self.pattern, self.texts) = (pattern, texts)
        self.folded = folded
        ranker = Ranker(pattern, fieldRanks: fieldRanks)
    }

    init<Item>(_ pattern: Pattern, _ item: Item, _ schema: SearchSchema<Item>) {
        self.init(pattern, texts: schema.texts.map { $0.string(item) }, fieldRanks: schema.fieldRanks)
    }

    /// Marks each term in `field`, unless another field matches that term more closely.
    func highlight(_ field: Int) -> SearchHighlight {
        let marked = matchedUnits(in: field)
        return marked.isEmpty ? SearchHighlight(text: texts[field]) : TracedText(texts[field]).highlight(marked)
    }

    /// The text of the field that best matches every term by itself.
    func textOfBestField(where isShown: (Int) -> Bool = { _ in true }) -> String? {
        let alone = Ranker(pattern, fieldRanks: [0])
        let ranks = texts.indices.filter(isShown).compactMap { field in
            alone.rank(folded.all.record(field, width: 1)).map { (rank: $0, field: field) }
        }
        return ranks.min { $0.rank < $1.rank }.map { texts[$0.field] }
    }

    /// Replaces each term that matched through a typo with the words that it matched.
    func respell(_ typed: [String]) -> [String] {
        if let whole = wholeQueryMatch {
            let range = TracedText(texts[whole.field]).range(of: whole.match.start..<whole.match.end)
            return SearchQuery(String(texts[whole.field][range])).terms
        }
        return typed.flatMap { typed -> [String] in
            let words = Pattern.words(in: TextFolder.units(of: typed)).compactMap { word in
                pattern.terms.first { $0.units.elementsEqual(word) }.map { ranker.place($0, in: folded.all) }
            }
            guard words.contains(where: { $0.match.kind == .misspelt }) else { return [typed] }
            return words.flatMap { word in
                var end = word.match.end
                while !folded.all[word.field].isWordEdge(end) { end += 1 }
                let range = TracedText(texts[word.field]).range(of: word.match.start..<end)
                return SearchQuery(String(texts[word.field][range])).terms
            }
        }
    }

    /// The match of the whole query with a typo, if the terms by themselves do worse.
    var wholeQueryMatch: Ranker.Placed? {
        let whole = ranker.placeWholeQuery(in: folded.all)
        guard whole.match.exists else { return nil }
        let cost = pattern.terms.reduce(0) { $0 + ranker.place($1, in: folded.all).match.cost * Int($1.repeats) }
        return cost <= whole.match.cost ? nil : whole
    }

    private func matchedUnits(in field: Int) -> [Range<Int>] {
        let text = folded.all.name(field)
        if let whole = wholeQueryMatch { return whole.field == field ? [whole.match.start..<whole.match.end] : [] }
        if let run = pattern.run?.literalMatch(in: text), run.cost == Cost.wordStart { return [run.start..<run.end] }
        return pattern.terms.flatMap { $0.markedUnits(in: text, limit: ranker.place($0, in: folded.all).match.cost) }
    }
}

extension Term {
    /// The units of the term's best match in `text`, if that costs no more than `limit`.
    func markedUnits(in name: Name, limit: Int) -> [Range<Int>] {
        let (match, text) = (match(in: name, limit: limit), name.units)
        guard match.exists else { return [] }
        let form = match.form.map { forms[Int($0)] }
        let term = form?.term ?? self
        var letters: UInt64
        switch match.kind {
        case .literal, .misspelt, .sounded: return [match.start..<match.end]
        case .scattered:
            let typed = form.map { Array($0.folders) + $0.term.units + $0.suffix } ?? Array(units)
            return name.likeliestPlaces(of: typed.filter { !$0.partsFolders }, before: match.end).map { $0..<$0 + 1 }
        case .abbreviation(let style): letters = term.abbreviatedLetters(of: match, style, in: text)
        case .contraction: letters = term.contractedLetters(in: text, from: match.start)
        }
        return AnyIterator { letters.popLowestBit() }.map { match.start + $0..<match.start + $0 + 1 }
    }
}

extension Name {
    /// Where a person would see these letters of a path or an identifier: side by side or starting words, and
    /// in the last part.
    fileprivate func likeliestPlaces(of letters: [UInt16], before end: Int) -> [Int] {
        func startsWord(_ place: Int) -> Bool {
            units.isWordEdge(place) || (place >= folderLength && starts >> UInt64(place - folderLength) & 1 != 0)
        }
        // For each place of the latest letter, the best way to have come there.
        var ways: [(places: [Int], score: Int)] = [([], 0)]
        for letter in letters {
            ways = (0..<end).filter { units[$0] == letter }.compactMap { place in
                let steps = ways.lazy.filter { $0.places.last ?? -1 < place }.map { way in
                    (way.places, way.score + (way.places.last == place - 1 ? 3 : startsWord(place) ? 2 : 0))
                }
                return steps.reversed().max { $0.1 < $1.1 }.map {
                    ($0.0 + [place], $0.1 + (place < folderLength ? 0 : 1))
                }
            }
        }
        return ways.reversed().max { $0.score < $1.score }?.places ?? []
    }
}
