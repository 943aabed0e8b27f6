/// Something a person might type.
struct Query {
    let kind: String
    let text: String

    /// Two queries of each kind, each made from a different name of two words.
    static func varied(from names: some Sequence<String>) -> [Query] {
        let pairs = names.map { $0.lowercased().split(separator: " ").map(String.init) }.filter { words in
            words.count == 2 && words[1].count >= 6 && words.joined().allSatisfy(\.isLetter)
        }
        if pairs.isEmpty { return [] }
        let kinds: KeyValuePairs<String, (_ first: String, _ second: String) -> String> = [
            "one letter": { first, _ in String(first.prefix(1)) },
            "two letters": { first, _ in String(first.prefix(2)) },
            "three letters": { _, second in String(second.prefix(3)) },
            "five letters": { _, second in String(second.prefix(5)) },
            "word": { _, second in second },
            "word and a letter": { "\($0) \($1.prefix(1))" },
            "other order": { "\($1) \($0)" },
            "typo": { _, second in
                String(second.prefix(2) + second.dropFirst(2).prefix(2).reversed() + second.dropFirst(4))
            },
            "abbreviation": { String($0.prefix(3) + $1.prefix(2)) },
            "nonsense": { first, _ in "xq\(first.prefix(1))zj" },
        ]
        let random = Xorshift()
        return kinds.flatMap { kind, make in
            (0..<2).map { _ in
                let words = random.pick(pairs)
                return Query(kind: kind, text: make(words[0], words[1]))
            }
        }
    }
}
