@_exported import SearchEngine
