/// A control that runs an action.
public struct Button<Label: View> {
    let action: @MainActor () -> Void
    let label: Label

    @preconcurrency
    public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.action = action
        self.label = label()
    }
}

extension Button: ElementView {
    package func elements(in context: ViewContext) -> [Element] {
        let control = Control(in: context, activate: action)
        var context = context
        context.environment.textStyle.foreground = context.environment.textStyle.foreground ?? context.environment.tint
        return [context.element(.control(control, context.element(of: label, axis: .horizontal)))]
    }
}

extension Button where Label == Text {
    @preconcurrency
    public init(_ titleKey: LocalizedStringKey, action: @escaping @MainActor () -> Void) {
        self.init(action: action) { Text(titleKey) }
    }

    @preconcurrency @_disfavoredOverload
    public init<S: StringProtocol>(_ title: S, action: @escaping @MainActor () -> Void) {
        self.init(action: action) { Text(title) }
    }
}
