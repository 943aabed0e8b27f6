/// A built-in modifier that acts on the graph and leaves its content's output as it is.
package protocol ViewEffect {
    /// Runs in every pass, before the content is resolved with the context as this leaves it.
    @MainActor func apply(to context: inout ViewContext)
}

/// Not private, so that other modules can see through `some View` to it. Where they cannot, generic code has the
/// runtime parse the type's mangled name at every call of a modifier.
package struct AffectedView<Content: View, Effect: ViewEffect> {
    let content: Content
    let effect: Effect
}

extension AffectedView: PrimitiveView {
    package func output(in context: ViewContext) -> [any ViewOutput] {
        var context = context
        effect.apply(to: &context)
        return context.output(of: content)
    }
}

extension View {
    nonisolated package func effect(_ effect: some ViewEffect) -> some View {
        AffectedView(content: self, effect: effect)
    }
}
