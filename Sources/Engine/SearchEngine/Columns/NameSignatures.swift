/// What a segment knows of its text fields without reading them.
struct NameSignatures: ~Copyable {
    /// The records that may match a pattern.
    struct Candidates {
        var records: BitSet
        /// For each term, exactly the records with a folder that it matches. It is empty if there are no paths.
        var inFolders: [BitSet?] = []
        /// If there are paths, the records that may match some term by more than a folder.
        var inLeaves: BitSet?

        /// A bit for each term that one of a record's folders matches.
        @inline(__always)
        func termsInFolders(of record: Int) -> UInt64 {
            var terms: UInt64 = 0
            for term in inFolders.indices where inFolders[term]?.contains(record) == true { terms |= 1 << term }
            return terms
        }
    }

    private let signatures: Signatures
    private let folders: FolderColumn?

    var wordCount: Int { signatures.wordCount }

    init(_ text: Fields, records: Int, width: Int) {
        signatures = Signatures(text, records: records, width: width)
        folders = FolderColumn(text, records: records, width: width)
    }

    /// - Parameter rejected: For each term in turn, the records known to lack it. It may be empty.
    func candidates(among records: BitSet, for plan: NamePlan, rejected: [UInt64] = []) -> Candidates {
        var found = Candidates(records: records, inLeaves: folders.map { _ in BitSet(capacity: 64 * wordCount) })
        for term in plan.sieves.indices {
            if !rejected.isEmpty { found.records.update { $1 & ~rejected[term * wordCount + $0] } }
            if let folders {
                narrow(&found, term: term, of: plan, folders: folders)
            } else {
                plan.sieves[term].narrow(&found.records, by: signatures)
            }
        }
        guard let sieve = plan.wholeQuerySieve else { return found }
        var whole = records
        sieve.prefetch(signatures)
        whole.updateLanes { sieve.candidates(among: $1, signatures, $0) }
        found.records.formUnion(whole)
        found.inLeaves?.formUnion(whole)
        return found
    }

    private func narrow(_ found: inout Candidates, term: Int, of plan: NamePlan, folders: FolderColumn) {
        let (before, capacity, sieve) = (found.records, 64 * wordCount, plan.sieves[term])
        sieve.narrow(&found.records, by: signatures, hasPaths: true)
        switch plan.pieces[term] {
        case nil:
            break
        case .empty:
            found.records = before
        case .text(let piece, let sieve):
            var holders = before
            sieve.narrow(&holders, by: signatures)
            found.records.formUnion(holders)
            if let inFolder = folders.records(matching: piece, sieve: sieve, capacity: capacity) {
                found.records.formUnion(inFolder.intersection(before))
            }
        }
        found.inLeaves?.formUnion(found.records)
        let matched =
            before.isEmpty ? nil : folders.records(matching: plan.pattern.terms[term], sieve: sieve, capacity: capacity)
        if let matched { found.records.update { $1 | before.words[$0] & matched.words[$0] } }
        found.inFolders.append(matched)
    }

    /// The candidates that must be read. The others are proved to match, and to be too poor to rank.
    ///
    /// - Parameter bar: A match that costs more than this cannot be among the best.
    func unproved(_ found: inout Candidates, for plan: NamePlan, bar: Int) -> BitSet {
        var unread = found.records
        if let letter = plan.loneLetter {
            let (initial, inFolder) = (Signatures.Plane.initial(letter), found.inFolders.first ?? nil)
            found.records.update { word, records in
                // A sound has the letter only where it starts with it.
                let (starts, plain) = (signatures[initial, word], signatures[Signatures.Plane.plain, word])
                let matches = records & (starts | plain | (inFolder?.words[word] ?? 0))
                let unsure = plain & signatures[Signatures.Plane.sounds, word] & ~starts
                unread.words[word] = bar == Cost.wordStart ? matches & (starts & plain | unsure) : matches
                return matches
            }
        } else if let inLeaves = found.inLeaves, bar < Cost.inFolder, plan.pattern.exclusions.isEmpty {
            unread.update { word, records in
                records & ~found.inFolders.reduce(~inLeaves.words[word]) { $0 & ($1?.words[word] ?? 0) }
            }
        }
        return unread
    }
}
