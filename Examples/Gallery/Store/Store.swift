import Observation
import SearchEngine

/// The shop's state: its server, the search that asks it, and the cart.
@MainActor @Observable final class Store {
    let server: ProductServer
    let search: SearchModel<Product>
    var cart: [Product] = []

    init(latency: Duration) {
        let server = ProductServer(latency: latency)
        self.server = server
        search = SearchModel(options: SearchOptions(trigger: .submit, history: RecentSearches())) { request in
            try await server.products(matching: request.text)
        }
    }

    func toggle(_ product: Product) {
        if cart.contains(product) { cart.removeAll { $0 == product } } else { cart.append(product) }
    }
}

/// Kept in memory, so that the example leaves nothing on disk. An app would use `UserDefaultsSearchHistory`.
private final class RecentSearches: SearchHistory {
    private(set) var searches = ["lamp", "wool"]

    func record(_ search: String) { searches = [search] + searches.filter { $0 != search }.prefix(4) }
}
