// SearchViewsTests.
