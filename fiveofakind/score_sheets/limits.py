"""How large score sheets may be."""

from fiveofakind.reasons import Reason

MIB = 1 << 20
FILE_SIZE = 16 * MIB
UNPACKED_SIZE = 128 * MIB
LINES = 100_000
CELLS = 4_000_000
"""From A1 to the last line and column in use, in all tabs together."""
TEXT = 32_000_000
"""The characters in all cells. A workbook stores a repeated text once, so its size says little."""


class Unreadable(ValueError):
    """A file that is refused before its cells are read."""


def check_extent(lines: int, cells: int) -> None:
    if lines > LINES:
        raise Unreadable(Reason("it has more than the limit of 100,000 lines"))
    if cells > CELLS:
        raise Unreadable(Reason("it spans more than the limit of 4 million cells"))


def check_text(characters: int) -> None:
    if characters > TEXT:
        raise Unreadable(Reason("its cells hold more than the limit of 32 million characters"))
