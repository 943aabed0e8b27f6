/// Keeps the body of one composite view, and runs it again only when the view's inputs or dependencies change.
@MainActor final class BodyEvaluator<V: View>: NodeLifeCycle, PropertyOwner {
    /// A class, so that a pass reads the body where it lies. A copy would retain all that the body holds.
    private final class Evaluation {
        /// The view as its parent made it, before its dynamic properties were attached.
        let input: V
        let body: V.Body
        let revision: Int

        init(input: V, body: V.Body, revision: Int) {
            self.input = input
            self.body = body
            self.revision = revision
        }
    }

    private let layout = PropertyLayout.of(V.self)
    private let tracker: Tracker
    private var last: Evaluation?
    private var inputRevision = -1
    private(set) var slots: [PropertySlot]

    init(node: Node) {
        tracker = Tracker(scheduler: node.graph.scheduler)
        slots = layout.properties.map { _ in PropertySlot() }
        if !slots.isEmpty {
            node.holdsState = { [slots] in slots.contains { ($0.value as? any RetainedState)?.isWorthKeeping == true } }
        }
    }

    func output(of input: V, in context: ViewContext) -> [any ViewOutput] {
        var view = input
        let propertiesChanged = !slots.isEmpty && layout.attach(&view, to: slots, in: context)
        let evaluation: Evaluation
        if let last, !propertiesChanged, !tracker.isStale,
            inputRevision == context.revision || layout.hasSameInputs(last.input, input)
        {
            evaluation = last
        } else {
            let body = tracker.track(in: context.pass.cohort) {
                layout.update(&view)
                return view.body
            }
            evaluation = Evaluation(input: input, body: body, revision: context.graph.nextRevision())
            last = evaluation
        }
        inputRevision = context.revision
        var context = context
        context.revision = evaluation.revision
        return context.output(of: evaluation.body)
    }

    func nodeWasRemoved() { tracker.stop() }
}

@MainActor protocol PropertyOwner {
    var slots: [PropertySlot] { get }
}
