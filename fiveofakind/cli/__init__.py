"""The command line: no display, no Qt."""
