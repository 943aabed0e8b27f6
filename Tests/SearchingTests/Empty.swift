// SearchingTests.
