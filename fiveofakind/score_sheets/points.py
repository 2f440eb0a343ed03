"""Points as they stand in a cell."""

import re
from functools import lru_cache

from fiveofakind.score_sheets.vocabulary import is_word_for

_STRUCK = re.compile(r"'?([-–—−]+|[/\\xX×✗])")
_NUMBER = re.compile(r"['+]?(\d{1,9}|\d[,. \xa0]\d{3}(?<!000))(?:[.,]0+)?\s*([^\W\d]*)\.?[ ⚀-⚅]*")


@lru_cache(maxsize=4096)
def read_points(cell: str) -> int | None:
    """A row that is struck out has 0. None for whatever is no whole number."""
    if _STRUCK.fullmatch(cell):
        return 0
    number = _NUMBER.fullmatch(cell)
    if not number or (number[2] and not is_word_for("points", number[2])):
        return None
    return int(re.sub(r"\D", "", number[1]))


@lru_cache(maxsize=64)
def read_ticks(cell: str) -> int | None:
    """How many ticks a cell has, as marks or as a spreadsheet's checkbox. None for other text."""
    if not cell.strip("✓✔☑ "):
        return len(cell.replace(" ", ""))
    return 1 if is_word_for("ticked", cell) else 0 if is_word_for("unticked", cell) else None


@lru_cache(maxsize=4096)
def is_word(cell: str) -> bool:
    return bool(cell) and not cell.isdigit() and read_points(cell) is None
