/// The folders of a segment's paths. Neighbouring paths share them, so each different name is matched once.
final class FolderColumn {
    /// Records side by side with the same folders in one field.
    struct Run: BitwiseCopyable {
        var first: UInt32
        var end: UInt32
        /// Where its codes end. They start where those of the run before it end.
        var codesEnd: UInt32
    }

    private let names: FoldedText
    private let signatures: Signatures
    private let runs: Storage<Run>
    private let codes: Storage<UInt32>

    /// Returns `nil` if no field is a path.
    init?(_ text: Fields, records: Int, width: Int) {
        guard (0..<records * width).contains(where: { text.name($0).isPath }) else { return nil }
        var table = TextTable(expecting: 256)
        var runs = Storage<Run>()
        var codes = Storage<UInt32>()
        for field in 0..<width {
            var last: Name?
            for record in 0..<records {
                let path = text.name(record * width + field)
                defer { last = path }
                guard path.isPath else { continue }
                if let last, last.traits == path.traits, last.folders == path.folders {
                    runs[runs.count - 1].end += 1
                    continue
                }
                path.forEachFolder { folder, _ in
                    codes.append(UInt32(table.code(for: folder.units, traits: folder.traits)))
                    return true
                }
                runs.append(Run(first: UInt32(record), end: UInt32(record + 1), codesEnd: UInt32(codes.count)))
            }
        }
        runs.shrinkToFit()
        codes.shrinkToFit()
        let names = table.finish()
        signatures = Signatures(names.all, records: names.count, width: 1)
        self.names = names
        self.runs = runs
        self.codes = codes
    }

    /// Exactly the records that have a folder which the term matches, or `nil` if there are none.
    func records(matching term: Term, sieve: TermSieve, capacity: Int) -> BitSet? {
        var matching = BitSet(all: names.count)
        sieve.narrow(&matching, by: signatures)
        matching.forEachMember { if !term.match(in: names.all.name($0)).exists { matching.remove($0) } }
        guard !matching.isEmpty else { return nil }
        var (records, code) = (BitSet(capacity: capacity), 0)
        for index in 0..<runs.count {
            let run = runs[index]
            while code < Int(run.codesEnd), !matching.contains(Int(codes[code])) { code &+= 1 }
            if code < Int(run.codesEnd) { records.insert(contentsOf: Int(run.first)..<Int(run.end)) }
            code = Int(run.codesEnd)
        }
        return records
    }
}
