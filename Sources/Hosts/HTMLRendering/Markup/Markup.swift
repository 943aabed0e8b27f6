import Foundation
import Searching

/// One element of a page. Text and attributes are escaped as it is written out, so they can only ever be text.
package final class Markup {
    package enum Child {
        case element(Markup)
        case text(String)
        /// The package's own drawings, which hold nothing of an app's.
        case drawing(String)
    }

    /// What a box is there for, which a live page needs to know. A picture has no use for it.
    package enum Purpose {
        /// It shows the region with this serial number.
        case region(Int)
        /// It is where a person types. Only a live page has these.
        case input(TextInput)
        /// It holds one of the screen's layers, by its index, or else a menu of actions.
        case layer(Int?)
        /// It holds a list's header or footer.
        case caption(Element)
        /// It holds a text or a picture, which the accessibility modifiers on this element may rename or hide.
        case content(Element)
    }

    package let tag: String
    package let attributes: [(name: String, value: String)]
    package private(set) var children: [Child] = []
    package internal(set) var purpose: Purpose?

    package init(_ tag: String, _ attributes: [(name: String, value: String)] = [], text: String? = nil) {
        self.tag = tag
        self.attributes =
            attributes.contains { $0.value.isEmpty } ? attributes.filter { !$0.value.isEmpty } : attributes
        if let text { children = [.text(text)] }
    }

    @discardableResult
    package func append(_ child: Markup) -> Markup {
        children.append(.element(child))
        return child
    }

    func append(text: String) { children.append(.text(text)) }
    func append(drawing: String) { children.append(.drawing(drawing)) }

    package var html: String {
        var output = ""
        write(to: &output)
        return output
    }

    /// Each box starts a line, so that two pages can be compared line by line.
    private func write(to output: inout String) {
        if tag == "div", !output.isEmpty { output += "\n" }
        output += "<\(tag)"
        for (name, value) in attributes { output += " \(name)=\"\(Self.escaped(value))\"" }
        output += ">"
        for child in children {
            switch child {
            case .element(let element): element.write(to: &output)
            case .text(let text): output += Self.escaped(text)
            case .drawing(let drawing): output += drawing
            }
        }
        output += "</\(tag)>"
    }

    /// A text with a mark in place of each control character but the line feed.
    package static func printable(_ text: String) -> String {
        let isControl = { (scalar: Unicode.Scalar) in
            (scalar.value < 0x20 && scalar != "\n") || (0x7F...0x9F).contains(scalar.value)
        }
        guard text.unicodeScalars.contains(where: isControl) else { return text }
        return String(String.UnicodeScalarView(text.unicodeScalars.map { isControl($0) ? "\u{FFFD}" : $0 }))
    }

    package static func escaped(_ text: String) -> String {
        var safe = ""
        for scalar in printable(text).unicodeScalars {
            switch scalar {
            case "&": safe += "&amp;"
            case "<": safe += "&lt;"
            case ">": safe += "&gt;"
            case "\"": safe += "&quot;"
            default: safe.unicodeScalars.append(scalar)
            }
        }
        return safe
    }
}

/// A number as a page has it: to a few places, and the same in every locale.
package func decimal(_ value: some BinaryFloatingPoint, places: Int = 2) -> String {
    let scale = pow(10, Double(places))
    let rounded = value.isFinite ? (min(max(Double(value), -1e7), 1e7) * scale).rounded() / scale : 0
    return rounded == rounded.rounded() ? String(Int(rounded)) : String(rounded)
}
