@testable import SearchEngine

/// The rules for matching one term, written plainly: no signatures, no bit masks, no early exits.
struct ReferenceTerm {
    struct Match {
        var cost: Int
        /// The text matched, if it is all of the text from the start of a word on.
        var span: Range<Int>?
        var abbreviatesFromStart = false
    }

    let term: [UInt16]
    var isPhrase = false
    var prefersWholeWords = false
    var forgivesTypos = true
    var forms: [TypedWord.Alternative] = []

    func match(in text: [UInt16]) -> Match? {
        var matches = literal(text)
        let letters = term.count { !$0.isSymbol }
        if !isPhrase, matches.first?.cost != Cost.wordStart {
            let starts = text.wordStarts
            let isAllLetters = letters == term.count
            let mayBeMisspelt = term.count <= 28 && !term[0].isSymbol && !term.contains { $0.isDigit }
            if isAllLetters, letters > 1 { matches += starts.flatMap { abbreviations(text, from: $0) } }
            matches += forms.compactMap { match(of: $0, in: text) }
            if mayBeMisspelt, forgivesTypos {
                matches += starts.flatMap { typos(text, from: $0, .usual(letters: letters)) }
            }
            if mayBeMisspelt, isAllLetters, letters >= 5, starts.contains(where: { isContraction(text, from: $0) }) {
                matches.append(Match(cost: Cost.contraction))
            }
        }
        return matches.min { $0.cost < $1.cost }
    }

    private func match(of form: TypedWord.Alternative, in text: [UInt16]) -> Match? {
        var match: Match?
        switch form.kind {
        case _ where !form.needs.isEmpty:
            return nil
        case .inflection, .synonym:
            match = ReferenceTerm(term: form.units, prefersWholeWords: true).literal(text).first
            guard let span = match?.span, text.isEdge(span.upperBound) else { return nil }
        case .digits:
            let spans = text.indices.compactMap { span(ofDigits: form.units, in: text, from: $0) }
            let atStart = spans.first { text.isEdge($0.lowerBound) }
            match = (atStart ?? spans.first).map {
                Match(cost: atStart == nil ? Cost.insideWord : Cost.wordStart, span: $0)
            }
        default:
            match = ReferenceTerm(term: form.units, isPhrase: form.kind != .unpunctuated, forgivesTypos: false).match(
                in: text)
        }
        match?.cost += form.cost
        return match
    }

    private func span(ofDigits digits: [UInt16], in text: [UInt16], from start: Int) -> Range<Int>? {
        let places: [Int] = Array(text.indices.filter { $0 >= start && text[$0].isDigit }.prefix(digits.count))
        guard places.first == start, places.map({ text[$0] }) == digits else { return nil }
        for (place, next) in zip(places, places.dropFirst()) {
            let between = text[(place + 1)..<next]
            if between.count > 3 || !between.allSatisfy(\.separatesDigits) { return nil }
        }
        return start..<(places[places.count - 1] + 1)
    }

    private func literal(_ text: [UInt16]) -> [Match] {
        let spans = text.indices.filter { text[$0] == term[0] && text[$0...].starts(with: term) }.map {
            $0..<$0 + term.count
        }
        let atStarts = spans.filter { text.isEdge($0.lowerBound) }
        let best = atStarts.first { text.isEdge($0.upperBound) || ($0.lowerBound == 0 && !prefersWholeWords) }
        if let span = best ?? atStarts.first { return [Match(cost: Cost.wordStart, span: span)] }
        return spans.isEmpty ? [] : [Match(cost: Cost.insideWord)]
    }

    private func abbreviations(_ text: [UInt16], from start: Int) -> [Match] {
        guard text[start] == term[0] else { return [] }
        let words = Array(text[start...].prefix(64).split { $0.isSymbol })
        /// Each way to cut the rest of the term into starts of words, as the word and the length of each part.
        func cuts(_ rest: ArraySlice<UInt16>, word: Int) -> [[(word: Int, length: Int)]] {
            guard word < words.count else { return [] }
            return (1...rest.count).filter { words[word].starts(with: rest.prefix($0)) }.flatMap { length in
                let (part, after) = ([(word: word, length: length)], rest.dropFirst(length))
                guard let next = after.first else { return [part] }
                if next.isDigit, term[after.startIndex - 1].isDigit { return [] }
                return (cuts(after, word: word + 1) + cuts(after, word: word + 2)).map { part + $0 }
            }
        }
        let isFirstWord = start == text.wordStarts.first
        return cuts(term[...], word: 0).compactMap { parts in
            let skipsNone = parts.map(\.word) == Array(parts.indices)
            let firm = parts.map { $0.length >= min(2, words[$0.word].count) }
            let coversField = isFirstWord && parts.count == words.count && text.count - start <= 64
            if coversField, !firm.contains(false) || parts.count == term.count {
                return Match(cost: Cost.abbreviationOfEveryWord, abbreviatesFromStart: start == 0)
            }
            if skipsNone, !firm.dropLast().contains(false) {
                return Match(cost: Cost.abbreviation, abbreviatesFromStart: start == 0)
            }
            return isFirstWord ? Match(cost: Cost.looseAbbreviation) : nil
        }
    }

    private func isContraction(_ text: [UInt16], from start: Int) -> Bool {
        var rest = term[...]
        for unit in text[start...].prefix(2 * term.count) where unit == rest.first { rest.removeFirst() }
        return text[start] == term[0] && rest.isEmpty
    }

    func typos(_ text: [UInt16], from start: Int, _ tolerance: Term.Tolerance, toEnd: Bool = false) -> [Match] {
        var matches: [Match] = []
        func read(_ index: Int, _ position: Int, _ prices: [Int], extra: Int) {
            guard prices.count <= tolerance.typos, prices.count(where: { $0 != Cost.slip }) <= tolerance.wrongLetters
            else { return }
            let (typed, meant) = (index < term.count ? term[index] : nil, position < text.count ? text[position] : nil)
            if typed != nil, typed == meant { return read(index + 1, position + 1, prices, extra: extra) }
            if typed == nil {
                let cost = prices.reduce(extra, +)
                if toEnd ? meant == nil : text.isEdge(position) {
                    return matches.append(Match(cost: cost, span: start..<position))
                }
                if !toEnd, prices.count <= tolerance.unfinishedTypos {
                    matches.append(Match(cost: cost + Cost.unfinished, span: start..<position))
                }
            }
            if prices.count == tolerance.typos { return }
            let extra = extra + (index == 0 && position == start ? Cost.atFirstLetter : 0)
            if let typed, let meant, term[index...].starts(with: [typed, meant]),
                text[position...].starts(with: [meant, typed])
            {
                read(index + 2, position + 2, prices + [Cost.slip], extra: extra)
            }
            if tolerance.onlySwaps { return }
            if let meant, !meant.isDigit {
                read(index, position + 1, prices + [Cost.slip], extra: extra)
                if let typed, typed.isSymbol == meant.isSymbol {
                    let areVowels = [typed, meant].allSatisfy("aeiouy".utf16.contains)
                    read(
                        index + 1, position + 1, prices + [areVowels ? Cost.wrongVowel : Cost.wrongLetter], extra: extra
                    )
                }
            }
            if let typed {
                let isDoubled = position > start && text[position - 1] == typed
                read(index + 1, position, prices + [isDoubled ? Cost.slip : Cost.wrongLetter], extra: extra)
            }
        }
        read(0, start, [], extra: 0)
        return matches
    }
}

extension [UInt16] {
    var wordStarts: [Int] { indices.filter { !self[$0].isSymbol && isEdge($0) } }

    func isEdge(_ position: Int) -> Bool {
        position == 0 || position == count || self[position - 1].isSymbol || self[position].isSymbol
    }
}
