"""The game in words, in the player's language."""
