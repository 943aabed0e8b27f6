@_exported import ViewLibrary
