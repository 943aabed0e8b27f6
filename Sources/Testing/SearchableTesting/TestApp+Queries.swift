import SearchIdioms
import SwiftUI
import TerminalHost

/// Queries report only what a person can see: nothing hidden or scrolled away, nothing under suggestions or a sheet.
extension TestApp {
    /// A search field as it is shown.
    public struct SearchField: Equatable, Sendable {
        /// What is typed, without the tokens.
        public let text: String
        /// What it shows while it is empty.
        public let prompt: String
        /// The label of each token, in order.
        public let tokens: [String]
        /// Whether search is active, which it stays after the field has lost focus.
        public let isPresented: Bool
        /// Whether keys go to it.
        public let isFocused: Bool
        /// Whether it shows as a button.
        public let isMinimized: Bool
        /// Where the idiom has put it, which may not be where the app asked.
        public let location: SearchFieldLocation
        /// `nil` outside a split view, and for a field that serves all of one.
        public let column: SplitViewColumn?
    }

    /// The field that has focus, else a presented one, else the leading one. `nil` when none is shown.
    public var searchField: SearchField? {
        shownSearchBar.map { bar in
            SearchField(
                text: bar.session.content.text, prompt: bar.prompt, tokens: bar.tokens.map(\.label),
                isPresented: bar.session.isPresented, isFocused: bar.session.isFocused, isMinimized: bar.isMinimized,
                location: bar.location, column: bar.column)
        }
    }

    /// The suggestions in sight, without section headers. Each one's texts are joined by a space.
    public var suggestions: [String] { rowLabels(in: .suggestions) }

    /// The rows in sight of every list and lazy stack, without section headers. Each one's texts are joined by a space.
    public var rows: [String] { rowLabels(in: .content) }

    /// The labels of the scopes, or none while they are hidden.
    public var scopes: [String] { shownSearchBar?.scopes.map(\.label.label) ?? [] }

    /// `nil` while the scopes are hidden.
    public var selectedScope: String? { shownSearchBar?.scopes.first(where: \.isSelected)?.label.label }

    /// Each piece of text in sight, whole even where the screen cuts it short. The search field's own is left out.
    public var texts: [String] {
        visibleRegions.compactMap { if case .text(let text) = $0.kind { text } else { nil } }
    }

    /// The navigation title in sight. Of several columns' titles, the trailing one.
    public var title: String? {
        frame.visibleLayers.flatMap(\.pages).last {
            $0.showsTopBar && !$0.isTopBarCleared && $0.title?.isEmpty == false
        }?.title
    }

    /// The mistakes that the views have made so far, each with its cause and its cure.
    public var diagnostics: [ViewDiagnostic] {
        _ = frame
        return host.diagnostics.all
    }

    /// What the terminal would show, as plain text with no trailing spaces.
    public var screen: String {
        _ = frame
        return host.grid.plainText
    }

    var visibleRegions: [Region] { frame.visibleLayers.flatMap(\.regions).filter { !$0.visible.isEmpty } }

    var shownSearchBar: SearchBar? {
        Layer.foremost(of: visibleRegions.compactMap { if case .search(let bar) = $0.kind { bar } else { nil } })
    }

    private func rowLabels(in part: Region.Part) -> [String] {
        visibleRegions.compactMap { region in
            guard region.part == part else { return nil }
            switch region.kind {
            // The buttons of a menu or an alert are not the screen's rows.
            case .row(let list, _) where part == .suggestions || !list.isMenu: return region.element?.label
            case .item: return region.element?.label
            default: return nil
            }
        }
    }
}
