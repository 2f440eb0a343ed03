"""The home screen, where games are started and continued."""
