"""The icon, portraits, sounds, translations, headings of score sheets, and licences."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """A real path, since Qt opens these files itself. They lie beside this one, even frozen."""
    return Path(__file__).parent.joinpath(*parts)
