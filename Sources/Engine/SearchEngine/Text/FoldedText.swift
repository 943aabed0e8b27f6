import CSearchKernels

/// Folded texts laid end to end in flat memory.
struct FoldedText: ~Copyable {
    private var units = Storage<UInt16>()
    /// Text `i` runs from bound `i` to bound `i + 1`. Each describes the text before it.
    private var bounds = Storage<TextBound>(repeating: TextBound(end: 0), count: 1)

    var count: Int { bounds.count &- 1 }

    /// - Parameter slack: How many bytes after `bytes` may be read too.
    @inline(__always)
    mutating func append(_ bytes: UnsafeBufferPointer<UInt8>, slack: Int = 0, folder: borrowing TextFolder) {
        let traits = folder.fold(bytes, slack: slack, into: &units)
        bounds.append(TextBound(end: UInt32(units.count), traits: traits))
    }

    /// Appends a name, and notes its parts if it is a path or an identifier.
    @inline(__always)
    mutating func append(name bytes: UnsafeBufferPointer<UInt8>, slack: Int = 0, folder: borrowing TextFolder) {
        let start = units.count
        var bound = TextBound(end: 0, traits: folder.fold(bytes, slack: slack, into: &units))
        let text = Units(base: units.base + start, count: units.count &- start)
        if let outline = Outline(of: text, foldedFrom: bytes, slack: slack) {
            bound.traits.formUnion(.identifier)
            bound.nameStart = UInt16(outline.nameStart)
            for part in 0..<TextBound.unitsOfStarts {
                units.append(UInt16(truncatingIfNeeded: outline.starts &>> UInt64(16 &* part)))
            }
        }
        bound.end = UInt32(units.count)
        bounds.append(bound)
    }

    mutating func append(name: String, folder: borrowing TextFolder) {
        var name = name
        name.withUTF8 { append(name: $0, folder: folder) }
    }

    /// - Parameter trace: Is told, for each unit, how many bytes have been read.
    mutating func append(_ bytes: UnsafeBufferPointer<UInt8>, folder: borrowing TextFolder, trace: (Int) -> Void) {
        _ = folder.fold(bytes, into: &units, isTraced: true, trace: trace)
        endText()
    }

    mutating func append(_ text: String, folder: borrowing TextFolder) {
        var text = text
        text.withUTF8 { append($0, folder: folder) }
    }

    mutating func append(bytes: [UInt8], folder: borrowing TextFolder) {
        bytes.withUnsafeBufferPointer { append($0, folder: folder) }
    }

    /// Lends `body` the folded form of a string.
    static func with<Output>(_ text: String, _ body: (Units) -> Output) -> Output {
        var folded = FoldedText()
        folded.append(text, folder: TextFolder(expecting: text.utf8.count))
        return folded.lend(body)
    }

    /// Lends `body` a copy of some units that a kernel can read.
    static func with<Output>(units: some Collection<UInt16>, _ body: (Units) -> Output) -> Output {
        var folded = FoldedText()
        folded.append(units: units)
        return folded.lend(body)
    }

    private borrowing func lend<Output>(_ body: (Units) -> Output) -> Output { body(all[0]) }

    /// Adds to a text that `endText` will end.
    @inline(__always) mutating func append(unit: UInt16) { units.append(unit) }

    @inline(__always) mutating func endText(_ traits: Traits = []) {
        bounds.append(TextBound(end: UInt32(units.count), traits: traits))
    }

    mutating func append(units more: some Collection<UInt16>, traits: Traits = []) {
        for unit in more { units.append(unit) }
        endText(traits)
    }

    @inline(__always)
    mutating func removeAll() { (bounds.count, units.count) = (1, 0) }

    mutating func shrinkToFit() {
        units.shrinkToFit()
        bounds.shrinkToFit()
    }

    /// A view of every text, valid until this changes or goes.
    @inline(__always)
    var all: Fields { Fields(units: units.base, bounds: bounds.base, count: count) }
}

/// Where a text ends, and what is known of it.
struct TextBound: BitwiseCopyable {
    /// An identifier's units are followed by the mask of its words' starts.
    @inline(__always) static var unitsOfStarts: Int { 4 }

    var end: UInt32
    var traits = Traits()
    var nameStart: UInt16 = 0
}

/// A view of consecutive folded texts, such as the fields of one record.
struct Fields: BitwiseCopyable {
    fileprivate let units: UnsafePointer<UInt16>
    fileprivate let bounds: UnsafePointer<TextBound>
    let count: Int

    @inline(__always)
    subscript(field: Int) -> Units {
        assert(field >= 0 && field < count)
        let text = units(from: field, to: field &+ 1)
        return Units(
            base: text.base, count: text.count &- (traits(field).has(.identifier) ? TextBound.unitsOfStarts : 0))
    }

    @inline(__always) func traits(_ field: Int) -> Traits { bounds[field &+ 1].traits }

    /// A field with what is known of it.
    @inline(__always)
    func name(_ field: Int) -> Name {
        Name(units: self[field], traits: traits(field), folderLength: Int(bounds[field &+ 1].nameStart))
    }

    /// The fields of one record, where each record has `width` of them.
    @inline(__always)
    func record(_ record: Int, width: Int) -> Fields {
        assert((record + 1) * width <= count)
        return Fields(units: units, bounds: bounds + record &* width, count: width)
    }

    /// The fields from one on.
    func record(at first: Int) -> Fields { Fields(units: units, bounds: bounds + first, count: count - first) }

    /// Every field's units, with nothing to part them, and a few that are no text.
    @inline(__always)
    var joined: Units { units(from: 0, to: count) }

    @inline(__always) func prefetchBounds() { searchKernelPrefetch(bounds + count) }

    @inline(__always)
    func prefetch() {
        let text = joined
        searchKernelPrefetch(text.base)
        searchKernelPrefetch(text.base + text.count + Int(searchKernelWidth) / 2)
    }

    @inline(__always)
    private func units(from first: Int, to end: Int) -> Units {
        let start = Int(bounds[first].end)
        return Units(base: units + start, count: Int(bounds[end].end) &- start)
    }
}
