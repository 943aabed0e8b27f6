/// A line of editable text.
public struct TextField<Label: View> {
    let text: Binding<String>
    let prompt: Text?
    let label: Label

    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        self.text = text
        self.prompt = prompt
        self.label = label()
    }
}

private final class FieldStorage {
    var content = EditableText()
}

extension TextField: ElementView {
    package func elements(in context: ViewContext) -> [Element] {
        let node = context.node
        let storage = node.storage(FieldStorage.init)
        let current = text.wrappedValue
        if storage.content.text != current { storage.content = EditableText(current) }
        let title = context.element(of: label).label
        var input = TextInput(node: node, content: storage.content, prompt: prompt?.string ?? title) { edit in
            storage.content.apply(edit)
            text.write(storage.content.text)
        } submit: {
            SubmitHandler.submit(.text, from: node)
        }
        input.isEnabled = context.environment.isEnabled
        if input.isEnabled { context.graph.focus.offer(node) }
        return [context.element(.field(input)).withTraits { $0.accessibilityLabel = title }]
    }
}

extension TextField where Label == Text {
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<S: StringProtocol>(_ title: S, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }
}
