extension String {
    /// Whether this is a word, such as "the", that a search of documents passes over.
    package var isCommonEnglishWord: Bool { FoldedText.with(self, CommonWords.kind) == .english }
}
