"""Practice: a few problems a day, at a table of their own."""
