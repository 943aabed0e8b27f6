import SwiftUI
import TerminalHost

extension TestApp {
    /// A control as it is shown.
    public struct ControlState: Equatable, Sendable {
        /// What sort of control it is. It prints as in an ``TestApp/outline``. Later releases may add roles.
        public struct Role: Hashable, Sendable, CustomStringConvertible, ExpressibleByStringLiteral {
            public let description: String

            public init(stringLiteral name: String) { description = name }

            /// A `Button`, or anything else that acts on a tap.
            public static let button: Role = "button"
            /// A `NavigationLink`.
            public static let link: Role = "link"
            /// A `Toggle`, in any style.
            public static let toggle: Role = "toggle"
            /// A `Slider`.
            public static let slider: Role = "slider"
            /// A `Stepper`.
            public static let stepper: Role = "stepper"
            /// A `Picker`, whose value is its choice.
            public static let picker: Role = "picker"
            /// A `DatePicker`.
            public static let datePicker: Role = "datePicker"
            /// A control that opens a menu.
            public static let menu: Role = "menu"
            /// The heading that opens and closes a `DisclosureGroup`.
            public static let disclosure: Role = "disclosure"
            /// One choice of a picker.
            public static let option: Role = "option"
            /// A `TextField` or a `TextEditor`.
            public static let textField: Role = "textField"
            /// A `SecureField`.
            public static let secureField: Role = "secureField"
            /// The field of a `searchable`.
            public static let searchField: Role = "searchField"
            /// A token in a search field.
            public static let token: Role = "token"
            /// One of the scopes of a search.
            public static let scope: Role = "scope"
            /// The button of a tab.
            public static let tab: Role = "tab"
            /// The button that goes back, named for the screen before.
            public static let back: Role = "back"
        }

        /// What sort of control it is.
        public let role: Role
        /// What a screen reader would call it.
        public let label: String
        /// A field's text, a picker's choice, a slider's or a stepper's number, "on" or "off", or an `accessibilityValue`.
        public let value: String?
        /// `nil` unless it is a toggle, a disclosure or an option in a list.
        public let isOn: Bool?
        /// False under `disabled(true)`.
        public let isEnabled: Bool
        /// Whether it is the chosen tab, scope, option or row.
        public let isSelected: Bool
        /// Whether keys go to it.
        public let isFocused: Bool
    }

    /// The first control in sight with this label or accessibility identifier, or else with it as one of its texts.
    ///
    ///     #expect(app.control("Favourite")?.isOn == true)
    ///     #expect(app.control("Save")?.isEnabled == false)
    ///
    /// A control in an alert or a menu comes before one behind it.
    public func control(_ label: String) -> ControlState? { state(of: label, among: items.reversed().flatMap { $0 }) }

    /// The control with this label in the row that has `row` as its label or one of its texts.
    public func control(_ label: String, in row: String) -> ControlState? {
        let rows = items.reversed().joined().flatMap(\.all).filter { $0.role == .row || $0.isControl }
        return state(of: label, among: rows.filter { $0.isNamed(row) || $0.element?.texts.contains(row) == true })
    }

    /// Taps the control with this label in one row of a list or a lazy stack, where other rows have one like it.
    ///
    ///     try await app.tap("Like", in: "Pear")
    ///
    /// The row goes by its whole label or by any one of its texts.
    public func tap(_ label: String, in row: String) async throws {
        try await act(as: "tap \"\(label)\" in \"\(row)\"") {
            let holder = try find(row: row, holding: label)
            let isInside = { (region: Region) in
                region.takesTaps && !region.isRow && region.part == holder.part
                    && holder.visible.contains(region.visible)
            }
            let inside = (frame.top?.regions ?? []).filter { !$0.visible.isEmpty && isInside($0) }
            guard inside.contains(where: { ($0.names + $0.secondaryNames).contains(label) }) else {
                let offered = quoted(inside.compactMap { ($0.names + $0.secondaryNames).first })
                throw failure("Cannot tap \"\(label)\" in \"\(row)\": that row's controls are: \(offered).")
            }
            host.activate(try find(label, to: "tap", among: isInside))
        }
    }

    private func find(row label: String, holding control: String) throws -> Region {
        let rows = (frame.top?.regions ?? []).filter { $0.isRow && !$0.visible.isEmpty }
        let named = rows.filter { $0.names.contains(label) }
        let matches = named.isEmpty ? rows.filter { $0.secondaryNames.contains(label) } : named
        if matches.count == 1 { return matches[0] }
        let cause =
            matches.isEmpty
            ? "no row in sight has that label." : "\(matches.count) rows have that label. Use the whole text of one."
        let shown = quoted((matches.isEmpty ? rows : matches).prefix(8).compactMap(\.names.first))
        throw failure("Cannot tap \"\(control)\" in \"\(label)\": \(cause)\nRows: \(shown).")
    }

    var items: [[ScreenItem]] {
        _ = frame
        return host.items
    }

    private func state(of label: String, among roots: [ScreenItem]) -> ControlState? {
        let controls = roots.flatMap(\.all).filter(\.isControl)
        let found =
            controls.first { $0.isNamed(label) }
            ?? controls.first {
                $0.element.map { $0.texts.isEmpty ? $0.symbolName == label : $0.texts.contains(label) } == true
            }
        return found.map {
            ControlState(
                role: .init(stringLiteral: $0.role.rawValue), label: $0.label, value: $0.value, isOn: $0.isOn,
                isEnabled: $0.isEnabled, isSelected: $0.isSelected, isFocused: $0.isFocused)
        }
    }
}

extension ScreenItem {
    fileprivate func isNamed(_ name: String) -> Bool { label == name || identifier == name }
}

extension Region {
    fileprivate var isRow: Bool {
        switch kind {
        case .row, .item: true
        default: false
        }
    }
}
