/// Groups of words and phrases that stand for one another.
struct Synonyms: Sendable {
    private struct Entry {
        var words: [[UInt16]]
        var others: [[UInt16]]
    }

    /// By the first of their words.
    private var entries: [[UInt16]: [Entry]] = [:]

    /// What every schema starts with.
    static let usual: Synonyms = {
        var synonyms = Synonyms()
        synonyms.add(["and", "&"])
        return synonyms
    }()

    mutating func add(_ group: [String]) {
        let texts = group.map(TextFolder.units).filter { !$0.isEmpty }
        for text in texts {
            let words = Pattern.words(in: text).map(Array.init)
            entries[words[0], default: []].append(Entry(words: words, others: texts.filter { $0 != text }))
        }
    }

    /// Each run of the words that has synonyms, with those.
    func runs(in words: [[UInt16]]) -> [(range: Range<Int>, others: [[UInt16]])] {
        words.indices.flatMap { start in
            (entries[words[start]] ?? []).filter { words[start...].starts(with: $0.words) }
                .map { (start..<start + $0.words.count, $0.others) }
        }
    }
}
