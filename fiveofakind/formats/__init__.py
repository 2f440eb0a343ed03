"""The files that games and rules are exchanged in."""
