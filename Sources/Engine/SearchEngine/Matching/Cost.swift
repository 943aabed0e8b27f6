/// How loosely a term matches. A record's costs add up, and the lowest total ranks first.
enum Cost {
    /// `fran` in San Francisco.
    @inline(__always) static var wordStart: Int { 0 }
    /// `sanfr` or `sf` for San Francisco, which comes before the `sf` inside Mansfield.
    @inline(__always) static var abbreviationOfEveryWord: Int { 1 }
    /// `cisco` in San Francisco.
    @inline(__always) static var insideWord: Int { 2 }
    /// `sanfr` for South San Francisco.
    @inline(__always) static var abbreviation: Int { 3 }

    /// `a/s/search` for app/src/Search.swift.
    @inline(__always) static var shortenedFolders: Int { 1 }
    /// `oel` for Öl, `e-mail` for email, or a long number with other separators.
    @inline(__always) static var otherSpelling: Int { 4 }
    /// `beijing` or `beij` for 北京, and `moskva` for Москва.
    @inline(__always) static var sounded: Int { 4 }
    /// `bj` for 北京.
    @inline(__always) static var everyInitial: Int { 5 }
    /// `jing` for 北京.
    @inline(__always) static var soundedInside: Int { 6 }
    /// `bjing` for 北京.
    @inline(__always) static var someInitials: Int { 7 }
    /// `москва` for Moskva.
    @inline(__always) static var romanised: Int { 8 }
    /// The name of a path's innermost folder. Any other match in a folder costs one more than this and its own cost.
    @inline(__always) static var inFolder: Int { 8 }
    /// `searchlist` or `srchrsltlst` for SearchResultList.
    @inline(__always) static var skipping: Int { 10 }
    /// `srcsearch` for src/Search.swift. A folder further out costs one more.
    @inline(__always) static var afterFolder: Int { 2 }
    /// `assearch` for app/src/Search.swift.
    @inline(__always) static var afterScrapsOfFolders: Int { 12 }
    /// `batteries` for battery, or a synonym.
    @inline(__always) static var otherWord: Int { 16 }

    /// The step between kinds of typo. It is large so that no usual number of the costs above adds up to a typo.
    @inline(__always) private static var step: Int { 64 }
    /// Two letters swapped, one left out or one doubled. Every letter typed is right, so these say the most.
    @inline(__always) static var slip: Int { 4 * step }
    /// `seperate` is nearer to separate than `sepxrate` is.
    @inline(__always) static var wrongVowel: Int { 5 * step }
    /// A wrong or extra letter. It costs less than two slips, even at the start of a word.
    @inline(__always) static var wrongLetter: Int { 6 * step }
    /// People seldom get the first letter wrong: `bondon` is nearer to Bandon than to London.
    @inline(__always) static var atFirstLetter: Int { step }
    /// A misspelt word is more likely whole than the start of a longer one.
    @inline(__always) static var unfinished: Int { 3 * step }
    /// A misspelt query is more likely a whole name than a part of a longer one.
    @inline(__always) static var partOfField: Int { 2 * step }

    /// `riojan` for Rio de Janeiro. Many texts fit one by chance, so a whole name with one typo comes first.
    @inline(__always) static var looseAbbreviation: Int { 6 * step }
    /// `baking` for bake. A word with one typo comes first.
    @inline(__always) static var otherTense: Int { 7 * step }
    /// `srchidx` for SearchIndex: the last resort.
    @inline(__always) static var contraction: Int { 24 * step }

    @inline(__always) static var noMatch: Int { 1 << 30 }
}

/// How a match sits in its field, best first.
enum Shape: UInt8, BitwiseCopyable {
    /// The field is the query.
    case exact
    /// The field has the query's words and no others, in another order or with other punctuation.
    case sameWords
    /// The field starts with the query.
    case prefix
    /// The query appears as whole words, side by side.
    case wordsTogether
    /// The query appears from the start of a word.
    case startsTogether
    /// Every term is a whole word.
    case words
    case other
}
