import Foundation

/// Says which parts of an item are searched, filtered by, sorted by and counted.
///
///     let index = SearchIndex(cities) {
///         $0.text("name", \.name, weight: 2)
///         $0.text("country", \.country)
///         $0.facet("country", \.country)
///         $0.number("population", \.population)
///         $0.popularity(\.population)
///     }
///
/// Each method takes a key path or a closure. It may be called at any time and from any thread, so it must keep
/// giving the same answer for the same item. Using a name again gives that field one more role.
public struct SearchSchema<Item: Sendable>: Sendable {
    /// Appends an item's text as UTF-8, leaving the buffer's earlier bytes alone, so that no `String` need be made.
    /// Invalid bytes and terminal colour codes are allowed, and match nothing.
    public typealias UTF8Writer = @Sendable (Item, inout [UInt8]) -> Void

    /// Turns some items into a function that gives each back by its offset, and that takes less memory than they do.
    package typealias Packer = @Sendable ([Item]) -> @Sendable (Int) -> Item

    struct Text: Sendable {
        var name: String
        var weight: Double
        var write: UTF8Writer
        /// Whether it is a list of words to find the item by, and so no text to complete a query with.
        var isKeywords = false
        /// The item's own string where it has one, so that highlights are ranges of that very string.
        var string: @Sendable (Item) -> String

        init(_ name: String, weight: Double, value: @escaping @Sendable (Item) -> String?) {
            (self.name, self.weight) = (name, weight)
            write = { $1.append(value($0)) }
            string = { value($0) ?? "" }
        }

        init(_ name: String, weight: Double, write: @escaping UTF8Writer) {
            (self.name, self.weight, self.write) = (name, weight, write)
            string = { item in
                var bytes: [UInt8] = []
                write(item, &bytes)
                return String(decoding: bytes, as: UTF8.self)
            }
        }
    }

    enum Facet: Sendable {
        case one(UTF8Writer)
        case several(@Sendable (Item) -> [String])
    }

    /// Every field, in the order of first mention.
    public private(set) var fields: [SearchField] = []
    private(set) var texts: [Text] = []
    private(set) var documents: [Text] = []
    /// The text fields and then the documents.
    private(set) var searchedFields: [Text] = []
    /// For each text field, how many different weights are greater than its own.
    private(set) var fieldRanks: [Int] = []
    private(set) var facets: [String: Facet] = [:]
    private(set) var numbers: [String: @Sendable (Item) -> Double?] = [:]
    private(set) var integers: [String: @Sendable (Item) -> Int64?] = [:]
    private(set) var readID: (@Sendable (Item) -> AnyHashable)?
    private(set) var synonyms = Synonyms.usual
    private(set) var popularity: (@Sendable (Item) -> Double)?
    /// For items that are only handles on text kept elsewhere. With one, an index holds little but its signatures, and
    /// each search reads again the items that those let through.
    package var packer: Packer?

    /// Creates a schema with the fields that `declare` adds.
    public init(_ declare: (inout SearchSchema) -> Void = { _ in }) { declare(&self) }

    /// Searches this name or title. Between equally good matches, the one in the field of greater `weight` comes first.
    public mutating func text(_ name: String, _ value: @escaping @Sendable (Item) -> String?, weight: Double = 1) {
        add(Text(name, weight: weight, value: value), as: .text)
    }

    /// Searches a name or title that is held as bytes.
    public mutating func text(_ name: String, weight: Double = 1, utf8 write: @escaping UTF8Writer) {
        add(Text(name, weight: weight, write: write), as: .text)
    }

    /// Also finds an item by these words, which it need not show. They are a text field named `keywords`, which ranks
    /// after the others.
    ///
    ///     SearchIndex(settings) {
    ///         $0.text("title", \.title)
    ///         $0.keywords(\.keywords)  // "wireless" finds Wi-Fi.
    ///     }
    public mutating func keywords(_ values: @escaping @Sendable (Item) -> [String]) {
        var text = Text("keywords", weight: 0) { (item: Item) in values(item).joined(separator: ", ") }
        text.isKeywords = true
        add(text, as: .text)
    }

    /// Lets each of these words or phrases find the others, after the items that have it themselves.
    ///
    ///     SearchIndex(products) {
    ///         $0.text("name", \.name)
    ///         $0.synonyms(["sofa", "couch", "settee"])
    ///         $0.synonyms(["tv", "television set"])
    ///     }
    ///
    /// In documents, only single words stand for one another.
    public mutating func synonyms(_ group: [String]) { synonyms.add(group) }

    /// Searches this long text by its words, in any of their forms, and ranks by how much they say about it.
    ///
    ///     SearchIndex(notes) {
    ///         $0.text("title", \.title, weight: 2)
    ///         $0.document("body", \.body)
    ///     }
    ///
    /// With a document in the schema, all searched fields are ranked together. A word in a field of twice the `weight`
    /// counts as two, and items with only some of the words follow those with all of them.
    public mutating func document(_ name: String, _ value: @escaping @Sendable (Item) -> String?, weight: Double = 1) {
        add(Text(name, weight: weight, value: value), as: .document)
    }

    /// Searches long text that is held as bytes.
    public mutating func document(_ name: String, weight: Double = 1, utf8 write: @escaping UTF8Writer) {
        add(Text(name, weight: weight, write: write), as: .document)
    }

    /// Offers this value as a filter, with counts. It is not searched unless it is also declared as text.
    public mutating func facet(_ name: String, _ value: @escaping @Sendable (Item) -> String?) {
        facet(name) { item, buffer in buffer.append(value(item)) }
    }

    /// Offers each of an item's several values, such as its tags, as a filter.
    public mutating func facet(_ name: String, values: @escaping @Sendable (Item) -> [String]) {
        add(.facet, to: name)
        facets[name] = .several(values)
    }

    /// Offers a value that is held as bytes as a filter.
    public mutating func facet(_ name: String, utf8 write: @escaping UTF8Writer) {
        add(.facet, to: name)
        facets[name] = .one(write)
    }

    /// Lets filters compare this number. An item with `nil` fails every comparison.
    public mutating func number(_ name: String, _ value: @escaping @Sendable (Item) -> Double?) {
        add(.number, to: name)
        numbers[name] = value
    }

    /// Lets filters compare this integer exactly.
    @_disfavoredOverload
    public mutating func number(_ name: String, _ value: @escaping @Sendable (Item) -> Int?) {
        integer(name) { value($0).map(Int64.init) }
    }

    /// Lets filters compare this integer exactly, even one with more digits than a `Double` keeps.
    ///
    /// If the field is declared as a number too, that is read only for items whose integer is `nil`.
    public mutating func integer(_ name: String, _ value: @escaping @Sendable (Item) -> Int64?) {
        add(.number, to: name)
        integers[name] = value
    }

    /// Lets filters compare this date, as in `sent>=2024-01-01` and `sent:2024-11`.
    ///
    /// The days and months of a typed query are those of `timeZone`, which by default is the current one.
    public mutating func date(_ name: String, _ value: @escaping @Sendable (Item) -> Date?, timeZone: TimeZone? = nil) {
        fields[add(.date, to: name)].timeZone = timeZone
        numbers[name] = { value($0)?.timeIntervalSinceReferenceDate }
    }

    /// Lets the index find an item by an id of your own, with no scan. See ``SearchIndex/upsert(_:)``.
    public mutating func id<ID: Hashable & Sendable>(_ value: @escaping @Sendable (Item) -> ID) {
        readID = { value($0) }
    }

    /// Between equally good matches, puts the item with the greater value first.
    public mutating func popularity(_ value: @escaping @Sendable (Item) -> Double) { popularity = value }

    /// Between equally good matches, puts the item with the greater count first.
    @_disfavoredOverload
    public mutating func popularity(_ value: @escaping @Sendable (Item) -> Int) { popularity = { Double(value($0)) } }

    private mutating func add(_ text: Text, as role: SearchField.Roles) {
        add(role, to: text.name)
        if role == .text { texts.append(text) } else { documents.append(text) }
        searchedFields = texts + documents
        let weights = Set(texts.map { $0.weight })
        fieldRanks = texts.map { text in weights.count { $0 > text.weight } }
    }

    /// Returns the field's place.
    @discardableResult
    private mutating func add(_ role: SearchField.Roles, to name: String) -> Int {
        let index = fields.firstIndex { $0.name == name } ?? fields.count
        if index == fields.count { fields.append(SearchField(name, roles: [])) }
        fields[index].roles.insert(role)
        return index
    }
}
