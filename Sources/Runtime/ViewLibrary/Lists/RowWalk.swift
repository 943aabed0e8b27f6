/// One search for the nearest row in a direction, down through any `ForEach` on the way.
@MainActor struct RowWalk {
    /// 1 for forwards, and -1 for backwards.
    private let step: Int
    /// Whether the row at the starting path counts.
    private let isInclusive: Bool
    /// The path to the row, once it is found.
    private(set) var steps: [Int] = []

    init(step: Int, isInclusive: Bool) {
        (self.step, self.isInclusive) = (step, isInclusive)
        steps.reserveCapacity(3)
    }

    mutating func find(in elements: [Element], from path: ArraySlice<Int>) -> Element? {
        var index = start(of: path, among: elements.count)
        while elements.indices.contains(index) {
            let isOnPath = index == path.first
            steps.append(index)
            if case .run(let run) = elements[index].kind {
                if let found = find(in: run, from: isOnPath ? path.dropFirst() : []) { return found }
            } else if isInclusive || !isOnPath {
                return elements[index]
            }
            steps.removeLast()
            index += step
        }
        return nil
    }

    private mutating func find(in run: ElementRun, from path: ArraySlice<Int>) -> Element? {
        let first = start(of: path, among: run.count)
        var found: Element?
        _ = visitRows(count: step < 0 ? first + 1 : run.count - first) { distance in
            let offset = first + distance * step
            let elements = run[offset]
            if elements.isEmpty { return false }
            steps.append(offset)
            found = find(in: elements, from: offset == path.first ? path.dropFirst() : [])
            if found == nil { steps.removeLast() }
            return found != nil
        }
        return found
    }

    private func start(of path: ArraySlice<Int>, among count: Int) -> Int {
        step < 0 ? min(path.first ?? .max, count - 1) : path.first ?? 0
    }
}
