import ViewLibrary

extension RangeReplaceableCollection where Self: MutableCollection {
    public mutating func remove(atOffsets offsets: IndexSet) {
        self = Self(enumerated().lazy.filter { !offsets.contains($0.offset) }.map(\.element))
    }
}

extension MutableCollection {
    /// Moves the elements at `source` to just before the one that is now at `destination`, keeping their order.
    public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
        let all = Array(self)
        let staying = all.indices.filter { !source.contains($0) }
        let order = staying.filter { $0 < destination } + source + staying.filter { $0 >= destination }
        for (index, offset) in zip(Array(indices), order) { self[index] = all[offset] }
    }
}
