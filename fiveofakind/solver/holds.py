"""The 462 holds, and how values and chances flow between them.

Order aside, five dice fall in 252 ways. Those rolls are the holds of five, and they are
numbered first. Every smaller hold is linked to the six that have one die more.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from fiveofakind.game.dice import DICE_COUNT, FACES, Dice
from fiveofakind.solver.arrays import Comparable, Floats, Ints, aligned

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
    """Every small hold with a one added, then with a two, and so on."""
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
        np.array([number_of((*hold, face)) for face in FACES for hold in small]),
        [np.array([less[n] for less in shrunk if n < len(less)]) for n in range(len(shrunk[0]))],
    )


_LINKS = [_link(large, small) for large, small in pairwise(_BY_SIZE)]


def holds_within(roll: int) -> tuple[int, ...]:
    """The distinct holds of up to four dice that a roll offers, largest first."""
    holds = {hold for size in range(DICE_COUNT) for hold in combinations(ROLLS[roll], size)}
    return tuple(sorted(HOLD_NUMBERS[hold] for hold in holds))


class Lattice:
    """A figure for every hold in each of a batch of states, worked on in place.

    Fresh memory for every step would cost more in page faults than the arithmetic does.
    """

    def __init__(self, width: int, dtype: DTypeLike) -> None:
        self.holds = aligned(len(HOLDS), width, dtype)
        self.rolls = self.holds[: len(ROLLS)]
        self._scratch = aligned(len(_LINKS[0].grown), width, dtype)

    def average(self) -> None:
        """Give each smaller hold the mean value of the rolls that it may lead to."""
        for link in _LINKS:
            small = self.holds[link.small]
            grown = self._take(link.grown)
            np.add.reduce(grown.reshape(len(FACES), *small.shape), out=small)
            small /= len(FACES)  # A rounded sixth would bias every total the same way.

    def maximise(self) -> None:
        """Give each roll the greatest value among the holds within it, itself included."""
        for link in reversed(_LINKS):
            for shrunk in link.shrunk:
                large = self.holds[link.first_large : link.first_large + len(shrunk)]
                np.maximum(large, self._take(shrunk), out=large)

    def spread(self) -> None:
        """Add the chance of each smaller hold to the rolls that it may lead to."""
        for link in reversed(_LINKS):
            self.holds[link.small] /= len(FACES)
            for shrunk in link.shrunk:
                large = self.holds[link.first_large : link.first_large + len(shrunk)]
                large += self._take(shrunk)

    def first_roll(self) -> Floats:
        """The mean value of the rolls, when all five dice are thrown."""
        # Summing only the small differences from one roll keeps float32 from drifting.
        above = np.subtract(self.rolls, self.rolls[0], out=self._scratch[: len(ROLLS)])
        values: Floats = self.rolls[0] + np.einsum("r,rs->s", _WAYS, above) / _WAYS.sum()
        return values

    def _take(self, places: Ints) -> Comparable:
        # In its default mode, take would write to a buffer of its own first.
        return self.holds.take(places, 0, self._scratch[: len(places)], "clip")
