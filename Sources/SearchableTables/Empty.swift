// The SearchableTables module.
