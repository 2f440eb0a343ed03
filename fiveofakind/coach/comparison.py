"""Two choices side by side, as plain values that need no NumPy."""

from collections.abc import Mapping
from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.moves import Choice
from fiveofakind.game.scoring import Row

CLOSE = 1.0
"""A choice that costs no more than this is a close call."""


class RowOutlook(NamedTuple):
    """What this turn does with one row."""

    written: float
    """The chance that the turn ends in it, with a zero or with points."""
    points: float
    """Its share of the turn's expected points. Five of a Kind has the extra bonus's too."""
    made: float
    """The chance that the last dice would score in it."""


class Outlook(NamedTuple):
    """Where a choice leads, if the rest is played for points.

    ``expected`` = what is written + ``now`` + the upper bonus × ``bonus_chance`` + ``later``
    """

    choice: Choice
    expected: float
    now: float
    """The points that this turn is expected to write, an extra bonus included."""
    bonus_chance: float
    """The chance of ending with the upper bonus."""
    later: float
    """What the later turns are expected to write."""
    zero_chance: float
    """The chance that this turn writes a zero."""
    rows: Mapping[Row, RowOutlook]


class OpenRow(NamedTuple):
    worth: float
    """What a zero in it would take from the expected total, the upper bonus aside."""
    chance: float
    """Of scoring in it, in a turn that is played for nothing else."""


class Split(NamedTuple):
    """A lead in expected points, by where it comes from."""

    now: float
    bonus: float
    later: float


class ForTheWin(NamedTuple):
    """A choice that wins more often than the best one for points."""

    choice: Choice
    chance: float
    chance_for_points: float
    needed: int | None
    """The points that this turn needs to win, if it is the last of the game."""


class Comparison(NamedTuple):
    card: Card
    dice: Dice
    rolls_left: int
    best: Outlook
    rival: Outlook
    """The best again, if no other choice is legal."""
    open_rows: Mapping[Row, OpenRow]
    for_the_win: ForTheWin | None = None

    @property
    def forced(self) -> bool:
        return self.rival.choice == self.best.choice

    @property
    def cost(self) -> float:
        """The expected points that the rival gives up: exactly 0 if it is as good."""
        return self.best.expected - self.rival.expected

    @property
    def split(self) -> Split:
        """The cost, in parts that add up to it."""
        best, rival = self.best, self.rival
        bonus = self.card.rules.upper_bonus * (best.bonus_chance - rival.bonus_chance)
        return Split(best.now - rival.now, bonus, best.later - rival.later)
