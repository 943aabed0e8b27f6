// The ViewLibrary module.
