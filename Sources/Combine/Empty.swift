// The Combine module.
