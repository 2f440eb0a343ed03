"""A game being played: input, the computers' turns, and the two tables that show it."""
