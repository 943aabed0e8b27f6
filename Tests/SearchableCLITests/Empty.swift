// SearchableCLITests.
