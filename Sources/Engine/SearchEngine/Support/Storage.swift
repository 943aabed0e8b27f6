import CSearchKernels
import Foundation

/// Growable flat memory for plain values, with room after the end for a vector kernel to read.
///
/// Unlike an array's, its address may be used for as long as it lives and does not grow.
struct Storage<Element: BitwiseCopyable>: ~Copyable {
    private(set) var base: UnsafeMutablePointer<Element>
    private var capacity: Int
    /// How many elements have been written. Whoever writes through `base` keeps this true.
    var count = 0

    init(capacity: Int = 0) {
        base = Self.reallocate(nil, capacity: capacity)
        self.capacity = capacity
    }

    init(repeating value: Element, count: Int) {
        self.init(capacity: count)
        base.initialize(repeating: value, count: count)
        self.count = count
    }

    /// The elements hold any bits until they are written.
    init(uninitializedCount count: Int) {
        self.init(capacity: count)
        self.count = count
    }

    init(_ elements: [Element]) {
        self.init(capacity: elements.count)
        base.initialize(from: elements, count: elements.count)
        count = elements.count
    }

    /// Bounds are checked in debug builds.
    @inline(__always)
    subscript(index: Int) -> Element {
        get {
            assert(index >= 0 && index < count)
            return base[index]
        }
        nonmutating set {
            assert(index >= 0 && index < count)
            base[index] = newValue
        }
    }

    @inline(__always)
    func fill(_ range: Range<Int>, with value: Element) {
        assert(range.lowerBound >= 0 && range.upperBound <= count)
        (base + range.lowerBound).update(repeating: value, count: range.count)
    }

    /// Asks for an element that will be read soon. It may lie past the end.
    @inline(__always) func prefetch(_ index: Int) { searchKernelPrefetch(base + index) }

    deinit { free(base) }

    @inline(__always)
    mutating func reserve(_ needed: Int) {
        if needed > capacity { resize(to: max(needed, capacity * 2)) }
    }

    @inline(__always)
    mutating func append(_ element: Element) {
        reserve(count &+ 1)
        base[count] = element
        count &+= 1
    }

    /// Copies some elements of another storage, sixteen at a time. Those after them may be overwritten too.
    @inline(__always)
    func copySixteens(from other: borrowing Storage, at start: Int, to place: Int, count copied: Int) {
        assert(start + copied <= other.count && place + copied <= count)
        var done = 0
        repeat {
            (base + (place &+ done)).update(from: other.base + (start &+ done), count: Int(searchKernelWidth))
            done &+= Int(searchKernelWidth)
        } while done < copied
    }

    mutating func shrinkToFit() { resize(to: count) }

    /// The little-endian number that starts at a byte. Some of it may lie past the end.
    @inline(__always)
    func load<Number: FixedWidthInteger & BitwiseCopyable>(_: Number.Type, at index: Int) -> Number
    where Element == UInt8 {
        assert(index >= 0 && index < count)
        return UnsafeRawPointer(base + index).loadUnaligned(as: Number.self).littleEndian
    }

    /// The 256 bits from an element on, of which some may lie past the end.
    @inline(__always)
    func lanes(at index: Int) -> Lanes where Element == UInt64 {
        assert(index >= 0 && index < count)
        return UnsafeRawPointer(base + index).loadUnaligned(as: Lanes.self)
    }

    private mutating func resize(to newCapacity: Int) {
        base = Self.reallocate(base, capacity: newCapacity)
        capacity = newCapacity
    }

    private static func reallocate(_ old: UnsafeMutableRawPointer?, capacity: Int) -> UnsafeMutablePointer<Element> {
        let padded = capacity + Int(searchKernelWidth)
        guard let memory = realloc(old, padded * MemoryLayout<Element>.stride) else { fatalError("Out of memory") }
        return memory.bindMemory(to: Element.self, capacity: padded)
    }
}
