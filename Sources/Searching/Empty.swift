// The Searching module.
