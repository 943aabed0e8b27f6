// The TerminalIO module.
