"""Runs before PyInstaller's hook loads Qt, which is too early for the game's launcher."""

import gc

gc.disable()  # Starting makes many objects and no garbage. The first paint ends this.
