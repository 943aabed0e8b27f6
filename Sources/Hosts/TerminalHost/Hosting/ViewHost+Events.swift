import Searching
import TerminalIO

extension ViewHost {
    /// Acts on one event, and brings the screen up to date unless its ``hold`` is active.
    package func handle(_ event: TerminalEvent) {
        switch event {
        case .key(let key, let modifiers): type(Key(terminal: key, modifiers))
        case .paste(let text): paste(text)
        case .click(let x, let y): click(x: x, y: y)
        case .secondaryClick(let x, let y): secondaryClick(x: x, y: y)
        case .wheel(let x, let y, let rows): turnWheel(x: x, y: y, lines: rows)
        }
    }
}

extension Key {
    fileprivate init(terminal key: TerminalKey, _ modifiers: KeyModifiers) {
        let equivalent: KeyEquivalent =
            switch key {
            case .character(let character): KeyEquivalent(character)
            case .enter: .return
            case .tab: .tab
            case .backspace: .delete
            case .delete: .deleteForward
            case .escape: .escape
            case .up: .upArrow
            case .down: .downArrow
            case .left: .leftArrow
            case .right: .rightArrow
            case .home: .home
            case .end: .end
            case .pageUp: .pageUp
            case .pageDown: .pageDown
            case .function(let number): .function(number)
            }
        let pairs: [(KeyModifiers, EventModifiers)] = [
            (.shift, .shift), (.control, .control), (.alt, .option), (.command, .command),
        ]
        self.init(equivalent, EventModifiers(pairs.filter { modifiers.contains($0.0) }.map(\.1)))
    }
}
