import SearchIdioms

/// How suggestions are shown, so that a row can suit its room.
///
///     @Environment(\.searchSuggestionsPlacement) private var placement
///
///     if placement == .menu { Text(dish.name) } else { DishCard(dish) }
public struct SearchSuggestionsPlacement: Equatable, Sendable {
    /// Some of the ways to show suggestions.
    ///
    ///     Tips().searchSuggestions(.hidden, for: [.menu, .content])
    public struct Set: OptionSet, Sendable {
        /// The members, as bits.
        ///
        ///     SearchSuggestionsPlacement.Set.menu.rawValue  // 1
        public var rawValue: Int

        /// Creates a set from its bits.
        ///
        ///     SearchSuggestionsPlacement.Set(rawValue: 3) == [.menu, .content]  // true
        public init(rawValue: Int) { self.rawValue = rawValue }

        /// In a menu under the field.
        ///
        ///     Tips().searchSuggestions(.hidden, for: .menu)
        public static let menu = Set(rawValue: 1)
        /// In place of the content.
        ///
        ///     Tips().searchSuggestions(.hidden, for: .content)
        public static let content = Set(rawValue: 2)
    }

    fileprivate let member: Set

    /// What a view reads when it is not among suggestions.
    ///
    ///     let isSuggestion = placement != .automatic
    public static let automatic = Self(member: [])
    /// In a menu under the field, as on a Mac.
    ///
    ///     Text(dish.name).lineLimit(placement == .menu ? 1 : 3)
    public static let menu = Self(member: .menu)
    /// In place of the content, as on a phone.
    ///
    ///     if placement == .content { Text(dish.summary) }
    public static let content = Self(member: .content)
}

extension EnvironmentValues {
    private struct SuggestionStyleKey: EnvironmentKey {
        static let defaultValue: SearchRules.SuggestionStyle? = nil
    }

    /// `nil` outside suggestions.
    var suggestionStyle: SearchRules.SuggestionStyle? {
        get { self[SuggestionStyleKey.self] }
        set { self[SuggestionStyleKey.self] = newValue }
    }

    /// Inside suggestions, how they are shown. Elsewhere, `automatic`.
    ///
    ///     @Environment(\.searchSuggestionsPlacement) private var placement
    public var searchSuggestionsPlacement: SearchSuggestionsPlacement {
        suggestionStyle.map { $0 == .menu ? .menu : .content } ?? .automatic
    }
}

extension SearchBar.Suggestions {
    /// Fails when the suggestions are closed, or there is nothing to suggest.
    ///
    /// - Parameter page: The page that a link among the suggestions pushes from.
    @MainActor init?(
        _ style: SearchRules.SuggestionStyle, of controller: SearchController, tokens: (any SearchTokens)?,
        accessories: SearchAccessories, page: Page?, isOpen: Bool, in context: ViewContext
    ) {
        // A link among closed suggestions still keeps the screen that it opened up to date.
        guard isOpen || context.node.children.contains(where: { $0.isPinned && $0.slot == Searchable.Slot.suggestions })
        else { return nil }
        var context = context.child(slot: Searchable.Slot.suggestions)
        context.node.isHidden = !isOpen
        (context.environment.suggestionStyle, context.environment.isInList) = (style, style != .row)
        guard accessories.hiddenSuggestions.isDisjoint(with: context.environment.searchSuggestionsPlacement.member)
        else {
            return nil
        }
        if context.environment.router == nil, let page = page?.router == nil ? controller.firstPage : page {
            context.environment.router = page.router
            context.node.marks.append(page)
        }
        let rows =
            context.elements(of: tokens?.suggestions(in: context), slot: 0)
            + context.elements(of: accessories.suggestions, slot: 1)
        var list = ListContent(rows: rows, in: context)
        guard isOpen, list.rows.hasItems else { return nil }
        list.isMenu = true
        list.refresh = nil
        list.didActivate = { [list, context] row in
            guard let control = list.mainControl(of: row) else {
                context.environment.diagnostics?.raise(
                    .suggestionWithoutCompletion, at: row.element.node,
                    "A suggestion has no completion, so choosing it does nothing. "
                        + "Add searchCompletion(_:) to it, or make it a Button.")
                return
            }
            if control.node.mark(CompletionMark.self) == nil, !row.element.traits.keepsSuggestionsOpen {
                controller.send(.closeSuggestions)
            }
        }
        self.init(style: style, list: list)
    }
}

extension SearchController {
    /// The top page of the outermost navigation container that the modifier wraps.
    fileprivate var firstPage: Page? {
        let containers = current?.context.environment.window?.containers ?? []
        return containers.lazy.filter { $0.isWithin(self.node) && $0.isVisible }.compactMap { $0.mark(Router.self) }
            .first?.shownPages.first
    }
}

private struct SuggestionsEffect<Content: View>: ViewEffect {
    let content: Content

    func apply(to context: inout ViewContext) {
        SearchAccessory(.suggestions(context.capture(content)))
            .offer(in: context, otherwise: .modifierWithoutSearchable, name: "searchSuggestions")
    }
}

private struct SuggestionVisibility: ElementModifier {
    let hiddenIn: SearchSuggestionsPlacement.Set

    func elements(in context: ViewContext, content: (ViewContext) -> [Element]) -> [Element] {
        context.node.marks.append(SearchAccessory(.hiddenSuggestions(hiddenIn)))
        return hiddenIn.isDisjoint(with: context.environment.searchSuggestionsPlacement.member) ? content(context) : []
    }
}

extension View {
    /// Gives the `searchable` inside this view its suggestions. They show from activation on, and are not filtered.
    ///
    ///     DishList()
    ///         .searchable(text: $text)
    ///         .searchSuggestions {
    ///             ForEach(recent.filter { $0.hasPrefix(text) }, id: \.self) { Text($0).searchCompletion($0) }
    ///         }
    ///
    /// On a phone they cover the results, so give none when the results should show.
    nonisolated public func searchSuggestions<S: View>(@ViewBuilder _ suggestions: () -> S) -> some View {
        effect(SuggestionsEffect(content: suggestions()))
    }

    /// Hides these suggestions where they would be shown in one of `placements`.
    ///
    ///     .searchSuggestions {
    ///         RecentSearches().searchSuggestions(.hidden, for: .content)
    ///     }
    nonisolated public func searchSuggestions(
        _ visibility: Visibility, for placements: SearchSuggestionsPlacement.Set
    ) -> some View {
        modified(by: SuggestionVisibility(hiddenIn: visibility == .hidden ? placements : []))
    }
}
