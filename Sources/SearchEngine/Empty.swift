// The SearchEngine module.
