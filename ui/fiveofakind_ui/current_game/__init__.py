"""Which game is on the table: starting, restarting, continuing and abandoning."""
