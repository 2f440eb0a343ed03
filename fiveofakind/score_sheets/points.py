"""Points as they stand in a cell."""

import re
from functools import lru_cache

_STRUCK = re.compile(r"'?([-–—−]+|[/\\xX×✗])")
_NUMBER = re.compile(
    r"['+]?(\d{1,9}|\d[,. \xa0]\d{3}(?<!000))(?:[.,]0+)?"
    r"\s*(p|pts?|points?|pkt|punkte?|puntos?)?\.?",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def read_points(cell: str) -> int | None:
    """A row that is struck out has 0. None for whatever is no whole number."""
    if _STRUCK.fullmatch(cell):
        return 0
    number = _NUMBER.fullmatch(cell)
    return int(re.sub(r"\D", "", number[1])) if number else None
