"""Figures derived from games."""
