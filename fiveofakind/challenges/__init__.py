"""Today's game and other challenges: who plays them, the days played, and the line to share."""
