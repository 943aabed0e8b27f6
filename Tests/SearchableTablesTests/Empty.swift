// SearchableTablesTests.
