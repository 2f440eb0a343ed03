"""What is said of a finished game, and of the moves that decided it."""
