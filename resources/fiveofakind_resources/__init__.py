"""The icon, portraits, sounds and translations."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """A real path, since Qt opens these files itself."""
    from importlib.resources import files  # Too slow to import before the first window.

    return Path(str(files(__name__).joinpath(*parts)))
