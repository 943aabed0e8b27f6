// The SearchableCLI module.
