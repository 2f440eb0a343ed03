"""The 462 holds, and how values and chances flow between them.

Order aside, five dice fall in 252 ways. Those rolls are the holds of five, and they are
numbered first. Every smaller hold is linked to the six that have one die more.
"""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from fiveofakind.dice import DICE_COUNT, FACES, Dice
from fiveofakind.strategy.arrays import Comparable, Floats, Ints

_BY_SIZE = [
    tuple(sorted(combinations_with_replacement(FACES, size), key=lambda hold: -len(set(hold))))
    for size in range(DICE_COUNT, -1, -1)
]
"""Within a size, the holds with the most different faces come first."""

ROLLS: tuple[Dice, ...] = _BY_SIZE[0]
HOLDS: tuple[Dice, ...] = sum(_BY_SIZE, ())
HOLD_NUMBERS = {hold: number for number, hold in enumerate(HOLDS)}
NO_HOLD = HOLD_NUMBERS[()]

_WAYS = np.array(
    [factorial(DICE_COUNT) // prod(map(factorial, Counter(roll).values())) for roll in ROLLS],
    np.float32,
)


class _Link(NamedTuple):
    """The holds of one size, and those with one die more."""

    small: slice
    first_large: int
    grown: Ints
    """[face, small hold]: the hold with that face added."""
    shrunk: list[Ints]
    """[n][large hold]: the hold less one die of its nth face. Holds with fewer faces end it."""


def number_of(dice: Dice) -> int:
    """The number of a roll or a hold, whatever order its dice lie in."""
    return HOLD_NUMBERS[tuple(sorted(dice))]


def _link(large: tuple[Dice, ...], small: tuple[Dice, ...]) -> _Link:
    shrunk = [sorted({number_of(h) for h in combinations(hold, len(hold) - 1)}) for hold in large]
    return _Link(
        slice(number_of(small[0]), number_of(small[-1]) + 1),
        number_of(large[0]),
        np.array([[number_of((*hold, face)) for hold in small] for face in FACES]),
        [np.array([less[n] for less in shrunk if n < len(less)]) for n in range(len(shrunk[0]))],
    )


_LINKS = [_link(large, small) for large, small in pairwise(_BY_SIZE)]


@cache
def holds_within(roll: int) -> tuple[int, ...]:
    """The distinct holds of up to four dice that a roll offers, largest first."""
    holds = {hold for size in range(DICE_COUNT) for hold in combinations(ROLLS[roll], size)}
    return tuple(sorted(HOLD_NUMBERS[hold] for hold in holds))


def average(rolls: Floats) -> Floats:
    """The value of each hold, given the value of each roll that it may lead to."""
    holds = np.empty((len(HOLDS), rolls.shape[1]), rolls.dtype)
    holds[: len(ROLLS)] = rolls
    for link in _LINKS:
        small = holds[link.small]
        np.add.reduce(holds.take(link.grown, 0), out=small)
        small /= len(FACES)  # A rounded sixth would bias every total the same way.
    return holds


def average_of_all(rolls: Floats) -> Floats:
    """The value of rolling all five dice."""
    # Summing only the small differences from one roll keeps float32 from drifting.
    above = np.einsum("r,rs->s", _WAYS, rolls - rolls[0]) / len(FACES) ** DICE_COUNT
    values: Floats = rolls[0] + above
    return values


def best(holds: Comparable) -> Comparable:
    """For each roll, the greatest value among the holds within it, itself included."""
    holds = holds.copy()
    for link in reversed(_LINKS):
        for shrunk in link.shrunk:
            large = holds[link.first_large : link.first_large + len(shrunk)]
            np.maximum(large, holds.take(shrunk, 0), out=large)
    return holds[: len(ROLLS)]


def spread(holds: Floats) -> Floats:
    """The chance of each roll, given the chance of each hold."""
    holds = holds.copy()
    for link in reversed(_LINKS):
        holds[link.small] /= len(FACES)
        for shrunk in link.shrunk:
            holds[link.first_large : link.first_large + len(shrunk)] += holds.take(shrunk, 0)
    return holds[: len(ROLLS)]
