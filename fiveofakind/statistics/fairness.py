"""Are the dice fair? A chi-square test of the faces that were really thrown."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from fiveofakind.statistics.summary import CardSummary

FEWEST_DICE = 30
"""The test needs about five throws of each face to mean anything."""


class FaceCounts(NamedTuple):
    counts: tuple[int, ...]
    """How often each face came up, ones first."""

    @classmethod
    def of(cls, cards: Iterable[CardSummary]) -> "FaceCounts":
        return cls(tuple(map(sum, zip((0,) * 6, *(card.faces for card in cards), strict=True))))

    @property
    def thrown(self) -> int:
        return sum(self.counts)

    @property
    def chi_square(self) -> float:
        fair = self.thrown / 6
        return sum((count - fair) ** 2 / fair for count in self.counts) if fair else 0.0

    @property
    def p_value(self) -> float | None:
        """How often fair dice come out at least this uneven, or None with too few to tell."""
        if self.thrown < FEWEST_DICE:
            return None
        x = self.chi_square
        # The chi-square tail has this closed form at five degrees of freedom.
        series = math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
        return math.erfc(math.sqrt(x / 2)) + series
