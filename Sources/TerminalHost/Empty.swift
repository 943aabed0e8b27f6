// The TerminalHost module.
