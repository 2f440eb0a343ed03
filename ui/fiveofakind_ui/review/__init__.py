"""Looking back at one game: its replay, and the coach's review."""
