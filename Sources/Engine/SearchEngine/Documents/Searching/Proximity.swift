/// How nearly some documents have the words of a query as they were typed.
struct Proximity {
    /// One form of a word in one document.
    private struct Lead {
        var word: Int
        var cursor: Postings.Cursor
        /// The document's lead before this one.
        var previous: Int?
    }

    /// A use of a word is its position, above this many bits for the word's place in the query.
    @inline(__always) private static var wordBits: Int { 12 }

    private let words: [(offset: Int, value: Float)]
    private let documents: [Address]
    private let corpus: Corpus
    private var leads: [Lead] = []
    /// For each document.
    private var lastLeads: [Int?]

    /// Finds where the positions are, so that the memory has come by the time they are read.
    init(of words: [DocumentRetriever.Word], in documents: [Address], corpus: Corpus) {
        self.words = words.map { ($0.found.word.offset, $0.value) }
        (self.documents, self.corpus, lastLeads) = (documents, corpus, documents.map { _ in nil })
        leads.reserveCapacity(2 * documents.count * words.count)
        var places: [Int] = []
        for (number, part) in corpus.parts.enumerated() {
            places.removeAll(keepingCapacity: true)
            for place in documents.indices where documents[place].segment == number { places.append(place) }
            if places.isEmpty { continue }
            let index = part.index
            for word in words.indices {
                for form in words[word].found.forms[number] {
                    for place in places {
                        guard form.relation != .sameStart || index.layout.foreign.contains(documents[place].slot),
                            let cursor = index.postings.cursor(of: form.word, in: documents[place].slot)
                        else { continue }
                        leads.append(Lead(word: word, cursor: cursor, previous: lastLeads[place]))
                        lastLeads[place] = leads.count - 1
                    }
                }
            }
        }
    }

    /// For each document, a share of each pair of neighbouring words' value.
    var bonuses: [Float] {
        var (uses, misses, lastPositions) = ([Int](), words.map { _ in 0 }, words.map { _ in 0 })
        return documents.indices.map { place in
            let index = corpus.parts[documents[place].segment].index
            var next = lastLeads[place]
            uses.removeAll(keepingCapacity: true)
            while let lead = next.map({ leads[$0] }) {
                index.postings.forEachPosition(at: lead.cursor) { uses.append($0 &<< Self.wordBits | lead.word) }
                next = lead.previous
            }
            uses.sort()
            measure(uses, misses: &misses, lastPositions: &lastPositions)
            return (1..<words.count).reduce(0) { bonus, word in
                let value = Scoring.proximity * min(words[word].value, words[word - 1].value)
                return misses[word] == .max ? bonus : bonus + value / (1 + Scoring.decay * Float(misses[word]))
            }
        }
    }

    /// Works out, for each word, by how far one document misses at best with the word before.
    private func measure(_ uses: [Int], misses: inout [Int], lastPositions: inout [Int]) {
        let mask = 1 << Self.wordBits - 1
        for word in words.indices { (misses[word], lastPositions[word]) = (.max, -1) }
        for (index, use) in uses.enumerated() {
            let (position, word) = (use >> Self.wordBits, use & mask)
            if word > 0, lastPositions[word - 1] >= 0 {
                let extra = position - lastPositions[word - 1] - max(1, words[word].offset - words[word - 1].offset)
                misses[word] = min(misses[word], max(0, extra))
            }
            if word + 1 < words.count, lastPositions[word + 1] >= 0 {
                misses[word + 1] = min(misses[word + 1], position - lastPositions[word + 1])
            }
            // One word of a document may stand for several of the query, and is not near itself.
            guard index + 1 == uses.count || uses[index + 1] >> Self.wordBits != position else { continue }
            var same = index
            while same >= 0, uses[same] >> Self.wordBits == position {
                lastPositions[uses[same] & mask] = position
                same -= 1
            }
        }
    }
}
