/// Which line a caret belongs to where text wraps. It is kept, but no host reads it.
///
///     selection.affinity = .upstream
public enum TextSelectionAffinity: Hashable, Sendable {
    /// The system chooses.
    ///
    ///     selection.affinity = .automatic
    case automatic
    /// The end of the line before.
    ///
    ///     selection.affinity = .upstream
    case upstream
    /// The start of the line after.
    ///
    ///     selection.affinity = .downstream
    case downstream
}

/// A caret, or selected text.
///
///     selection = TextSelection(range: text.startIndex..<text.endIndex)  // Selects all.
public struct TextSelection: Hashable, Sendable {
    /// The ranges that a selection covers.
    ///
    ///     if case .selection(let range) = selection.indices { print(text[range]) }
    public enum Indices: Hashable, Sendable {
        /// One range, which is empty for a caret.
        ///
        ///     selection.indices = .selection(text.startIndex..<text.endIndex)
        case selection(Range<String.Index>)
        /// Several ranges. A field can show only one.
        ///
        ///     selection.indices = .multiSelection(text.indices(where: \.isNumber))
        case multiSelection(RangeSet<String.Index>)
    }

    /// What is selected, as ranges of the field's text without its tokens.
    ///
    ///     if case .selection(let range) = selection.indices { text.removeSubrange(range) }
    public var indices: Indices
    /// Which line the caret belongs to where text wraps.
    ///
    ///     selection.affinity = .downstream
    public var affinity = TextSelectionAffinity.automatic

    /// Selects one range. A field cuts it to fit its text.
    ///
    ///     selection = text.firstRange(of: "NAME").map(TextSelection.init(range:))
    public init(range: Range<String.Index>) { indices = .selection(range) }

    /// Selects several ranges.
    ///
    ///     selection = TextSelection(ranges: text.indices(where: \.isNumber))
    public init(ranges: RangeSet<String.Index>) { indices = .multiSelection(ranges) }

    /// Puts the caret at a place.
    ///
    ///     selection = TextSelection(insertionPoint: text.startIndex)
    public init(insertionPoint: String.Index) { self.init(range: insertionPoint..<insertionPoint) }

    /// Whether this is a caret, with nothing selected.
    ///
    ///     Button("Quote") { quoteSelection() }.disabled(selection?.isInsertion ?? true)
    public var isInsertion: Bool {
        guard case .selection(let range) = indices else { return false }
        return range.isEmpty
    }

    fileprivate init(_ content: EditableText) {
        let index = { (offset: Int) in content.text.index(content.text.startIndex, offsetBy: offset) }
        self.init(range: index(content.selection.lowerBound)..<index(content.selection.upperBound))
    }

    /// The first range in characters of `text`. Its indices may be another string's, so they are only compared.
    fileprivate func offsets(in text: String) -> Range<Int>? {
        let range: Range<String.Index>? =
            switch indices {
            case .selection(let range): range
            case .multiSelection(let set): set.ranges.first
            }
        let offset = { (index: String.Index) in text.indices.count { $0 < index } }
        return range.map { offset($0.lowerBound)..<offset($0.upperBound) }
    }
}

/// Keeps a `searchSelection` binding and a session's selection the same, whichever changed.
struct SelectionSync {
    var binding: Binding<TextSelection?>?
    private var lastSeen: TextSelection?

    /// The range that the app has asked for since the last report.
    func takeWrite(for session: SearchSession) -> Range<Int>? {
        guard let written = binding?.wrappedValue, written != lastSeen, session.isFocused else { return nil }
        return written.offsets(in: session.content.text)
    }

    mutating func report(_ session: SearchSession) {
        binding?.write(session.isFocused ? TextSelection(session.content) : nil)
        lastSeen = binding?.wrappedValue
    }
}

private struct SelectionEffect: ViewEffect {
    let binding: Binding<TextSelection?>

    func apply(to context: inout ViewContext) {
        // Reading it here makes a write by the app start a pass.
        _ = binding.wrappedValue
        context.withNearestSearch(for: "searchSelection") { $0.selection.binding = binding }
    }
}

extension View {
    /// Reports the search field's caret or selection, and moves it when written. It is `nil` without focus.
    ///
    ///     @State private var selection: TextSelection?
    ///
    ///     DishList()
    ///         .searchable(text: $text)
    ///         .searchSelection($selection)
    nonisolated public func searchSelection(_ selection: Binding<TextSelection?>) -> some View {
        effect(SelectionEffect(binding: selection))
    }
}
