// SearchModelTests.
