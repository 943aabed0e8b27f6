/// Makes clauses of the query DSL. Only those that take their text literally are used.
enum Clause {
    /// By default the server refuses a query with more clauses that match something than this.
    static let limit = 1_024

    static let everything: JSON = ["match_all": [:]]
    static let nothing: JSON = ["match_none": [:]]

    static func any(_ clauses: [JSON], atLeast count: Int = 1) -> JSON {
        clauses.isEmpty ? nothing : ["bool": ["should": .array(clauses), "minimum_should_match": JSON(count)]]
    }

    static func all(_ clauses: [JSON]) -> JSON { clauses.count == 1 ? clauses[0] : ["bool": ["must": .array(clauses)]] }

    static func not(_ clause: JSON) -> JSON { ["bool": ["must_not": clause]] }

    static func exists(_ path: String) -> JSON { ["exists": ["field": .string(path)]] }

    /// Gives every match of `clause` the same score.
    static func scoring(_ score: Double, _ clause: JSON) -> JSON {
        ["constant_score": ["filter": clause, "boost": .number(score)]]
    }

    /// The words of `text`, side by side. Text with no word in it, such as `*`, is looked for among the field's symbols.
    static func phrase(_ text: String, in field: String, boost: Double = 1) -> JSON {
        let options: JSON = ["query": .string(text), "boost": .number(boost)]
        return ["match_phrase": [text.hasWords ? field : field + ".symbols": options]]
    }

    /// The words of `text` side by side, in a field that has its symbols too.
    static func literal(_ text: String, in field: String) -> JSON {
        guard text.hasWords, text.hasSymbols else { return phrase(text, in: field) }
        return all([phrase(text, in: field), ["match_phrase": [field + ".symbols": ["query": .string(text)]]]])
    }

    /// Words that start as those of `text` do. Characters that are each a word must keep their order to mean the same.
    static func starts(_ text: String, in field: String) -> JSON {
        guard text.hasWords, !text.isUnspaced else { return phrase(text, in: field) }
        return ["match_bool_prefix": [field: ["query": .string(text), "operator": "and"]]]
    }

    /// Words that are near those of `text`, or `nil` if it is forgiven no typo: 2019 is not a misspelling of 2018.
    static func typo(_ text: String, in field: String) -> JSON? {
        guard text.hasWords, !text.isUnspaced, !text.contains(where: \.isNumber) else { return nil }
        let options: JSON = [
            "query": .string(text), "operator": "and", "fuzziness": "AUTO:4,8", "fuzzy_rewrite": "constant_score",
        ]
        return ["match": [field: options]]
    }

    /// What a clause counts towards ``limit``, at most.
    static func count(_ clause: JSON) -> Int {
        if case .array(let clauses) = clause { return clauses.reduce(0) { $0 + count($1) } }
        guard let (kind, body) = clause.members.first else { return 0 }
        switch kind {
        // Lucene adds a clause that matches everything to one that only excludes.
        case "bool": return body.members.values.reduce(body.members.count == 1 ? 1 : 0) { $0 + count($1) }
        case "dis_max": return count(body["queries"])
        case "constant_score": return count(body["filter"])
        case "match", "match_bool_prefix": return max(1, body.members.first?.value["query"].string?.words.count ?? 1)
        default: return 1
        }
    }
}
