/// One walk over the view tree, with what the views collected on the way.
@MainActor package final class Pass {
    package let number: Int
    let cohort = Cohort()
    fileprivate var effects: [@MainActor () -> Void] = []
    var imminentChanges: [@MainActor () -> Bool] = []
    private var values: [ObjectIdentifier: AnyObject] = [:]

    /// Set when the pass learned something, such as a size, that views resolved earlier in it should have known.
    package var isProvisional = false

    /// A view that was left out because it is past `Graph.depthLimit`, or too deep to draw.
    package var nodeTooDeep: Node?

    fileprivate init(number: Int) { self.number = number }

    /// Queues work for when the pass stands. App code and binding writes belong here, never in the walk itself.
    package func onCommit(_ effect: @escaping @MainActor () -> Void) { effects.append(effect) }

    /// The pass's one object of this type, made on first use.
    package func shared<Value: AnyObject>(_ make: () -> Value) -> Value {
        if let value = values[ObjectIdentifier(Value.self)] { return unsafeDowncast(value, to: Value.self) }
        let value = make()
        values[ObjectIdentifier(Value.self)] = value
        return value
    }
}

/// The tree of nodes behind one app, and the update that keeps it in step with the app's state.
@MainActor package final class Graph {
    package let scheduler = UpdateScheduler()
    package let focus: Focus
    package private(set) var pass = Pass(number: 1)
    /// The nodes alive now.
    package internal(set) var nodeCount = 0
    /// The tasks that `task` modifiers started and that have not ended.
    package internal(set) var taskCount = 0

    /// The view whose action is running, for naming it in a report on what that action started.
    package private(set) var actingNode: Node?

    var replacedNodes: [Node] = []
    /// What will take back the changes of a rehearsal. `nil` outside one.
    var rehearsalUndo: [() -> Void]?
    private var root: Node?
    private var lastRevision = 0
    private let tracker: Tracker
    private let imminenceTracker: Tracker

    /// Enough for readers of geometry nested a few deep. Past it, a layout that never settles is shown as it is.
    private static let provisionalPassLimit = 6

    /// How deeply views and modifiers may nest. Layout recurses, and a debug build has room for little more.
    package static let depthLimit = 1_500

    package init() {
        tracker = Tracker(scheduler: scheduler)
        imminenceTracker = Tracker(scheduler: scheduler)
        focus = Focus(scheduler: scheduler)
    }

    /// Walks the tree with `walk`, then removes what it no longer reaches and runs the effects.
    ///
    /// A host lays out inside `walk`, since layout decides which rows of a lazy list exist. The effects may change
    /// state again: `scheduler.needsUpdate` tells.
    package func update<Result>(environment: EnvironmentValues, walk: (ViewContext) -> Result) -> Result {
        let root = self.root ?? Node(graph: self, viewType: Graph.self, parent: nil)
        self.root = root
        var attempts = 0
        while true {
            attempts += 1
            scheduler.willUpdate()
            pass = Pass(number: pass.number + 1)
            focus.beginPass()
            root.visit()
            let result = tracker.track(in: pass.cohort) {
                walk(ViewContext(node: root, environment: environment, revision: 0))
            }
            if pass.isProvisional, attempts < Self.provisionalPassLimit { continue }
            removeReplacedNodes()
            root.sweep()
            focus.commit()
            for effect in exchange(&pass.effects, with: []) { effect() }
            return result
        }
    }

    /// Walks the tree as `update` does, to see what it would give in another environment, and commits nothing: no view
    /// appears or goes, and no effect runs. The graph needs an update afterwards.
    package func rehearse<Result>(environment: EnvironmentValues, walk: (ViewContext) -> Result) -> Result {
        let root = self.root ?? Node(graph: self, viewType: Graph.self, parent: nil)
        (self.root, rehearsalUndo) = (root, [])
        defer {
            for undo in exchange(&rehearsalUndo, with: nil)?.reversed() ?? [] { undo() }
            (replacedNodes, pass.effects) = ([], [])
            scheduler.setNeedsUpdate()
        }
        var attempts = 0
        while true {
            attempts += 1
            pass = Pass(number: pass.number + 1)
            focus.beginPass()
            root.visit()
            let result = walk(ViewContext(node: root, environment: environment, revision: 0))
            if !pass.isProvisional || attempts == Self.provisionalPassLimit { return result }
        }
    }

    /// Whether a view of the last pass is about to change again. If so, the scheduler hears when that ends.
    package func expectsChange() -> Bool {
        let tests = pass.imminentChanges
        guard !tests.isEmpty, imminenceTracker.track(in: Cohort(), { tests.contains { $0() } }) else {
            imminenceTracker.stop()
            return false
        }
        return true
    }

    /// Removes every node: views disappear, and their tasks are cancelled.
    package func tearDown() {
        scheduler.onNeedsUpdate = nil
        tracker.stop()
        imminenceTracker.stop()
        removeReplacedNodes()
        root?.remove()
        root = nil
        pass = Pass(number: pass.number + 1)
        focus.beginPass()
        focus.commit()
    }

    /// Runs an action of the app's that belongs to the view at `node`.
    package func act<Result>(as node: Node, _ action: () -> Result) -> Result {
        let outer = exchange(&actingNode, with: node)
        defer { actingNode = outer }
        return action()
    }

    func nextRevision() -> Int {
        lastRevision += 1
        return lastRevision
    }

    private func removeReplacedNodes() {
        for node in exchange(&replacedNodes, with: []) { node.remove() }
    }
}
