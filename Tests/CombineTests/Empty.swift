// CombineTests.
