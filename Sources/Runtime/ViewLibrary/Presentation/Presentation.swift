/// Something shown over the main content, which takes all input while it is there.
@MainActor package struct Presentation {
    package enum Style {
        /// Hides what is behind it.
        case sheet
        case fullScreen
        /// A box as large as its content, in the middle.
        case dialog
        /// A box as large as its content, beside the view that opened it.
        case menu

        package var hidesContent: Bool { self == .sheet || self == .fullScreen }
    }

    package let style: Style
    package let window: Window
    /// The view that presents it.
    package let source: Node
    /// What Esc does.
    package let cancel: @MainActor () -> Void
    /// Later presentations have higher numbers.
    fileprivate let order: Int
}

/// The presentations of one pass. Those in lazy rows join as the rows are laid out.
@MainActor package final class Presentations {
    fileprivate var all: [Presentation] = []

    package static func of(_ pass: Pass) -> Presentations { pass.shared(Presentations.init) }

    /// From back to front.
    package var visible: [Presentation] { all.filter(\.source.isVisible).sorted { $0.order < $1.order } }
}

package struct Presenter<Item, Presented: View>: ElementModifier {
    let style: Presentation.Style
    let item: Binding<Item?>
    let id: (Item) -> AnyHashable
    let onDismiss: (() -> Void)?
    let presented: (Item) -> Presented

    @MainActor private final class Storage {
        var shown: (id: AnyHashable, order: Int)?
        /// What a menu last showed. A link in it may have opened a screen that outlasts it.
        var lastMenu: Item?
    }

    package func elements(in context: ViewContext, content: (ViewContext) -> [Element]) -> [Element] {
        let elements = content(context)
        let storage = context.node.storage(Storage.init)
        let current = item.wrappedValue
        let shown = current.map { (id: id($0), order: storage.shown?.order ?? context.pass.number) }
        if let current, let shown {
            present(current, id: shown.id, order: shown.order, in: context)
            if style == .menu { storage.lastMenu = current }
        } else if let closed = storage.lastMenu, context.node.keyedChildren[id(closed)]?.isPinned == true {
            window(for: closed, id: id(closed), in: context).node.isHidden = true
        }
        context.pass.onCommit {
            if let old = exchange(&storage.shown, with: shown), old.id != shown?.id { onDismiss?() }
        }
        return elements
    }

    @MainActor private func window(for current: Item, id: AnyHashable, in context: ViewContext) -> Window {
        var inner = context.child(key: id)
        inner.provideDismiss { item.wrappedValue = nil }
        inner.environment.leaveSurroundings(keepingRouter: style == .menu)
        return Window(context.capture(current, content: presented), in: inner)
    }

    @MainActor private func present(_ current: Item, id: AnyHashable, order: Int, in context: ViewContext) {
        context.node.pin()
        let window = window(for: current, id: id, in: context)
        if !style.hidesContent { window.page.showsBars = false }
        let presentation = Presentation(
            style: style, window: window, source: context.node,
            cancel: { if !window.isDismissDisabled { item.wrappedValue = nil } }, order: order)
        Presentations.of(context.pass).all.append(presentation)
    }
}

extension EnvironmentValues {
    /// Forgets what applies only to the place where the presenting view stands.
    fileprivate mutating func leaveSurroundings(keepingRouter: Bool) {
        if !keepingRouter { router = nil }
        (isInList, isInSelectableList, isInToken) = (false, false, false)
        (shortcut, refreshCommand, lineLimit, rowDecorator) = (nil, nil, nil, nil)
        (textStyle, labelPlace) = (TextStyle(), .content)
    }

    private struct IsInTokenKey: EnvironmentKey {
        static let defaultValue = false
    }

    /// Whether the view is a search token, where a picker shows its label alone and opens a menu.
    package var isInToken: Bool {
        get { self[IsInTokenKey.self] }
        set { self[IsInTokenKey.self] = newValue }
    }
}

private struct DismissLock: ViewEffect {
    let isDisabled: Bool

    func apply(to context: inout ViewContext) {
        if isDisabled { context.environment.window?.isDismissDisabled = true }
    }
}

extension View {
    /// Presents `content` while there is an item. The content's `dismiss`, and Esc, set the item to `nil`.
    nonisolated package func presenting<Item, Content: View>(
        _ style: Presentation.Style, item: Binding<Item?>, id: @escaping (Item) -> AnyHashable,
        onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        modified(by: Presenter(style: style, item: item, id: id, onDismiss: onDismiss, presented: content))
    }

    nonisolated package func presenting<Content: View>(
        _ style: Presentation.Style, isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        let item = Binding<Bool?>(get: { isPresented.wrappedValue ? true : nil }, set: { isPresented.write($0 != nil) })
        return presenting(style, item: item, id: { $0 }, onDismiss: onDismiss) { _ in content() }
    }

    nonisolated public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        effect(DismissLock(isDisabled: isDisabled))
    }
}
