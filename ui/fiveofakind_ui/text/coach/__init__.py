"""The coach's reasons, grades and habits in words."""
