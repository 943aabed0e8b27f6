/// The words of every searched field of one segment, and where each is. It never changes, so threads may share it.
final class InvertedIndex: @unchecked Sendable {
    /// A word of the lexicon that a word of the query stands for.
    struct Form {
        var word: Int
        var relation: QueryWord.Relation
    }

    let lexicon: Lexicon
    let postings: Postings
    let layout: DocumentLayout
    let hasForeign: Bool

    init(_ builder: borrowing InvertedIndexBuilder) {
        var lexicon = Lexicon()
        var postings = Postings()
        builder.write(to: &lexicon, &postings)
        self.lexicon = lexicon
        self.postings = postings
        var layout = builder.layout
        layout.findBrief()
        (self.layout, hasForeign) = (layout, !layout.foreign.isEmpty)
    }

    /// The run of the lexicon in which to start looking for the forms of a spelling. It asks for some of what is there.
    func run(of spelling: QueryWord.Spelling) -> Int {
        let run = lexicon.run(before: spelling.units, length: spelling.rootLength(amongForeign: hasForeign))
        postings.prefetchExtents(from: lexicon.firstWord(ofRun: run))
        return run
    }

    /// - Parameter first: The run of the word's first spelling, if that is known.
    func forms(of word: QueryWord, fromRun first: Int? = nil) -> [Form] {
        var forms: [Form] = []
        for (index, spelling) in word.spellings.enumerated() {
            let root = spelling.rootLength(amongForeign: hasForeign)
            let run = (index == 0 ? first : nil) ?? run(of: spelling)
            lexicon.forEachWord(like: spelling, length: root, fromRun: run) { place, shared, entry in
                let length = lexicon.length(of: place)
                guard let relation = spelling.relation(toWordOf: length, sharing: shared, stem: entry.stem),
                    entry.isForeign || relation != .sameStart,
                    index == 0 || !isForm(place, of: word.spellings[..<index])
                else { return }
                if forms.isEmpty { forms.reserveCapacity(24) }
                forms.append(Form(word: place, relation: relation))
            }
        }
        return forms
    }

    private func isForm(_ word: Int, of spellings: ArraySlice<QueryWord.Spelling>) -> Bool {
        lexicon.withText(of: word) { text in spellings.contains { $0.relation(to: text, stem: Stem(of: text)) != nil } }
    }

    /// Those of `records` in which a form counts.
    @inline(__always)
    func scope(of form: Form, among records: BitSet) -> BitSet {
        form.relation == .sameStart ? records.intersection(layout.foreign) : records
    }

    /// How many of the live records have a form.
    @inline(__always)
    func recordCount(of form: Form, live: BitSet, liveCount: Int) -> Int {
        let isWhole = liveCount == layout.lengths.count && form.relation != .sameStart
        return isWhole ? postings.recordCount(of: form.word) : recordCount(of: form, among: live)
    }

    private func recordCount(of form: Form, among live: BitSet) -> Int {
        var count = 0
        let scope = form.relation == .sameStart ? layout.foreign : live
        postings.forEachRecord(of: form.word) { count &+= scope.contains($0).bit & live.contains($0).bit }
        return count
    }

    /// Those of `records` in which one field has each of the words that are required.
    func records(among records: BitSet, with words: [QueryWord], in field: Int) -> BitSet {
        words.filter(\.isRequired).reduce(records) { records, word in
            var found = BitSet(capacity: layout.lengths.count)
            for form in forms(of: word) {
                postings.forEachPosition(of: form.word, among: scope(of: form, among: records)) { record, position in
                    if layout.positions(of: field, in: record).contains(position) { found.insert(record) }
                }
            }
            return found
        }
    }

    /// Those of `records` that have the phrase's words side by side.
    func records(among records: BitSet, with phrase: Phrase) -> BitSet {
        let parts = phrase.parts.map { (offset: $0.offset, forms: forms(of: $0.word)) }
            .map { part in (part, count: part.forms.reduce(0) { $0 + postings.recordCount(of: $1.word) }) }
            .sorted { $0.count < $1.count }.map(\.0)
        var (records, starts) = (records, Set<Int>?.none)
        for part in parts where !records.isEmpty {
            var (found, kept) = (BitSet(capacity: layout.lengths.count), Set<Int>())
            for form in part.forms {
                if parts.count == 1 {
                    postings.forEachRecord(of: form.word) { record in found.insert(record) }
                    continue
                }
                postings.forEachPosition(of: form.word, among: records) { record, position in
                    let start = record << 32 + position - part.offset
                    guard starts?.contains(start) ?? true else { return }
                    kept.insert(start)
                    found.insert(record)
                }
            }
            (records, starts) = (records.intersection(found), kept)
        }
        return records
    }
}
