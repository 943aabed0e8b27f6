import SearchEngine

struct Recipe: Hashable, Identifiable {
    enum Course: String, CaseIterable {
        case breakfast = "Breakfast"
        case main = "Main"
        case dessert = "Dessert"
    }

    enum Cuisine: String, CaseIterable {
        case french = "French"
        case indian = "Indian"
        case italian = "Italian"
        case japanese = "Japanese"
        case mexican = "Mexican"
    }

    enum Difficulty: String, CaseIterable {
        case easy = "Easy"
        case medium = "Medium"
        case hard = "Hard"
    }

    let name: String
    let course: Course
    let cuisine: Cuisine
    let difficulty: Difficulty
    let ingredients: [String]

    var id: String { name }
}

extension Recipe {
    static let index = SearchIndex(all) {
        $0.text("name", \.name, weight: 2)
        $0.text("ingredients") { $0.ingredients.joined(separator: ", ") }
    }

    private static let all = [
        Recipe("Chana Masala", .main, .indian, .easy, "chickpeas", "tomato", "ginger"),
        Recipe("Chilaquiles", .breakfast, .mexican, .easy, "tortillas", "salsa", "eggs"),
        Recipe("Churros", .dessert, .mexican, .medium, "flour", "sugar", "cinnamon"),
        Recipe("Crème Brûlée", .dessert, .french, .medium, "cream", "eggs", "vanilla"),
        Recipe("Croissants", .breakfast, .french, .hard, "flour", "butter", "yeast"),
        Recipe("Frittata", .breakfast, .italian, .medium, "eggs", "spinach", "pecorino"),
        Recipe("Kheer", .dessert, .indian, .easy, "rice", "milk", "cardamom"),
        Recipe("Masala Dosa", .breakfast, .indian, .hard, "rice", "lentils", "potato"),
        Recipe("Mochi", .dessert, .japanese, .medium, "rice flour", "sugar", "red beans"),
        Recipe("Mole Poblano", .main, .mexican, .hard, "chicken", "chilies", "chocolate"),
        Recipe("Panna Cotta", .dessert, .italian, .easy, "cream", "sugar", "gelatin"),
        Recipe("Pasta al Pomodoro", .main, .italian, .easy, "spaghetti", "tomato", "basil"),
        Recipe("Ramen", .main, .japanese, .hard, "noodles", "pork", "eggs"),
        Recipe("Ratatouille", .main, .french, .easy, "eggplant", "zucchini", "tomato"),
        Recipe("Risotto", .main, .italian, .medium, "rice", "stock", "parmesan"),
        Recipe("Tamagoyaki", .breakfast, .japanese, .medium, "eggs", "dashi", "soy sauce"),
        Recipe("Tiramisu", .dessert, .italian, .medium, "mascarpone", "coffee", "eggs"),
    ]

    private init(_ name: String, _ course: Course, _ cuisine: Cuisine, _ difficulty: Difficulty, _ items: String...) {
        self.init(name: name, course: course, cuisine: cuisine, difficulty: difficulty, ingredients: items)
    }
}
