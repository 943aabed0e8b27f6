// TerminalIOTests.
