/// One or more lines of read-only text.
public struct Text: Equatable, Sendable {
    public enum TruncationMode: Hashable, Sendable {
        case head, tail, middle
    }

    package var runs: [TextRun]

    package init(runs: [TextRun]) { self.runs = runs }

    public init(verbatim content: String) { runs = [TextRun(content)] }

    @_disfavoredOverload
    public init<S: StringProtocol>(_ content: S) { self.init(verbatim: String(content)) }

    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        runs = key.runs
    }

    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) { self.init(verbatim: resource.key) }

    package var string: String { runs.plainString }

    /// This text, with `style` wherever its parts leave something open.
    package func styled(_ style: TextStyle) -> Text {
        Text(runs: runs.map { TextRun($0.string, style: $0.style.inheriting(style), isSymbol: $0.isSymbol) })
    }

    public static func + (lhs: Text, rhs: Text) -> Text { Text(runs: lhs.runs + rhs.runs) }
}

extension Text: ElementView {
    package func elements(in context: ViewContext) -> [Element] {
        let environment = context.environment
        var block = TextBlock(runs: styled(environment.textStyle).runs)
        block.lineLimit = environment.lineLimit
        block.alignment = environment.multilineTextAlignment
        block.truncation = environment.truncationMode
        return [context.element(.text(block))]
    }
}
