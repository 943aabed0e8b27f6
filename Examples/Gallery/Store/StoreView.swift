import SearchViews
import SwiftUI

/// A shop that asks its server only on Return, suggests recent searches, and shows waiting and failure.
package struct StoreView: View {
    @State private var store: Store
    @State private var showsCart = false

    /// - Parameter latency: How long the server takes to answer.
    package init(latency: Duration = .milliseconds(600)) { _store = State(initialValue: Store(latency: latency)) }

    package var body: some View {
        @Bindable var server = store.server
        NavigationStack {
            products
                .navigationTitle("Store")
                .toolbar {
                    Toggle("Offline", isOn: $server.isOffline)
                    Button("Cart (\(store.cart.count))") { showsCart = true }
                }
                .searchable(store.search, prompt: "Search products")
                // Offline stays within reach while a search has failed.
                .searchPresentationToolbarBehavior(.avoidHidingContent)
        }
        .sheet(isPresented: $showsCart) { Cart(store: store) }
    }

    @ViewBuilder private var products: some View {
        switch store.search.phase {
        case .idle:
            List { Section("Featured") { ForEach(ProductServer.featured) { ProductRow(product: $0, store: store) } } }
        // The last search's results would pass for this one's while a slow server thinks.
        case .searching:
            ProgressView("Searching…")
        default:
            SearchResultsList(store.search) { ProductRow(product: $0.item, store: store) }
        }
    }
}

private struct ProductRow: View {
    let product: Product
    let store: Store

    var body: some View {
        Button {
            store.toggle(product)
        } label: {
            HStack {
                Text(store.search.query.highlight(product.name))
                if store.cart.contains(product) { Text("in cart").foregroundStyle(.green) }
                Spacer()
                Text("$\(product.price)").foregroundStyle(.secondary)
            }
        }
        .buttonStyle(.plain)
    }
}

private struct Cart: View {
    @Bindable var store: Store
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        NavigationStack {
            Group {
                if store.cart.isEmpty {
                    ContentUnavailableView("Your Cart Is Empty", systemImage: "cart")
                } else {
                    List {
                        ForEach(store.cart) { LabeledContent($0.name, value: "$\($0.price)") }
                            .onDelete { store.cart.remove(atOffsets: $0) }
                        LabeledContent("Total", value: "$\(store.cart.map(\.price).reduce(0, +))").bold()
                    }
                }
            }
            .navigationTitle("Cart")
            .toolbar { Button("Done") { dismiss() } }
        }
    }
}
