"""Charts that the mouse and the keyboard can read."""
