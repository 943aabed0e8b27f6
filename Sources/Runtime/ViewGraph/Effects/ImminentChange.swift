private struct ImminentChange: ViewEffect {
    let isImminent: @MainActor () -> Bool

    func apply(to context: inout ViewContext) { context.pass.imminentChanges.append(isImminent) }
}

extension View {
    /// Tells the host that, while `isImminent` is true, the view will change again within milliseconds. The frame for a
    /// key may then wait, so that the screen is drawn once for both. `isImminent` must read observed state.
    nonisolated package func expectingChange(while isImminent: @escaping @MainActor () -> Bool) -> _ModifiedView {
        effect(ImminentChange(isImminent: isImminent)).asModified
    }
}
