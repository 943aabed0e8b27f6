import Foundation

/// A JSON value. Requests are built from these and never from pieces of text, so what a person types stays a value.
enum JSON: Hashable, Sendable {
    case null
    case bool(Bool)
    /// A whole number, which may have more digits than a `Double` keeps.
    case integer(Int64)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    init(_ number: Int) { self = .integer(Int64(number)) }

    subscript(key: String) -> JSON {
        get { members[key] ?? .null }
        set { self = .object(members.merging([key: newValue]) { $1 }) }
    }

    var members: [String: JSON] { if case .object(let members) = self { members } else { [:] } }
    var elements: [JSON] { if case .array(let elements) = self { elements } else { [] } }
    var string: String? { if case .string(let string) = self { string } else { nil } }
    var int: Int? { if case .integer(let integer) = self { Int(exactly: integer) } else { nil } }
    var double: Double? { if case .number(let number) = self { number } else { int.map(Double.init) } }

    /// A string as it is, and a number or a Boolean as it is written.
    var text: String? {
        switch self {
        case .string(let string): string
        case .integer(let integer): "\(integer)"
        case .number(let number): "\(number)"
        case .bool(let bool): "\(bool)"
        case .null, .array, .object: nil
        }
    }

    /// The plain values under a field's name, whose dots lead into objects. Each element of an array counts.
    func values(named name: String) -> [JSON] { values(at: name.split(separator: ".")[...]) }

    private func values(at path: ArraySlice<Substring>) -> [JSON] {
        switch self {
        case .array(let elements): elements.flatMap { $0.values(at: path) }
        case .object:
            // A key may itself hold dots.
            path.indices.flatMap { self[path[...$0].joined(separator: ".")].values(at: path[($0 + 1)...]) }
        case .null: []
        default: path.isEmpty ? [self] : []
        }
    }

    func encoded() throws -> Data { try JSONEncoder().encode(self) }
}

extension JSON: Codable {
    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let string = try? container.decode(String.self) {
            self = .string(string)
        } else if let number = try? container.decode(Double.self) {
            let integer = number.rounded() == number ? try? container.decode(Int64.self) : nil
            self = integer.map(JSON.integer) ?? .number(number)
        } else if let members = try? container.decode([String: JSON].self) {
            self = .object(members)
        } else if let elements = try? container.decode([JSON].self) {
            self = .array(elements)
        } else {
            self = .bool(try container.decode(Bool.self))
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .bool(let bool): try container.encode(bool)
        case .integer(let integer): try container.encode(integer)
        case .number(let number): try container.encode(number)
        case .string(let string): try container.encode(string)
        case .array(let elements): try container.encode(elements)
        case .object(let members): try container.encode(members)
        }
    }
}

extension JSON: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByStringLiteral,
    ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    init(booleanLiteral value: Bool) { self = .bool(value) }
    init(integerLiteral value: Int) { self.init(value) }
    init(stringLiteral value: String) { self = .string(value) }
    init(arrayLiteral elements: JSON...) { self = .array(elements) }
    init(dictionaryLiteral members: (String, JSON)...) { self = .object(Dictionary(members) { $1 }) }
}
