"""The best way through one turn, given what each of its endings is worth."""

from typing import NamedTuple

import numpy as np

from fiveofakind.card import Card
from fiveofakind.dice import ROLLS_PER_TURN, Dice, five_alike
from fiveofakind.game import Choice, Keep, Score
from fiveofakind.strategy import holds
from fiveofakind.strategy.arrays import Floats, Ints
from fiveofakind.strategy.endings import Ending
from fiveofakind.strategy.holds import HOLDS, NO_HOLD, ROLLS
from fiveofakind.strategy.states import States

_KEEPS = [Keep(faces) for faces in HOLDS]
_LAST_PLACE = (1 << len(HOLDS).bit_length()) - 1


class Prospects(NamedTuple):
    """How a turn ends if the plan is followed."""

    rolls: Floats
    """[roll, state]: the chance that these dice are scored."""
    endings: Floats
    """[ending, state]: the chance of this ending."""


class Plan:
    """The value of every hold and ending, for one turn from each of a batch of states.

    Worth may be points, a computer's taste or a chance of winning. Of equal moves the plan takes
    the first: rows in card order, then holds from the largest.
    """

    def __init__(self, space: States, states: Ints, worth: Floats) -> None:
        self._endings = space.endings
        self._joker = space.joker(states)
        self._worth = worth
        scored = self._endings.best(worth, self._joker)
        self._holds = {1: holds.average(scored)}
        """By the rolls left. A hold of all five stands for scoring at once."""
        for rolls_left in range(2, ROLLS_PER_TURN):
            values = holds.average(holds.best(self._holds[rolls_left - 1]))
            values[: len(ROLLS)] = scored
            self._holds[rolls_left] = values

    def start_values(self) -> Floats:
        """Each state's value before the first roll."""
        return holds.average_of_all(holds.best(self._holds[ROLLS_PER_TURN - 1]))

    def options(
        self, card: Card, dice: Dice, rolls_left: int, column: int = 0
    ) -> dict[Choice, float]:
        """Every distinct legal choice and its value. ``column`` is the card's in the batch."""
        alike, numbers = five_alike(dice), self._endings.numbers
        options: dict[Choice, float] = {
            Score(row): self._worth.item(numbers[Ending(row, points, alike)], column)
            for row, points in card.legal_rows(dice).items()
        }
        if rolls_left:
            values = self._holds[rolls_left]
            for hold in holds.holds_within(holds.number_of(dice)):
                options[_KEEPS[hold]] = values.item(hold, column)
        return options

    def prospects(self, hold: int = NO_HOLD, rolls_left: int = ROLLS_PER_TURN) -> Prospects:
        """How the turn ends after this hold: by default, from its start."""
        held: Floats = np.zeros((len(HOLDS), self._worth.shape[1]))
        held[hold] = 1
        for left in range(rolls_left - 1, 0, -1):
            stopped = held[: len(ROLLS)].copy()
            held[: len(ROLLS)] = 0
            chosen = _places(holds.best(_with_places(self._holds[left])))
            held = _gather(holds.spread(held), chosen, len(HOLDS))
            held[: len(ROLLS)] += stopped
        rolls = holds.spread(held)
        chosen = _places(self._endings.best(_with_places(self._worth), self._joker))
        return Prospects(rolls, _gather(rolls, chosen, len(self._worth)))


def _with_places(values: Floats) -> Ints:
    """Integers that compare as these float32 values do, with their place in the lowest bits."""
    ranks = values.view(np.int32).astype(np.int64)
    ranks <<= _LAST_PLACE.bit_length()
    ranks |= _LAST_PLACE - np.arange(len(values))[:, None]
    return ranks


def _places(ranks: Ints) -> Ints:
    return ~ranks & _LAST_PLACE


def _gather(chances: Floats, places: Ints, count: int) -> Floats:
    """Add up each state's chances by the place they go to."""
    width = chances.shape[1]
    cells = places * width + np.arange(width)
    totals = np.bincount(cells.ravel(), chances.ravel(), count * width)
    return np.asarray(totals, float).reshape(count, width)
