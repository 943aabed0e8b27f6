/// The folded forms of a run of scalars. A page is worked out when text first needs it, and is never freed.
struct FoldPage: BitwiseCopyable {
    @inline(__always) static var shift: UInt32 { 5 }
    @inline(__always) static var size: Int { 32 }

    /// The first scalar's value, shifted down.
    let number: UInt32
    /// For each scalar, its traits above how many units it becomes, then the unit or the offset in this table of several.
    private let table: UnsafePointer<UInt16>

    private static let pages = Locked<[UInt32: FoldPage]>([:])

    static func page(_ number: UInt32) -> FoldPage {
        if let page = pages.withLock({ $0[number] }) { return page }
        let table = makeTable(number)
        return pages.withLock { pages in
            if let page = pages[number] { return page }
            let memory = UnsafeMutablePointer<UInt16>.allocate(capacity: table.count)
            memory.initialize(from: table, count: table.count)
            let page = FoldPage(number: number, table: memory)
            pages[number] = page
            return page
        }
    }

    private static func makeTable(_ number: UInt32) -> [UInt16] {
        var table = [UInt16](repeating: 0, count: 2 * size)
        for offset in 0..<size {
            let units = Unicode.Scalar(number << shift + UInt32(offset)).map(ScalarFolding.units) ?? [Alphabet.space]
            let traits = Traits(scalar: number << shift + UInt32(offset), units: units)
            table[2 * offset] = UInt16(traits.rawValue) << 8 | UInt16(units.count)
            table[2 * offset + 1] = units.count == 1 ? units[0] : UInt16(table.count)
            if units.count > 1 { table += units }
        }
        return table
    }

    @inline(__always)
    func units(for scalar: UInt32) -> (base: UnsafePointer<UInt16>, count: Int, traits: Traits) {
        let entry = table + 2 &* (Int(scalar) & (Self.size &- 1))
        let count = Int(entry[0] & 0xFF)
        return (count == 1 ? entry + 1 : table + Int(entry[1]), count, Traits(rawValue: UInt8(entry[0] &>> 8)))
    }
}
