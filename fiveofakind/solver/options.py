"""Choices side by side: which is best, and what another gives up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fiveofakind.game.moves import Choice

SAME_POINTS = 1e-4
"""Expected points closer than this differ by the table's rounding alone."""


class Option(NamedTuple):
    choice: Choice
    expected: float
    """The expected final total."""


def ranked(values: Mapping[Choice, float], total: int) -> list[Option]:
    """The choices, best first. Equally good ones get the very same figure and keep their order."""
    levels: dict[Choice, float] = {}
    level = float("inf")
    for choice in sorted(values, key=values.__getitem__, reverse=True):
        if level - values[choice] > SAME_POINTS:
            level = values[choice]
        levels[choice] = level
    order = sorted(values, key=levels.__getitem__, reverse=True)
    return [Option(choice, total + levels[choice]) for choice in order]


def first_best(values: Sequence[float]) -> int:
    """The place of the first of the best: rounding must not prefer a roll that gains nothing."""
    enough = max(values) - SAME_POINTS
    return next(place for place, value in enumerate(values) if value >= enough)


def compared(values: Mapping[Choice, float], played: Choice) -> tuple[Choice, float]:
    """The best choice and the points lost against it: the played one and 0, if it is as good."""
    lost = max(values.values()) - values[played]
    if lost <= SAME_POINTS:
        return played, 0.0
    return list(values)[first_best(list(values.values()))], lost
