"""Advice on a position, and the review of games."""
