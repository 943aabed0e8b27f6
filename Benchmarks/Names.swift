import Foundation

enum Names {
    static func read(path: String) throws -> [String] {
        try Data(contentsOf: URL(filePath: path)).withUnsafeBytes { bytes in
            bytes.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
        }
    }

    /// The same made-up place names every time. About a third have accents or are not in Latin letters.
    static func generate(count: Int) -> [String] {
        func parts(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
        let onsets = parts("b c d f g h k l l m m n n p r r s s t t v w z ch st br gr sh j")
        let vowels = parts("a a a e e i i o o u an en in ar er or al el on ou")
        let (accented, leads) = (parts("á é í ö ü ã ø ę"), parts("San Santa La El New Saint Bad Port"))
        let scripts = [parts("ка ро ми на ле во ск ть до бе гу за"), parts("山 川 北 南 京 海 村 田 大 平 安 新 高 城 江 林")]

        let random = Xorshift()
        func word(_ syllable: () -> String) -> String {
            let letters = (0..<2 + random.below(3)).map { _ in syllable() }.joined()
            return letters.prefix(1).uppercased() + letters.dropFirst()
        }
        return (0..<count).map { _ in
            let script = random.below(5) == 0 ? random.pick(scripts) : nil
            let words = (0..<random.pick([1, 1, 1, 2, 2, 3])).map { _ in
                word {
                    script.map { random.pick($0) } ?? random.pick(onsets)
                        + random.pick(random.below(25) == 0 ? accented : vowels)
                }
            }
            return ((script == nil && random.below(10) == 0 ? [random.pick(leads)] : []) + words).joined(separator: " ")
        }
    }
}

/// A repeatable source of choices.
final class Xorshift {
    private var state: UInt64 = 0x9E37_79B9_7F4A_7C15

    func below(_ bound: Int) -> Int {
        state ^= state << 13
        state ^= state >> 7
        state ^= state << 17
        return Int(state >> 32) % bound
    }

    func pick<Element>(_ elements: [Element]) -> Element { elements[below(elements.count)] }
}
