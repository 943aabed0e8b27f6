import SearchEngine

/// Where each use of a field lives in the server's index, and how text is analysed there.
///
/// An index made by version 0.1 has ``idKey``, but none of the other keys that start with `searchable_`.
struct IndexLayout: Sendable {
    typealias Searched = (name: String, weight: Double)

    /// A copy of each document's id that breaks ties. Sorting by `_id` itself would load every id into the heap.
    static let idKey = "searchable_id"
    /// An object with a key for each date and each text, by which they compare as they do in memory.
    static let keysKey = "searchable_keys"
    /// A number that grows with each item written.
    static let orderKey = "searchable_order"
    /// The words of all text fields together, for a query too long to ask of each.
    static let allTextKey = "searchable_text"

    private(set) var fields: [SearchField] = []
    private(set) var texts: [Searched] = []
    private(set) var documents: [Searched] = []
    private(set) var popularity: String?
    /// The fields that hold only integers.
    private(set) var integers: Set<String> = []

    init(_ uses: [OpenSearchField]) {
        for field in uses {
            switch field.use {
            case .text(let weight):
                texts.append((field.name, weight))
                add(.text, to: field.name)
            case .document(let weight):
                documents.append((field.name, weight))
                add(.document, to: field.name)
            case .facet: add(.facet, to: field.name)
            case .number: add(.number, to: field.name)
            case .integer:
                add(.number, to: field.name)
                if !uses.contains(.number(field.name)) { integers.insert(field.name) }
            case .date(let timeZone): fields[add(.date, to: field.name)].timeZone = timeZone
            case .popularity: popularity = field.name
            }
        }
    }

    /// The text fields and then the documents.
    var searched: [Searched] { texts + documents }

    var hasAllText: Bool { texts.count > 1 && documents.isEmpty }

    func hasWords(_ name: String) -> Bool { !roles(of: name).isDisjoint(with: [.text, .facet, .document]) }

    func numberPath(_ name: String) -> String { hasWords(name) ? name + ".number" : name }

    static func keyPath(_ name: String) -> String { keysKey + "." + name }

    /// Whether the field is compared by an entry of ``keysKey``, and not by its own numbers.
    func hasKey(_ field: SearchField) -> Bool { field.roles.contains(.date) || !field.roles.contains(.number) }

    /// The body of the request that creates the index.
    func definition(shards: Int, replicas: Int) -> JSON {
        var properties: JSON = [Self.idKey: ["type": "keyword"], Self.orderKey: ["type": "long", "index": false]]
        for name in fields.filter({ $0.roles != .date }).map(\.name) + [popularity].compactMap(\.self) {
            properties[name] = mapping(name)
        }
        for field in fields where hasKey(field) {
            properties[Self.keyPath(field.name)] =
                field.roles.contains(.date) ? ["type": "double"] : ["type": "keyword", "index": false]
        }
        if hasAllText {
            properties[Self.allTextKey] = ["type": "text", "analyzer": "words", "fields": ["symbols": Self.symbols]]
        }
        return [
            "settings": [
                "number_of_shards": JSON(shards), "number_of_replicas": JSON(replicas), "analysis": Self.analysis,
            ],
            "mappings": ["dynamic": false, "properties": properties],
        ]
    }

    private func roles(of name: String) -> SearchField.Roles { fields.first { $0.name == name }?.roles ?? [] }

    /// Returns the field's place.
    @discardableResult
    private mutating func add(_ role: SearchField.Roles, to name: String) -> Int {
        let index = fields.firstIndex { $0.name == name } ?? fields.count
        if index == fields.count { fields.append(SearchField(name, roles: [])) }
        fields[index].roles.insert(role)
        return index
    }

    private func mapping(_ name: String) -> JSON {
        let (roles, numberType) = (roles(of: name), JSON.string(integers.contains(name) ? "long" : "double"))
        guard hasWords(name) else { return ["type": numberType] }
        // Lucene refuses a term past 32,766 bytes, and a character takes up to four. Nobody types a whole document.
        let longest: JSON = roles == .document ? 256 : 8191
        var parts: JSON = [
            "written": ["type": "keyword", "ignore_above": longest],
            "folded": ["type": "keyword", "ignore_above": longest, "normalizer": "folded"],
            "symbols": Self.symbols,
        ]
        if name == popularity || roles.contains(.number) {
            parts["number"] = ["type": numberType, "ignore_malformed": true]
        }
        if !documents.isEmpty, !roles.isDisjoint(with: [.text, .document]) {
            parts["stems"] = ["type": "text", "analyzer": "stems", "index_options": "freqs"]
        }
        var mapping: JSON = ["type": "text", "analyzer": "words", "fields": parts]
        if hasAllText, roles.contains(.text) { mapping["copy_to"] = .string(Self.allTextKey) }
        return mapping
    }

    private static let symbols: JSON = ["type": "text", "analyzer": "symbols"]

    /// Scripts that are written without spaces, in which each character counts as a word.
    private static let unspaced = #"\p{IsHan}\p{IsHiragana}\p{IsKatakana}\p{IsThai}"#

    private static let analysis: JSON = [
        "char_filter": [
            "accents": ["type": "pattern_replace", "pattern": #"[\u0300-\u036f]"#, "replacement": ""],
            "spaces": ["type": "pattern_replace", "pattern": #"[\s\p{Z}]+"#, "replacement": " "],
        ],
        "tokenizer": [
            "words": [
                "type": "pattern", "group": 0,
                "pattern": .string(#"[\#(unspaced)]|[\p{L}\p{N}\p{M}&&[^\#(unspaced)]]+"#),
            ],
            "symbols": ["type": "pattern", "group": 0, "pattern": #"[^\p{L}\p{N}\p{M}\p{Z}\s]"#],
        ],
        // Porter's first rules would make one word of "statue" and "status".
        "filter": ["stems": ["type": "stemmer", "language": "porter2"]],
        "analyzer": [
            "words": ["char_filter": ["accents"], "tokenizer": "words", "filter": ["lowercase", "asciifolding"]],
            "stems": [
                "char_filter": ["accents"], "tokenizer": "words", "filter": ["lowercase", "asciifolding", "stems"],
            ],
            "symbols": ["tokenizer": "symbols", "filter": ["asciifolding"]],
        ],
        "normalizer": [
            "folded": [
                "type": "custom", "char_filter": ["accents", "spaces"],
                "filter": ["lowercase", "asciifolding", "trim"],
            ]
        ],
    ]
}
