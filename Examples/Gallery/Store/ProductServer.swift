import Foundation
import Observation
import SearchEngine

struct Product: Hashable, Identifiable {
    let name: String
    let department: String
    let price: Int

    var id: String { name }
}

/// Stands in for a shop's web service: it takes its time, and can be cut off.
@MainActor @Observable final class ProductServer {
    struct Offline: LocalizedError {
        var errorDescription: String? { "The store cannot be reached. Turn off Offline and try again." }
    }

    var isOffline = false
    private let latency: Duration

    init(latency: Duration) { self.latency = latency }

    func products(matching text: String) async throws -> [Product] {
        try await Task.sleep(for: latency)
        if isOffline { throw Offline() }
        return Self.index.search(text).items
    }

    static let featured = Array(stock.prefix(4))

    private static let index = SearchIndex(stock) {
        $0.text("name", \.name, weight: 2)
        $0.text("department", \.department)
    }

    private static let stock = [
        Product(name: "Desk Lamp", department: "Lighting", price: 49),
        Product(name: "Wool Blanket", department: "Bedroom", price: 89),
        Product(name: "Cast Iron Pan", department: "Kitchen", price: 35),
        Product(name: "Oak Stool", department: "Furniture", price: 120),
        Product(name: "Floor Lamp", department: "Lighting", price: 110),
        Product(name: "Paper Lantern", department: "Lighting", price: 18),
        Product(name: "Linen Sheets", department: "Bedroom", price: 95),
        Product(name: "Wool Rug", department: "Furniture", price: 240),
        Product(name: "Oak Desk", department: "Furniture", price: 380),
        Product(name: "Chef’s Knife", department: "Kitchen", price: 64),
        Product(name: "Coffee Grinder", department: "Kitchen", price: 42),
        Product(name: "Stoneware Mug", department: "Kitchen", price: 14),
    ]
}
