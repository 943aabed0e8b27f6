// SearchOpenSearchTests.
