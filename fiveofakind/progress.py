"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called with the fraction done, from 0 to 1. It may raise to stop the work."""


def quietly(_fraction: float) -> None:
    """The progress report for callers who want none."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The report for the stage that fills this stretch of the whole."""
    return lambda fraction: progress(start + fraction * (end - start))
