"""The two tables: each is a view of the same game."""
