// Only these loops are generic. They copy what is searched out of the items, a field at a time, so that the rest of the
// engine is compiled once and is as fast for a type from another package as for its own.
extension SearchSchema {
    var hasDocuments: Bool { !documents.isEmpty }

    /// Whether an index holds its text fields folded. Documents read their titles too often to do without.
    var keepsText: Bool { packer == nil || hasDocuments }

    func hasValues(in field: String) -> Bool { facets[field] != nil || searchedFields.contains { $0.name == field } }
    func hasNumbers(in field: String) -> Bool { numbers[field] != nil || integers[field] != nil }

    /// The place among the searched fields of the one called `name`, or of the first.
    func searchedField(named name: String?) -> Int? {
        guard let name else { return searchedFields.indices.first }
        let field = fields.named(name)
        return searchedFields.firstIndex { $0.name == field?.name }
    }

    /// What a word in each searched field adds to its frequency in a record.
    var frequencyWeights: [UInt8] {
        let unit = Double(Scoring.frequencyUnit) / (documents.map { $0.weight }.max() ?? 1)
        return searchedFields.map { field in
            let weight = (field.weight * unit).rounded()
            return weight.isNaN ? UInt8(Scoring.frequencyUnit) : UInt8(min(max(weight, 1), 128))
        }
    }

    /// About how many bytes of each item are searched. Names are short and alike, so only a few of them are read.
    func sizes(of items: [Item]) -> [UInt32] {
        let step = hasDocuments ? 1 : 64
        var (sizes, buffer) = ([UInt32](), [UInt8]())
        sizes.reserveCapacity(items.count)
        for index in stride(from: 0, to: items.count, by: step) {
            buffer.removeAll(keepingCapacity: true)
            for field in searchedFields { field.write(items[index], &buffer) }
            sizes += repeatElement(UInt32(clamping: buffer.count), count: min(step, items.count - index))
        }
        return sizes
    }

    func readNumbers(of items: [Item], in field: String) -> [ExactNumber?] {
        let (integer, number) = (integers[field], numbers[field])
        return items.map { integer?($0).map(ExactNumber.init) ?? number?($0).map { ExactNumber($0) } }
    }

    func readText(of items: [Item]) -> RawRecords {
        var values = RawValues()
        for text in texts { values.add(items, text.write) }
        let obscurity = popularity.map { read in items.map { Rank.obscurity(popularity: read($0)) } }
        return RawRecords(values, count: items.count, width: texts.count, obscurity: obscurity ?? [])
    }

    /// The values of a facet or a text field, and for each the offset of the item that has it.
    func readValues(of items: [Item], in field: String) -> (values: RawValues, owners: [Int]) {
        var (values, owners) = (RawValues(), [Int]())
        switch facets[field] ?? searchedFields.first(where: { $0.name == field }).map({ .one($0.write) }) {
        case .one(let write):
            values.add(items, write)
            owners = Array(items.indices)
        case .several(let read):
            for index in items.indices {
                let strings = read(items[index])
                values.add(strings) { $1.append($0) }
                owners += repeatElement(index, count: strings.count)
            }
        case nil:
            break
        }
        return (values, owners)
    }
}

/// UTF-8 texts laid end to end.
struct RawValues {
    private var bytes: [UInt8] = []
    private var bounds = [0]

    var count: Int { bounds.count - 1 }

    var strings: [String] { (0..<count).map { String(decoding: bytes[bounds[$0]..<bounds[$0 + 1]], as: UTF8.self) } }

    /// Adds one text for each item.
    mutating func add<Item>(_ items: [Item], _ write: (Item, inout [UInt8]) -> Void) {
        bounds.reserveCapacity(bounds.count + items.count)
        for item in items {
            write(item, &bytes)
            bounds.append(bytes.count)
        }
    }

    /// Appends the folded form of one text.
    @inline(__always)
    func fold(_ index: Int, isName: Bool = false, into text: inout FoldedText, folder: borrowing TextFolder) {
        let (start, end) = (bounds[index], bounds[index &+ 1])
        bytes.withUnsafeBufferPointer { bytes in
            let (source, slack) = (UnsafeBufferPointer(rebasing: bytes[start..<end]), bytes.count &- end)
            if isName { return text.append(name: source, slack: slack, folder: folder) }
            text.append(source, slack: slack, folder: folder)
        }
    }
}

/// What is searched of some items.
struct RawRecords {
    /// The first field of every record, then the second, and so on.
    private let values: RawValues
    let count: Int
    let width: Int
    /// Empty when the items have no popularity.
    let obscurity: [UInt32]

    init(_ values: RawValues, count: Int, width: Int, obscurity: [UInt32]) {
        (self.values, self.count, self.width, self.obscurity) = (values, count, width, obscurity)
    }

    /// Appends the folded fields of one record.
    @inline(__always)
    func fold(_ record: Int, into text: inout FoldedText, folder: borrowing TextFolder) {
        var field = 0
        while field < width {
            values.fold(field &* count &+ record, isName: true, into: &text, folder: folder)
            field &+= 1
        }
    }
}

extension [UInt8] {
    mutating func append(_ text: String?) {
        var text = text
        text?.withUTF8 { append(contentsOf: $0) }
    }
}
