"""The window of Five of a Kind. It holds no rule of the game."""
