"""Progress through a job that has several stages."""

from fiveofakind.progress import Progress


def part(progress: Progress, start: float, end: float) -> Progress:
    """The report for the stage that fills this stretch of the whole."""
    return lambda fraction: progress(start + fraction * (end - start))
