import Testing

@testable import SearchEngine

@Suite struct LineSieveTests {
    private func mask(_ letters: String) -> UInt32 { letters.utf8.reduce(0) { $0 | 1 << UInt32($1 - 0x61) } }

    /// The lines that pass. A long last line, which is never dealt with, puts all of `lines` within reach.
    private func passing(_ lines: [String], letters: String, mostAbsent: Int) throws -> [String] {
        let sieve = try #require(LineSieve(letters: mask(letters), mostAbsent: mostAbsent))
        let whole = Array(lines.map { $0 + "\n" }.joined().utf8)
        let text = whole + repeatElement(0x20, count: 130)
        var passed: [String] = []
        let rest = text.withUnsafeBufferPointer { bytes in
            sieve.forEachLine(in: bytes.baseAddress!, range: bytes.indices) {
                passed.append(String(decoding: bytes[$0], as: UTF8.self))
            }
        }
        #expect(rest == whole.count)
        return passed
    }

    @Test func aLinePassesExactlyIfItHasEnoughLettersWhereverBlocksCutIt() throws {
        var samples = Samples(seed: 1)
        for _ in 0..<60 {
            let lines = (0..<20).map { _ in
                (0..<samples.int(0...(samples.oneIn(6) ? 200 : 12))).map { _ in
                    samples.oneIn(4) ? samples.pick(["z", "Z", "u", "r", "I"]) : samples.pick([" ", "e", "ب", ":"])
                }.joined()
            }
            let mostAbsent = samples.int(0...2)
            let expected = lines.filter { Set("zuri").subtracting($0.lowercased()).count <= mostAbsent }
            #expect(try passing(lines, letters: "zuri", mostAbsent: mostAbsent) == expected)
        }
    }

    @Test func charactersBeyondASCIICountAsWhatTheyAreTypedWith() throws {
        let lines = ["Şán", "Сан", "三", "산", "𝐬𝐚𝐧", "Мир", "北", "სან", "", "sa"]
        #expect(try passing(lines, letters: "san", mostAbsent: 0) == Array(lines.prefix(5)))
    }

    @Test func tooFewLettersMakeNoSieve() {
        #expect(LineSieve(letters: mask("ab"), mostAbsent: 2) == nil)
        #expect(LineSieve(letters: mask("abcdef"), mostAbsent: 3) == nil)
    }

    @Test func noCharacterThatIsPassedOverHasALetter() {
        let passedOver = (0x530..<0x1C80).filter { ScalarLetters().letters(forKey: $0) & 0x3FF_FFFF == 0 }
        for scalar in passedOver.compactMap(Unicode.Scalar.init) {
            let units = TextFolder.units(of: String(scalar))
            #expect(units.allSatisfy { !$0.isLatin && Sound.letters(of: $0).all == 0 }, "\(scalar.value)")
        }
    }
}
