"""What the commands print."""

import sys
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from fiveofakind.progress import Progress, quietly

QUIET_SECONDS = 0.2
"""Work that ends sooner shows no progress."""


class CommandResult(NamedTuple):
    """A command's result, for ``--json`` and for reading."""

    data: dict[str, object]
    text: str
    notes: Sequence[str] = ()
    """Lines for stderr, which follow the result."""


def table(lines: Sequence[Sequence[object]], left: int = 1) -> str:
    """Columns of text, the first ``left`` of them ranged left. None shows as a dash."""
    cells = [["-" if cell is None else printable(str(cell)) for cell in line] for line in lines]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]

    def pad(column: int, cell: str) -> str:
        spaces = " " * (widths[column] - _width(cell))
        return cell + spaces if column < left else spaces + cell

    return "\n".join("  ".join(pad(*cell) for cell in enumerate(line)).rstrip() for line in cells)


def printable(text: str) -> str:
    """Users' text must not steer the terminal."""
    return "".join(" " if unicodedata.category(c) == "Cc" else c for c in text)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    letters = (c for c in text if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in letters)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


@contextmanager
def progress_line(label: str) -> Iterator[Progress]:
    """A percentage on stderr while work is long, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield quietly
        return
    due, shown = time.monotonic() + QUIET_SECONDS, False

    def show(fraction: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due, shown = time.monotonic() + 0.1, True
            print(f"\r{label} {fraction:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * (len(label) + 5)}\r", end="", file=sys.stderr, flush=True)
