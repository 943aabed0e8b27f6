/// The items of a `ForEach`. An item's elements are made when first asked for, and so are not its neighbours'.
@MainActor package final class ElementRun {
    package let count: Int
    package let id: (Int) -> any Hashable
    private let make: (Int) -> [Element]
    private var made: [Int: [Element]] = [:]
    /// A bit for each item that has no elements, in words of 64. A hand-written filter leaves thousands.
    private var empty: [Int: UInt64] = [:]
    /// The run that this one changes the elements of.
    private let base: ElementRun?

    /// How far from its old place an item is looked for after the data changed. It bounds a keystroke's cost.
    private static let searchRadius = 64

    init(count: Int, id: @escaping (Int) -> any Hashable, base: ElementRun? = nil, make: @escaping (Int) -> [Element]) {
        (self.count, self.id, self.base, self.make) = (count, id, base, make)
    }

    package subscript(offset: Int) -> [Element] {
        if let elements = made[offset] { return elements }
        let (word, bit) = (offset / 64, UInt64(1) << (offset % 64))
        if base?[offset].isEmpty ?? (empty[word, default: 0] & bit != 0) { return [] }
        let elements = make(offset)
        if elements.isEmpty, base == nil { empty[word, default: 0] |= bit } else { made[offset] = elements }
        return elements
    }

    /// An item that has no elements stays so.
    package func map(_ transform: @escaping @MainActor (_ offset: Int, [Element]) -> [Element]) -> ElementRun {
        ElementRun(count: count, id: id, base: self) { transform($0, self[$0]) }
    }

    /// - Complexity: Reads every id if need be.
    func offset(of target: AnyHashable) -> Int? { (0..<count).first { AnyHashable(id($0)) == target } }

    /// Where the item with this id is now, if it is still close to `hint`.
    func offset(of target: AnyHashable, near hint: Int) -> Int? {
        let centre = min(hint, count - 1)
        for distance in 0...Self.searchRadius {
            for offset in distance == 0 ? [centre] : [centre + distance, centre - distance]
            where (0..<count).contains(offset) && AnyHashable(id(offset)) == target {
                return offset
            }
        }
        return nil
    }
}
