import HTMLRendering
import Searching
import ViewHosting

/// One element of a live page.
@MainActor final class PageNode {
    enum Child {
        case node(PageNode)
        case text(String)
        /// SVG of the package's own, which holds nothing of an app's.
        case drawing(String)
    }

    /// What makes an element the same one from frame to frame, wherever it moves.
    struct Key: Hashable {
        enum Kind: Hashable {
            case control, field, input, list, row, caption, scroll, search, tabs, actions, panel, layer
            case command(ChromeButton.Role, title: String?)
            case scrollBar(Axis)
        }

        let kind: Kind
        let node: Node?
        /// Tells apart those that are alike in all else.
        var repetition = 0
    }

    let tag: String
    let purpose: Markup.Purpose?
    /// The tree owns them all.
    unowned let parent: PageNode?
    private(set) var attributes: [(name: String, value: String)]
    var children: [Child] = []
    var key: Key?
    var region: Region?
    /// The number by which the page knows it.
    var id = 0
    /// The element of the frame before that this one continues, until the two have been compared.
    var previous: PageNode?
    var isContinued = false

    init(
        _ tag: String, _ attributes: [(name: String, value: String)], purpose: Markup.Purpose? = nil,
        in parent: PageNode?
    ) {
        (self.tag, self.attributes, self.purpose, self.parent) = (tag, attributes, purpose, parent)
        parent?.children.append(.node(self))
    }

    subscript(name: String) -> String? {
        get { attributes.index(of: name).map { attributes[$0].value } }
        set {
            switch (attributes.index(of: name), newValue) {
            case (let index?, let value?): attributes[index].value = value
            case (let index?, nil): attributes.remove(at: index)
            case (nil, let value?): attributes.append((name, value))
            case (nil, nil): break
            }
        }
    }

    var nodes: [PageNode] { children.compactMap { if case .node(let node) = $0 { node } else { nil } } }

    /// This and the elements around it, the innermost first.
    var lineage: some Sequence<PageNode> { sequence(first: self) { $0.parent } }

    /// The first element inside this one that passes a test.
    func descendant(where passes: (PageNode) -> Bool) -> PageNode? {
        for case .node(let node) in children {
            if let found = passes(node) ? node : node.descendant(where: passes) { return found }
        }
        return nil
    }

    /// Its `id` attribute, for another element to refer to.
    func reference() -> String {
        self["id"] = "e\(id)"
        return "e\(id)"
    }
}

extension [(name: String, value: String)] {
    func index(of name: String) -> Int? {
        for index in indices where self[index].name == name { return index }
        return nil
    }
}
