import SwiftUI
import Testing

struct EnvironmentValuesTests {
    private enum Key<Tag>: EnvironmentKey {
        static var defaultValue: Int { 0 }
    }

    @Observable fileprivate final class Store: EnvironmentKey {
        static var defaultValue: String { "none" }
    }

    @Test func aClassCanBeBothAKeyAndTheTypeOfAnObject() {
        var values = EnvironmentValues()
        func value<K: EnvironmentKey>(of key: K.Type) -> K.Value { values[key] }
        func set<K: EnvironmentKey>(_ key: K.Type, to value: K.Value) { values[key] = value }
        let store = Store()
        values[object: Store.self] = store
        #expect(value(of: Store.self) == "none")
        set(Store.self, to: "some")
        #expect(value(of: Store.self) == "some" && values[object: Store.self] === store)
    }

    @Test func eachOfHundredsOfKeysHasItsLatestValueOrItsDefault() {
        var values = EnvironmentValues()
        func write<Tag>(_: Tag.Type, depth: Int) {
            if depth.isMultiple(of: 2) { for value in [-1, depth] { values[Key<Tag>.self] = value } }
            if depth > 1 { write([Tag].self, depth: depth - 1) }
        }
        func read<Tag>(_: Tag.Type, depth: Int) -> [Int] {
            (depth > 1 ? read([Tag].self, depth: depth - 1) : []) + [values[Key<Tag>.self]]
        }
        write(Void.self, depth: 200)
        #expect(read(Void.self, depth: 200) == (1...200).map { $0.isMultiple(of: 2) ? $0 : 0 })
    }
}
