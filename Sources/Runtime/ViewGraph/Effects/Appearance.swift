package struct AppearanceEffect: ViewEffect {
    var appear: (() -> Void)?
    var disappear: (() -> Void)?

    @MainActor private final class Storage: NodeLifeCycle {
        var hasAppeared = false
        var disappear: (() -> Void)?

        func nodeDidSleep() {
            if exchange(&hasAppeared, with: false) { disappear?() }
        }
    }

    package func apply(to context: inout ViewContext) {
        let node = context.node
        let storage = node.storage(Storage.init)
        storage.disappear = disappear
        context.pass.onCommit {
            guard node.isVisible else { return storage.nodeDidSleep() }
            if !exchange(&storage.hasAppeared, with: true) { node.graph.act(as: node) { appear?() } }
        }
    }
}

extension View {
    nonisolated public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        effect(AppearanceEffect(appear: action))
    }

    nonisolated public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        effect(AppearanceEffect(disappear: action))
    }
}
