import Observation

/// A key for a value in the environment.
public protocol EnvironmentKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// The values that flow down the view tree.
public struct EnvironmentValues {
    /// A linked list: every pass writes the environment afresh, and a write must not copy what is above it.
    @usableFromInline class Entry {
        fileprivate final let key: ObjectIdentifier
        /// A class may be both the type of an object and a key with a value of another type.
        fileprivate final let isObject: Bool
        fileprivate final let next: Entry?
        /// The bits of this key and of all after it. Most keys are never written, and this spares them the walk.
        fileprivate final let keyBits: UInt64

        @usableFromInline init(key: ObjectIdentifier, isObject: Bool, next: Entry?) {
            (self.key, self.isObject, self.next) = (key, isObject, next)
            keyBits = Self.bit(of: key) | (next?.keyBits ?? 0)
        }

        fileprivate static func bit(of key: ObjectIdentifier) -> UInt64 {
            1 << ((UInt64(UInt(bitPattern: key)) &* 0x9E37_79B9_7F4A_7C15) >> 58)
        }
    }

    /// The key decides `Value`, so reading needs no checked cast.
    @usableFromInline final class TypedEntry<Value>: Entry {
        @usableFromInline let value: Value

        @inlinable init(_ value: Value, key: ObjectIdentifier, isObject: Bool, next: Entry?) {
            self.value = value
            super.init(key: key, isObject: isObject, next: next)
        }
    }

    @usableFromInline var first: Entry?

    /// The node whose `@Environment` property is reading, for actions that behave by where they were obtained.
    package internal(set) var reader: Node?

    public init() {}

    @inlinable public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
        get {
            guard let entry = entry(for: ObjectIdentifier(key), isObject: false) else { return K.defaultValue }
            return unsafeDowncast(entry, to: TypedEntry<K.Value>.self).value
        }
        set { first = TypedEntry(newValue, key: ObjectIdentifier(key), isObject: false, next: first) }
    }

    public subscript<T: AnyObject & Observable>(objectType: T.Type) -> T? {
        get { self[object: objectType] }
        set { self[object: objectType] = newValue }
    }

    /// The object of this type, if a view above supplied one.
    package subscript<T: AnyObject>(object type: T.Type) -> T? {
        get {
            guard let entry = entry(for: ObjectIdentifier(type), isObject: true) else { return nil }
            return unsafeDowncast(entry, to: TypedEntry<AnyObject?>.self).value.map { unsafeDowncast($0, to: type) }
        }
        set { first = TypedEntry<AnyObject?>(newValue, key: ObjectIdentifier(type), isObject: true, next: first) }
    }

    @usableFromInline func entry(for key: ObjectIdentifier, isObject: Bool) -> Entry? {
        let bit = Entry.bit(of: key)
        var entry = first
        while let candidate = entry, candidate.keyBits & bit != 0 {
            if candidate.key == key, candidate.isObject == isObject { return candidate }
            entry = candidate.next
        }
        return nil
    }
}

package struct EnvironmentWriter<Value>: ViewEffect {
    let keyPath: WritableKeyPath<EnvironmentValues, Value>
    let value: Value

    package func apply(to context: inout ViewContext) { context.environment[keyPath: keyPath] = value }
}

package struct EnvironmentTransform<Value>: ViewEffect {
    let keyPath: WritableKeyPath<EnvironmentValues, Value>
    let transform: (inout Value) -> Void

    package func apply(to context: inout ViewContext) { transform(&context.environment[keyPath: keyPath]) }
}

extension View {
    nonisolated public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
        effect(EnvironmentWriter(keyPath: keyPath, value: value))
    }

    nonisolated public func environment<T: AnyObject & Observable>(_ object: T?) -> some View {
        transformEnvironment(\.self) { $0[object: T.self] = object }
    }

    nonisolated public func transformEnvironment<V>(
        _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
    ) -> some View {
        effect(EnvironmentTransform(keyPath: keyPath, transform: transform))
    }
}
