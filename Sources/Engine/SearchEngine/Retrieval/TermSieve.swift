/// Rules out the records that can match neither a term nor any of its forms.
struct TermSieve: Sendable {
    private let own: Sieve
    private let others: [Sieve]

    init(_ term: Term) {
        own = Sieve(term)
        others = term.forms.map { Sieve($0.term, needs: $0.needs, inAnyOrder: $0.kind == .initials) }
    }

    /// Removes from `records` those that cannot match, but for what their folders hold.
    @inline(__always)
    func narrow(_ records: inout BitSet, by signatures: borrowing Signatures, hasPaths: Bool = false) {
        own.prefetch(signatures)
        if others.isEmpty, !hasPaths { return records.updateLanes { own.candidates(among: $1, signatures, $0) } }
        for sieve in others { sieve.prefetch(signatures) }
        others.withUnsafeBufferPointer { others in
            records.updateLanes { word, records in
                var found = own.candidates(among: records, signatures, word)
                if hasPaths, !records.isEmpty { found |= records & own.candidatesAfterFolder(signatures, word) }
                for index in others.indices { found |= others[index].candidates(among: records, signatures, word) }
                return found
            }
        }
    }
}
