"""What the record and the coach have to say of the game on the table."""
