"""The best way through one turn, given what each of its endings is worth."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice, five_alike
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.scoring import Row
from fiveofakind.solver.arrays import Floats, Ints
from fiveofakind.solver.holds import HOLDS, NO_HOLD, ROLLS, Lattice, holds_within, number_of
from fiveofakind.solver.options import SAME_POINTS
from fiveofakind.solver.states import States

_KEEPS = [Keep(faces) for faces in HOLDS]
_SCORES = {row: Score(row) for row in Row}
_LAST_PLACE = (1 << len(HOLDS).bit_length()) - 1

Shortlist = tuple[Sequence[Choice], list[float]]
"""Choices and their values. Unlike a mapping, this spares a simulation from hashing them."""


class Prospects(NamedTuple):
    """How a turn ends if the plan is followed."""

    rolls: Floats
    """[roll, state]: the chance that these dice are scored."""
    endings: Floats
    """[ending, state]: the chance of this ending."""


class Plan:
    """The value of every hold and ending, for one turn from each of a batch of states.

    Worth may be points or a chance of winning. Of equal moves the plan takes
    the first: rows in card order, then holds from the largest.
    """

    def __init__(self, space: States, states: Ints, worth: Floats) -> None:
        self._endings, self._rolls = space.endings, space.rules.rolls
        self._joker = space.joker(states)
        self._worth = worth
        lattice = Lattice(len(states), worth.dtype)
        self._endings.best(worth, self._joker, lattice.rolls)
        lattice.average()
        self._holds = {1: lattice.holds.copy()}
        """By the rolls left. A hold of all five stands for scoring at once."""
        for rolls_left in range(2, self._rolls):
            lattice.maximise()
            lattice.average()
            lattice.rolls[:] = self._holds[1][: len(ROLLS)]
            self._holds[rolls_left] = lattice.holds.copy()

    def before_rolling(self) -> Floats:
        """Each state's value at the start of the turn."""
        lattice = Lattice(self._worth.shape[1], self._worth.dtype)
        lattice.holds[:] = self._holds[self._rolls - 1]
        lattice.maximise()
        return lattice.first_roll()

    def options(
        self, card: Card, dice: Dice, rolls_left: int, column: int = 0
    ) -> dict[Choice, float]:
        """Every distinct legal choice and its value. ``column`` is the card's in the batch."""
        options: dict[Choice, float] = dict(zip(*self._scores(card, dice, column), strict=True))
        if rolls_left:
            options.update(zip(*self._keeps(number_of(dice), rolls_left, column), strict=True))
        return options

    def row_values(self, card: Card, dice: Dice, column: int = 0) -> dict[Row, float]:
        """The values of ``options`` that write a row, by plain keys, which are quicker."""
        scores, values = self._scores(card, dice, column)
        return {score.row: value for score, value in zip(scores, values, strict=True)}

    def hold_values(self, dice: Dice, rolls_left: int, column: int = 0) -> dict[Dice, float]:
        """The same for the holds, by their faces."""
        keeps, values = self._keeps(number_of(dice), rolls_left, column)
        return {keep.faces: value for keep, value in zip(keeps, values, strict=True)}

    def shortlist(self, card: Card, dice: Dice, rolls_left: int, column: int = 0) -> Shortlist:
        """The holds if one of them beats every row, and otherwise the rows."""
        if rolls_left:
            roll = number_of(dice)
            keeps, values = self._keeps(roll, rolls_left, column)
            if max(values) - self._holds[rolls_left].item(roll, column) > SAME_POINTS:
                return keeps, values
        return self._scores(card, dice, column)

    def _scores(self, card: Card, dice: Dice, column: int) -> tuple[list[Score], list[float]]:
        legal, alike, numbers = card.legal_rows(dice), five_alike(dice), self._endings.numbers
        worth = self._worth[:, column].item
        values = [worth(numbers[row, points, alike]) for row, points in legal.items()]
        return [_SCORES[row] for row in legal], values

    def _keeps(self, roll: int, rolls_left: int, column: int) -> tuple[list[Keep], list[float]]:
        keeps, holds = _keeps_within(roll)
        return keeps, self._holds[rolls_left][:, column][holds].tolist()

    def prospects(self, hold: int = NO_HOLD, rolls_left: int | None = None) -> Prospects:
        """How the turn ends after this hold: by default, from its start."""
        width = self._worth.shape[1]
        chances, ranks = Lattice(width, np.float64), Lattice(width, np.int64)
        chances.holds[:] = 0
        chances.holds[hold] = 1
        stopped = np.zeros_like(chances.rolls)
        for left in range((rolls_left or self._rolls) - 1, 0, -1):
            chances.spread()
            _rank(self._holds[left], ranks.holds)
            ranks.maximise()
            chances.holds[:] = _gather(chances.rolls, ranks.rolls, len(HOLDS))
            stopped += chances.rolls
            chances.rolls[:] = 0
        chances.spread()
        scored = stopped + chances.rolls
        ending_ranks = np.empty(self._worth.shape, np.int64)
        _rank(self._worth, ending_ranks)
        self._endings.best(ending_ranks, self._joker, ranks.rolls)
        return Prospects(scored, _gather(scored, ranks.rolls, len(self._worth)))


@cache
def _keeps_within(roll: int) -> tuple[list[Keep], Ints]:
    holds = holds_within(roll)
    return [_KEEPS[hold] for hold in holds], np.array(holds)


def _rank(values: Floats, ranks: Ints) -> None:
    """Write integers that compare as these float32 values do, and end in their own place.

    The greatest of them then also tells where it came from.
    """
    ranks[:] = values.view(np.int32)
    ranks <<= _LAST_PLACE.bit_length()
    ranks |= _LAST_PLACE - np.arange(len(values))[:, None]


def _gather(chances: Floats, ranks: Ints, count: int) -> Floats:
    """Add up each state's chances by the place that their ranks name."""
    width = chances.shape[1]
    cells = ~ranks
    cells &= _LAST_PLACE
    cells *= width
    cells += np.arange(width)
    totals = np.bincount(cells.ravel(), chances.ravel(), count * width)
    return np.asarray(totals, float).reshape(count, width)
