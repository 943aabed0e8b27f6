extension Term {
    /// Fewer letters than this, after those of a folder, are the start of too many names.
    @inline(__always) static var shortestNameAfterFolder: Int { 3 }

    /// The best place where the term appears letter for letter: in the last part, else reaching into it, else before it.
    func literalMatch(inPath path: Name) -> TermMatch {
        let inLeaf = literalMatch(inIdentifier: path.leaf)
        if inLeaf.exists { return inLeaf.shifted(by: path.folderLength) }
        if hasSlash {
            let from = max(0, path.folderLength &- units.count &+ 1)
            for start in from..<path.folderLength where path.units.holds(units, at: start) {
                let isEdge = path.units.isWordEdge(start)
                var match = TermMatch(
                    .literal, cost: isEdge ? Cost.wordStart : Cost.insideWord, from: start, to: start &+ units.count,
                    in: path.units)
                match.shape = isEdge ? .prefix : .other
                match.markWholeStem(of: path.units, leafStart: path.folderLength)
                return match
            }
        }
        let parent = path.folderLength &- 1 &- units.count
        if parent >= 0, parent == 0 || path.units[parent &- 1].partsFolders, path.units.holds(units, at: parent) {
            return TermMatch(
                cost: Cost.inFolder, start: parent, end: parent &+ units.count, kind: .literal, shape: .wordsTogether,
                isWholeWord: true)
        }
        let match = literalMatch(in: path.folders)
        return match.exists ? match.inFolder(at: 0) : match
    }

    /// Tries the looser ways to match a path.
    ///
    /// - Parameter readsFolders: Whether any one folder may match.
    func improve(_ best: inout TermMatch, inPath path: Name, limit: Int, readsFolders: Bool) {
        var inLeaf = TermMatch.none
        improve(&inLeaf, inPart: path.leaf, limit: limit)
        if inLeaf.exists { best.keep(inLeaf.shifted(by: path.folderLength)) }
        if mayAbbreviate, min(limit, best.cost) >= Cost.afterFolder { best.keep(gluedMatch(in: path)) }
        guard readsFolders, min(limit, best.cost) > Cost.inFolder else { return }
        path.forEachFolder { folder, start in
            var match = TermMatch.none
            improve(&match, inPart: folder, limit: min(limit, best.cost) &- Cost.inFolder)
            if match.exists { best.keep(match.inFolder(at: start)) }
            return true
        }
    }

    /// The term as the starts of folders with the start of the name glued on: `srcsearch` for src/Search.swift.
    private func gluedMatch(in path: Name) -> TermMatch {
        var best = TermMatch.none
        guard units.count > Self.shortestNameAfterFolder else { return best }
        let (leaf, walk) = (path.leaf, IdentifierWalk(path.leaf))
        let first = walk.starts & (0 &- walk.starts)
        guard first != 0 else { return best }
        let offset = first.trailingZeroBitCount
        var cuts =
            units.window(at: 0, most: units.count &- Self.shortestNameAfterFolder &+ 1)
            .positions(of: leaf.units[offset]) & ~1
        while let cut = cuts.popLowestBit() {
            let (before, rest) = (units.window(at: 0, most: cut), units.rest(from: cut))
            let ends = walk.ends(of: rest, from: first) { walk.nextWords(after: $0) }
            guard ends != 0, !(before[cut &- 1].isDigit && rest[0].isDigit) else { continue }
            let folders = IdentifierWalk(window: path.folders.rest(from: max(0, path.folderLength &- 64)))
            let inOne = folders.ends(of: before, from: folders.starts) { _ in 0 }
            guard
                inOne != 0
                    || folders.ends(
                        of: before, from: folders.starts, jumps: { IdentifierWalk.after($0) & folders.starts }) != 0
            else { continue }
            let outerSlashes = folders.text.slashPositions & ~(1 &<< UInt64(folders.text.count &- 1))
            let distance = inOne == 0 ? 2 : inOne > outerSlashes ? 0 : 1
            var match = TermMatch(.scattered, cost: 0, from: 0, to: 64 &- ends.leadingZeroBitCount, in: leaf.units)
            match.markWholeStem(of: leaf.units, leafStart: 0)
            let ofWholeName = inOne != 0 && cut > 2 ? Cost.afterFolder : Cost.afterScrapsOfFolders
            match.cost = (match.shape == .exact ? ofWholeName : Cost.looseAbbreviation) &+ distance
            match.end &+= path.folderLength
            best.keep(match)
        }
        return best
    }
}

extension Form {
    /// Matches a form such as `a/s/search.sw`: shortened folders in their order, the name, and its extension.
    func match(asFileIn path: Name) -> TermMatch {
        let leaf = path.leaf
        var match = term.literalMatch(inIdentifier: leaf)
        if match.cost > Cost.wordStart, term.mayAbbreviate { match.keep(term.abbreviationMatch(inIdentifier: leaf)) }
        guard match.exists else { return .none }
        if !suffix.isEmpty {
            let ending = Term(literal: suffix).literalMatch(in: leaf.units.rest(from: match.end))
            guard ending.exists else { return .none }
            match.end &+= ending.end
            if match.end < leaf.units.count { match.cost &+= 1 }
        }
        var (end, passed) = (folders.count, false)
        path.forEachFolder { folder, _ in
            guard end > 0 else { return false }
            var start = end &- 1
            while start > 0, !folders[start &- 1].partsFolders { start &-= 1 }
            let walk = IdentifierWalk(window: folder.units.window(at: 0))
            let typed = folders.window(at: start, most: end &- 1 &- start)
            if walk.ends(of: typed, from: walk.starts | 1, jumps: IdentifierWalk.after) != 0 {
                end = start
            } else {
                passed = true
            }
            return true
        }
        guard end == 0 else { return .none }
        (match.start, match.end, match.kind) = (0, match.end &+ path.folderLength, .scattered)
        match.cost &+= passed ? 1 : 0
        return match
    }
}

extension TermMatch {
    @inline(__always)
    func shifted(by offset: Int) -> TermMatch {
        var match = self
        (match.start, match.end) = (start &+ offset, end &+ offset)
        return match
    }

    /// This match of a folder, as one of its path.
    @inline(__always)
    fileprivate func inFolder(at offset: Int) -> TermMatch {
        var match = shifted(by: offset)
        match.cost &+= Cost.inFolder &+ 1
        match.shape = isWholeWord ? .wordsTogether : .other
        return match
    }
}

extension Name {
    /// Whether the last parts are `typed`, with or without the extension. A space stands for any symbol.
    func ends(with typed: Units) -> Bool {
        func holds(upTo end: Int) -> Bool {
            let start = end &- typed.count
            guard start >= 0, start == 0 || units[start &- 1].partsFolders || typed[0].partsFolders else {
                return false
            }
            return typed.indices.allSatisfy {
                typed[$0] == units[start &+ $0] || (typed[$0] == Alphabet.space && units[start &+ $0].isSymbol)
            }
        }
        return holds(upTo: units.count) || holds(upTo: folderLength &+ leaf.units.stemLength)
    }
}
