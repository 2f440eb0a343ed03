"""The ways in which a turn can end under a rule set, and which of them each roll allows."""

from typing import NamedTuple

import numpy as np

from fiveofakind.game.dice import DICE_COUNT, FACES, Dice, five_alike
from fiveofakind.game.rules import Joker, RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.solver.arrays import Comparable, Flags, Ints
from fiveofakind.solver.holds import ROLLS, number_of

_ALIKE = [(face,) * DICE_COUNT for face in FACES]
_ALIKE_ROLLS = np.array([number_of(dice) for dice in _ALIKE])


class Ending(NamedTuple):
    """Points written in a row. Five alike are told apart, as they may earn an extra bonus."""

    row: Row
    points: int
    five_alike: bool


class _Group(NamedTuple):
    """Some rows. To a few rows most rolls look the same, which saves comparing them all."""

    endings: Ints
    """[row, kind of roll]"""
    kinds: Ints
    """The kind of each roll."""

    @classmethod
    def of(cls, by_row: Ints) -> "_Group":
        endings, kinds = np.unique(by_row, axis=1, return_inverse=True)
        return cls(np.ascontiguousarray(endings), kinds)


class _LowerRows:
    """Most rolls score in few of them, and a zero is never better than points in the same row.

    So the best zero is found once for all rolls, and each kind of roll adds only its other endings.
    """

    def __init__(self, by_row: Ints, is_zero: Flags) -> None:
        self._zeros = np.unique(by_row[is_zero[by_row]])
        lists = [tuple(endings[~is_zero[endings]].tolist()) for endings in by_row.T]
        # Five alike have endings of their own, so they come first and take no plain zero.
        alike = [lists[roll] for roll in _ALIKE_ROLLS]
        kinds = list(dict.fromkeys(alike + sorted(lists, key=len, reverse=True)))
        self._others = slice(len(set(alike)), None)
        self._count = len(kinds)
        self.kinds = np.array([kinds.index(endings) for endings in lists])
        self._nth = [np.array([k[n] for k in kinds if n < len(k)]) for n in range(len(by_row))]
        """[n][kind of roll]: its nth ending. The kinds with fewer endings end it."""

    def greatest(self, worth: Comparable) -> Comparable:
        """[kind of roll, state]"""
        greatest = np.empty((self._count, worth.shape[1]), worth.dtype)
        greatest[: self._others.start] = -1
        greatest[self._others] = worth.take(self._zeros, 0).max(axis=0, initial=-1)
        for endings in self._nth:
            some = greatest[: len(endings)]
            np.maximum(some, worth.take(endings, 0), out=some)
        return greatest


class Endings:
    """Every ending, numbered: those on five alike last, and otherwise in card order."""

    def __init__(self, rules: RuleSet) -> None:
        def endings(dice: Dice, *, joker: bool = False) -> list[Ending]:
            paid = rules.points(dice, joker=joker)
            return [Ending(row, points, five_alike(dice)) for row, points in paid.items()]

        plain = [endings(dice) for dice in ROLLS]
        jokers = [endings(dice, joker=rules.joker is not Joker.NONE) for dice in _ALIKE]
        self.all = sorted(
            {ending for roll in plain + jokers for ending in roll},
            key=lambda ending: (ending.five_alike, rules.rows.index(ending.row), ending.points),
        )
        self.numbers: dict[tuple[Row, int, bool], int] = {e: n for n, e in enumerate(self.all)}
        self.points: Ints = np.array([ending.points for ending in self.all])
        self.rows: Ints = np.array([rules.rows.index(ending.row) for ending in self.all])
        self.on_five_alike = slice(sum(not ending.five_alike for ending in self.all), None)

        self.by_row = self._numbered(plain)
        """[row, roll]: the ending, jokers aside."""
        self._free_joker = rules.joker is Joker.FREE
        self._any_row = as_joker = self._numbered(jokers)
        self._own_upper = as_joker.diagonal()
        self._any_lower = as_joker[len(UPPER_ROWS) :]

        *upper, lower = np.split(self.by_row, [len(UPPER_ROWS) // 2, len(UPPER_ROWS)])
        self._upper = [_Group.of(rows) for rows in upper]
        is_zero = np.array([not (ending.points or ending.five_alike) for ending in self.all])
        self._lower = _LowerRows(lower, is_zero)

    def _numbered(self, rolls: list[list[Ending]]) -> Ints:
        return np.array([[self.numbers[ending] for ending in roll] for roll in rolls]).T

    def best(self, worth: Comparable, joker: Flags, rolls: Comparable) -> None:
        """Give each of the ``rolls`` the greatest worth among its legal endings.

        ``worth`` is negative for the endings in written rows, and for those alone. ``joker``
        says in which states five alike are a joker.
        """
        self._lower.greatest(worth).take(self._lower.kinds, 0, rolls, "clip")
        for group in self._upper:
            np.maximum(rolls, _greatest(worth, group.endings).take(group.kinds, 0), out=rolls)
        if joker.any():
            as_joker = self._best_as_joker(worth)
            plain = rolls.take(_ALIKE_ROLLS, 0)
            rolls[_ALIKE_ROLLS] = np.where(joker & (as_joker >= 0), as_joker, plain)

    def _best_as_joker(self, worth: Comparable) -> Comparable:
        """[face, state]: negative where five alike are written as any other dice would be."""
        own_upper = worth.take(self._own_upper, 0)
        if self._free_joker:
            return np.where(own_upper >= 0, -1, _greatest(worth, self._any_row))
        return np.where(own_upper >= 0, own_upper, _greatest(worth, self._any_lower))


def _greatest(worth: Comparable, endings: Ints) -> Comparable:
    """The greatest worth in each column of endings."""
    greatest: Comparable = worth.take(endings[0], 0)
    for row in endings[1:]:
        np.maximum(greatest, worth.take(row, 0), out=greatest)
    return greatest
