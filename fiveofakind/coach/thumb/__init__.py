"""Rules of thumb for people to play by, with a par for each row."""
