"""The theme, and the pieces that screens share."""
