"""The score pad, for seats with real dice."""
