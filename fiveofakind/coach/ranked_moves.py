"""Every move of a position, best first, as plain values that need no NumPy."""

from collections.abc import Mapping
from typing import NamedTuple

from fiveofakind.coach.problem import Problem
from fiveofakind.game.moves import Choice
from fiveofakind.game.scoring import Row

_MOST_LISTED = 5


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
    points: Mapping[Row, float]
    """Each row's share of ``now``. Five of a Kind has the extra bonus's too."""
    odds: Mapping[Row, float]
    """For a hold: how often each open lower row but Chance is made, if it alone is gone for."""


class OpenRow(NamedTuple):
    worth: float
    """What a zero in it would take from the expected total, the upper bonus aside."""
    chance: float
    """Of making it, in a turn that is played for nothing else."""
    average: float
    """What such a turn writes there."""


class RankedMoves(NamedTuple):
    problem: Problem
    moves: Mapping[Choice, Outlook]
    """Best for points first."""
    natural: tuple[Choice, ...]
    """Those that a person would consider, the most tempting first."""
    open_rows: Mapping[Row, OpenRow]
    advised: Choice
    """The best for points, unless another wins notably more often."""
    best_few: tuple[Choice, ...] = ()
    """The best, without holds that go for nothing."""
    wins: Mapping[Choice, float] | None = None
    """The chance of winning after each, if ``advised`` is not the best for points."""

    @property
    def best(self) -> Outlook:
        return next(iter(self.moves.values()))

    def cost(self, choice: Choice) -> float:
        """The expected points that a choice gives up: exactly 0 if it is as good as the best."""
        return self.best.expected - self.moves[choice].expected

    def listed(self, also: Choice | None = None) -> list[Choice]:
        """The advised move, and then the best few and the natural ones, in order of value."""
        first = [self.advised, self.best.choice, *self.natural[:2]]
        wanted = dict.fromkeys([*first, *self.best_few, *self.natural])
        chosen = {*list(wanted)[:_MOST_LISTED], also}
        return [self.advised, *(c for c in self.moves if c in chosen and c != self.advised)]
