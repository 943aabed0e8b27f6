/// A picture. A symbol shows as a glyph; any other picture as a placeholder.
public struct Image: Equatable, Sendable {
    package var symbolName: String

    public init(systemName: String) { symbolName = systemName }

    public init(_ name: String, bundle: Bundle? = nil) { symbolName = "photo" }
}

extension Image: ElementView {
    package func elements(in context: ViewContext) -> [Element] { [context.symbol(symbolName)] }
}
