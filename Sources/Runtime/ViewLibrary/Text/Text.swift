/// One or more lines of read-only text.
public struct Text: Equatable, Sendable {
    public enum TruncationMode: Hashable, Sendable {
        case head, tail, middle
    }

    /// Keys and formats stay as they were given until the environment is known.
    package enum Content: Equatable, Sendable {
        case runs([TextRun])
        case localized(LocalizedStringKey, table: String?, bundle: Bundle?)
        case formatted(FormattedValue)
        case joined([Text])
    }

    private let content: Content
    private var style: TextStyle?

    package init(content: Content) { self.content = content }

    package init(runs: [TextRun]) { content = .runs(runs) }

    public init(verbatim content: String) { self.init(runs: [TextRun(content)]) }

    @_disfavoredOverload
    public init<S: StringProtocol>(_ content: S) { self.init(verbatim: String(content)) }

    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        content = .localized(key, table: tableName, bundle: bundle)
    }

    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) { self = resource.text }

    package func runs(in conventions: Conventions) -> [TextRun] {
        let runs =
            switch content {
            case .runs(let runs): runs
            case .localized(let key, let table, let bundle):
                key.translated(table: table, bundle: bundle, in: conventions).runs(in: conventions)
            case .formatted(let value): value.runs(conventions)
            case .joined(let texts): texts.flatMap { $0.runs(in: conventions) }
            }
        return applyingStyle(to: runs)
    }

    private func applyingStyle(to runs: consuming [TextRun]) -> [TextRun] {
        guard let style else { return runs }
        for index in runs.indices { runs[index].style = runs[index].style.inheriting(style) }
        return runs
    }

    package func string(in environment: EnvironmentValues) -> String { runs(in: environment.conventions).plainString }

    /// This text, with `style` wherever its parts leave something open.
    package func styled(_ style: TextStyle) -> Text {
        var text = self
        text.style = self.style?.inheriting(style) ?? style
        return text
    }

    public static func + (lhs: Text, rhs: Text) -> Text {
        // Literal texts need no environment, so their sum is the text that has the same characters in the same styles.
        if case .runs(let first) = lhs.content, case .runs(let second) = rhs.content {
            let runs = (lhs.applyingStyle(to: first) + rhs.applyingStyle(to: second)).filter { !$0.string.isEmpty }
            return runs.isEmpty ? lhs : Text(runs: runs)
        }
        // A sum made in a loop stays flat, so that resolving it does not recurse once for each term.
        guard case .joined(let texts) = lhs.content, lhs.style == nil else {
            return Text(content: .joined([lhs, rhs]))
        }
        return Text(content: .joined(texts + [rhs]))
    }
}

extension Text: ElementView {
    package func elements(in context: ViewContext) -> [Element] {
        let environment = context.environment
        let settings = environment.textSettings
        let style = settings.resolvedStyle
        let (textCase, isRedacted) = (settings.textCase, settings.redaction.contains(.placeholder))
        let conventions = environment.conventions
        let runs = styled(style).runs(in: conventions)
        var block = TextBlock(runs: runs)
        if textCase != nil || isRedacted {
            block.runs = runs.map { $0.transformed(to: textCase, in: conventions, isRedacted: isRedacted) }
        }
        (block.lineLimit, block.alignment) = (settings.lineLimit, settings.alignment)
        (block.truncation, block.lineSpacing) = (settings.truncation, settings.lineSpacing)
        // Tightening gains a line a few per cent, as slightly smaller type does.
        block.minimumScaleFactor = settings.minimumScaleFactor * (settings.allowsTightening ? 0.95 : 1)
        return [context.element(.text(block))]
    }
}
