// The SearchableTesting module.
