// SearchEngineTests.
