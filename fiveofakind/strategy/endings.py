"""The ways in which a turn can end under a rule set, and which of them each roll allows."""

from typing import NamedTuple

import numpy as np

from fiveofakind.dice import DICE_COUNT, FACES, Dice, five_alike
from fiveofakind.rules import UPPER_ROWS, Row, RuleSet
from fiveofakind.strategy.arrays import Comparable, Flags, Ints
from fiveofakind.strategy.holds import ROLLS, number_of

_ALIKE = [(face,) * DICE_COUNT for face in FACES]
_ALIKE_ROLLS = np.array([number_of(dice) for dice in _ALIKE])


class Ending(NamedTuple):
    """Points written in a row. Five alike are told apart, as they may earn an extra bonus."""

    row: Row
    points: int
    five_alike: bool


class Endings:
    """Every ending, numbered: those on five alike last, and otherwise in card order."""

    def __init__(self, rules: RuleSet) -> None:
        def endings(dice: Dice, *, joker: bool = False) -> list[Ending]:
            paid = rules.points(dice, joker=joker)
            return [Ending(row, points, five_alike(dice)) for row, points in paid.items()]

        plain = [endings(dice) for dice in ROLLS]
        jokers = [endings(dice, joker=True) for dice in _ALIKE]
        self.all = sorted(
            {ending for roll in plain + jokers for ending in roll},
            key=lambda ending: (ending.five_alike, rules.rows.index(ending.row), ending.points),
        )
        self.numbers = {ending: number for number, ending in enumerate(self.all)}
        self.points: Ints = np.array([ending.points for ending in self.all])
        self.rows: Ints = np.array([rules.rows.index(ending.row) for ending in self.all])
        self.on_five_alike = slice(sum(not ending.five_alike for ending in self.all), None)

        self.by_row = self._numbered(plain)
        """[row, roll]: the ending, jokers aside."""
        as_joker = self._numbered(jokers)
        self._own_upper = as_joker.diagonal()
        self._any_lower = as_joker[len(UPPER_ROWS) :]

        # To a few rows most rolls look the same, so rows are first compared within groups.
        half = len(UPPER_ROWS) // 2
        self._groups = [
            np.unique(group, axis=1, return_inverse=True)
            for group in np.split(self.by_row, [half, len(UPPER_ROWS)])
        ]

    def _numbered(self, rolls: list[list[Ending]]) -> Ints:
        return np.array([[self.numbers[ending] for ending in roll] for roll in rolls]).T

    def best(self, worth: Comparable, joker: Flags) -> Comparable:
        """For each roll, the greatest worth among its legal endings.

        ``worth`` is negative for the endings in written rows, and for those alone. ``joker``
        says in which states five alike are a joker.
        """
        rolls, *others = (
            np.maximum.reduce(worth.take(kinds, 0)).take(kind_of_roll, 0)
            for kinds, kind_of_roll in self._groups
        )
        for other in others:
            np.maximum(rolls, other, out=rolls)
        if joker.any():
            own_upper = worth.take(self._own_upper, 0)
            any_lower = np.maximum.reduce(worth.take(self._any_lower, 0))
            forced = np.where(own_upper >= 0, own_upper, any_lower)
            free = rolls.take(_ALIKE_ROLLS, 0)
            rolls[_ALIKE_ROLLS] = np.where(joker & (forced >= 0), forced, free)
        return np.asarray(rolls)
