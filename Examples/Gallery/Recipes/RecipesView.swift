import SearchViews
import SwiftUI

/// Recipes, narrowed by text, by a scope for the course, and by tokens that can be edited in the field.
package struct RecipesView: View {
    @State private var text = ""
    @State private var tokens: [RecipeToken] = []
    @State private var course: Recipe.Course?
    @State private var isSearching = false
    @FocusState private var isFieldFocused: Bool

    package init() {}

    package var body: some View {
        NavigationStack {
            RecipeList(hits: hits)
                .navigationTitle("Recipes")
                .navigationDestination(for: Recipe.self) { RecipeDetail(recipe: $0) }
                .toolbar { Button("Find") { isFieldFocused = true } }
                .searchable(
                    text: $text, editableTokens: $tokens, isPresented: $isSearching, prompt: "Dish or ingredient"
                ) { $token in
                    Picker(selection: $token) {
                        ForEach(token.alternatives, id: \.self) { Text($0.name).tag($0) }
                    } label: {
                        Text(token.name)
                    }
                }
                .searchSuggestions {
                    ForEach(suggestedTokens, id: \.self) { token in
                        LabeledContent(token.name, value: token.kind).searchCompletion(token)
                    }
                }
                .searchScopes($course) {
                    Text("All").tag(Recipe.Course?.none)
                    ForEach(Recipe.Course.allCases, id: \.self) { Text($0.rawValue).tag(Optional($0)) }
                }
                .searchFocused($isFieldFocused)
                // A scope that is out of sight must not go on hiding recipes.
                .onChange(of: isSearching) { if !isSearching { course = nil } }
        }
    }

    private var hits: [SearchHit<Recipe>] {
        Recipe.index.search(text).filter { hit in
            (course == nil || hit.item.course == course) && tokens.allSatisfy { $0.admits(hit.item) }
        }
    }

    /// Every token in an empty field, and after that those that the text begins to spell.
    private var suggestedTokens: [RecipeToken] {
        guard tokens.isEmpty || !text.isEmpty else { return [] }
        return (RecipeToken.cuisines + RecipeToken.difficulties).filter { token in
            token.name.lowercased().hasPrefix(text.lowercased()) && !tokens.contains { $0.kind == token.kind }
        }
    }
}

private struct RecipeList: View {
    let hits: [SearchHit<Recipe>]

    var body: some View {
        List(hits) { hit in
            NavigationLink(value: hit.item) {
                VStack(alignment: .leading) {
                    HStack {
                        Text(hit, field: "name")
                        Spacer()
                        Text("\(hit.item.cuisine.rawValue) · \(hit.item.difficulty.rawValue)").foregroundStyle(
                            .secondary)
                    }
                    Text(hit, field: "ingredients").foregroundStyle(.secondary)
                }
                .lineLimit(1)
            }
        }
        .overlay { if hits.isEmpty { ContentUnavailableView.search } }
    }
}

private struct RecipeDetail: View {
    let recipe: Recipe

    var body: some View {
        List {
            Section("About") {
                LabeledContent("Course", value: recipe.course.rawValue)
                LabeledContent("Cuisine", value: recipe.cuisine.rawValue)
                LabeledContent("Difficulty", value: recipe.difficulty.rawValue)
            }
            Section("Main Ingredients") { ForEach(recipe.ingredients, id: \.self) { Text($0) } }
        }
        .navigationTitle(recipe.name)
    }
}
