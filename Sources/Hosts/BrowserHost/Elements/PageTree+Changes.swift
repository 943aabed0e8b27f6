extension PageTree {
    /// What turns the page of `old`, which this tree follows, into its own.
    ///
    /// The steps are the lines of one text, which costs a fraction of what a list of them does to encode. The first
    /// character of each says what it does, and a space is put after each line feed inside a step, so an app's text is
    /// never read as anything else:
    ///
    /// | | |
    /// |---|---|
    /// | `+12 div`, `@12` | Makes an element, or turns to one that is there |
    /// | `=name value` | Sets one of its attributes. An empty value removes it |
    /// | `#13`, `'text`, `<svg…` | Names its next child: an element, a text or a drawing of the package's own |
    /// | `.` | Makes those all its children |
    func changes(since old: PageTree?) -> (steps: String, removed: [Int]) {
        var steps = Steps()
        // An element is made before the one that holds it.
        for node in all.reversed() {
            let previous = exchange(&node.previous, with: nil)
            let (attributes, before) = (node.attributes, previous?.attributes ?? [])
            steps.element = previous == nil ? nil : node.id
            if previous == nil { steps.add("+", String(node.id), node.tag) }
            for (name, value) in attributes {
                let known = if let index = before.index(of: name) { before[index].value } else { "" }
                if !haveSameBytes(known, value) { steps.add("=", name, value) }
            }
            for (name, value) in before where !value.isEmpty && attributes.index(of: name) == nil {
                steps.add("=", name, "")
            }
            guard !node.hasSameChildren(as: previous) else { continue }
            for child in node.children {
                switch child {
                case .node(let node): steps.add("#", String(node.id))
                case .text(let text): steps.add("'", text)
                case .drawing(let svg): steps.add("<", String(svg.dropFirst()))
                }
            }
            steps.add(".", "")
        }
        var removed: [Int] = []
        for node in old?.all ?? [] where !node.isContinued { removed.append(node.id) }
        return (String(decoding: steps.bytes.dropLast(), as: UTF8.self), removed)
    }
}

private struct Steps {
    private(set) var bytes: [UInt8] = []
    /// The element to turn to before the next step, if there is one.
    var element: Int?

    mutating func add(_ kind: Unicode.Scalar, _ first: String, _ second: String? = nil) {
        if let id = element.take() { add("@", String(id)) }
        bytes.append(UInt8(ascii: kind))
        append(first)
        if let second {
            bytes.append(UInt8(ascii: " "))
            append(second)
        }
        bytes.append(UInt8(ascii: "\n"))
    }

    private mutating func append(_ text: String) {
        var text = text
        text.withUTF8 { text in
            guard text.contains(UInt8(ascii: "\n")) else {
                bytes += text
                return
            }
            for byte in text {
                bytes.append(byte)
                if byte == UInt8(ascii: "\n") { bytes.append(UInt8(ascii: " ")) }
            }
        }
    }
}

/// Unlike `==`, it tells the spellings of an accented letter apart, which a field's offsets depend on.
private func haveSameBytes(_ first: String, _ second: String) -> Bool {
    var (first, second) = (first, second)
    return first.withUTF8 { first in second.withUTF8 { first.count == $0.count && first.elementsEqual($0) } }
}

extension PageNode {
    fileprivate func hasSameChildren(as old: PageNode?) -> Bool {
        let before = old?.children ?? []
        guard children.count == before.count else { return false }
        for pair in zip(children, before) {
            switch pair {
            case (.node(let new), .node(let old)): if new.id != old.id { return false }
            case (.text(let new), .text(let old)), (.drawing(let new), .drawing(let old)):
                if new != old { return false }
            default: return false
            }
        }
        return true
    }
}
