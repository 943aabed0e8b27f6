/// A filter in the search field.
enum RecipeToken: Hashable, Identifiable {
    case cuisine(Recipe.Cuisine)
    case difficulty(Recipe.Difficulty)

    static let cuisines = Recipe.Cuisine.allCases.map(cuisine)
    static let difficulties = Recipe.Difficulty.allCases.map(difficulty)

    /// The field holds one token of each kind, so a token stays itself while its value is edited.
    var id: String { kind }

    var kind: String {
        switch self {
        case .cuisine: "Cuisine"
        case .difficulty: "Difficulty"
        }
    }

    var name: String {
        switch self {
        case .cuisine(let cuisine): cuisine.rawValue
        case .difficulty(let difficulty): difficulty.rawValue
        }
    }

    /// What editing the token can turn it into.
    var alternatives: [RecipeToken] {
        switch self {
        case .cuisine: Self.cuisines
        case .difficulty: Self.difficulties
        }
    }

    func admits(_ recipe: Recipe) -> Bool { self == .cuisine(recipe.cuisine) || self == .difficulty(recipe.difficulty) }
}
