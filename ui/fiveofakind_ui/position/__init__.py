"""One input that turns keys and clicks into a choice, and one view of a position."""
