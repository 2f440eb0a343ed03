"""The 1990 table."""
