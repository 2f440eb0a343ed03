"""Hints and the tutor."""
