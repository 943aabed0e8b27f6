// The SearchOpenSearch module.
