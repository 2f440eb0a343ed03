"""Why a computer gave up points. Plain values, which the window can use without NumPy."""

from enum import Enum, auto
from typing import NamedTuple


class Motive(Enum):
    ONLY_FIVE_ALIKE = auto()
    """Without five alike he cannot reach even what a rival has already."""
    BEHIND = auto()
    """He is likelier to lose than to win."""
    AHEAD = auto()
    CERTAIN_WIN = auto()


class Sacrifice(NamedTuple):
    motive: Motive
    chance: float
    """Of winning, after the move."""
    chance_for_points: float
    """The same after the move that is best for points."""
