import Foundation
import SwiftUI
import Testing

@testable import BrowserHost

/// A tab with a plain model of its page, which applies each frame's JSON as the script does.
@MainActor final class PageModel {
    struct Element {
        var attributes: [String: String] = [:]
        var children: [Any] = []
    }

    let tab: BrowserTab
    private(set) var elements: [Int: Element] = [:]
    private(set) var frame: [String: Any] = [:]
    private(set) var surround: [String: Any] = [:]

    init(idiom: Idiom = .iPhone, query: String = "", @ViewBuilder _ content: () -> some View) throws {
        tab = BrowserTab(
            content, style: BrowserStyle(idiom: idiom), opening: TabOpening(query: query), images: ImageStore())
        try catchUp()
    }

    func send(_ events: TabEvent...) throws {
        for event in events { tab.handle(event) }
        try catchUp()
    }

    /// The elements with this attribute, in document order.
    func ids(_ name: String, _ value: String? = nil) -> [Int] {
        func inside(_ id: Int) -> [Int] {
            [id] + (elements[id]?.children ?? []).compactMap { $0 as? Int }.flatMap(inside)
        }
        return inside(frame["root"] as? Int ?? 0).filter { id in
            self[id, name].map { value == nil || $0 == value } == true
        }
    }

    subscript(id: Int, name: String) -> String? { elements[id]?.attributes[name] }

    var rows: [String] { ids("data-row", "content").compactMap { self[$0, "aria-label"] } }
    var field: Int { ids("role", "combobox").first ?? 0 }
    /// How many elements the last frame made or changed.
    var changeCount: Int { steps.count { $0.hasPrefix("+") || $0.hasPrefix("@") } }

    private var steps: [String] {
        var steps: [String] = []
        for line in (frame["changes"] as? String ?? "").unicodeScalars.split(separator: "\n") {
            if line.first == " " {
                steps[steps.count - 1] += "\n" + String(line.dropFirst())
            } else {
                steps.append(String(line))
            }
        }
        return steps
    }

    private func catchUp() throws {
        frame["changes"] = nil
        guard let json = tab.nextFrame() else { return }
        frame = try #require(JSONSerialization.jsonObject(with: json) as? [String: Any])
        surround = frame["surround"] as? [String: Any] ?? surround
        var (id, children) = (0, [Any]())
        for step in steps {
            let rest = step.unicodeScalars.dropFirst()
            let (word, value) = (String(rest.prefix { $0 != " " }), String(rest.drop { $0 != " " }.dropFirst()))
            switch step.unicodeScalars.first {
            case "+", "@":
                id = try #require(Int(word))
                if step.hasPrefix("+") { elements[id] = Element() }
            case "=": elements[id]?.attributes[word] = value.isEmpty ? nil : value
            case "#": children.append(try #require(Int(word)))
            case ".": elements[id]?.children = exchange(&children, with: [])
            default: children.append(step)
            }
        }
        for id in frame["removed"] as? [Int] ?? [] { elements[id] = nil }
    }
}
