"""What a player can do, and a turn as it is remembered."""

from dataclasses import dataclass
from typing import NamedTuple

from fiveofakind.game.dice import Dice
from fiveofakind.game.scoring import Row


@dataclass(frozen=True, slots=True)
class Roll:
    """The five faces on the table after a roll, the held ones among them."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Hold:
    """Hold the dice at these positions, counted from 0, and let the others go."""

    positions: frozenset[int]


@dataclass(frozen=True, slots=True)
class Score:
    row: Row


@dataclass(frozen=True, slots=True)
class PaperScore:
    """A whole turn with real dice, of which only the points are known."""

    row: Row
    points: int
    extra: bool = False
    """Whether the turn claims the extra bonus."""


@dataclass(frozen=True, slots=True)
class Keep:
    """The choice to keep these faces, sorted, and roll the rest."""

    faces: Dice


Move = Roll | Hold | Score | PaperScore
Choice = Keep | Score
"""What a player decides after a roll."""


class Turn(NamedTuple):
    rolls: tuple[Dice, ...] = ()
    holds: tuple[Dice, ...] = ()
    """The faces, sorted, that were kept between each roll and the next."""
    row: Row | None = None
    paper: PaperScore | None = None
    """In place of the rolls."""

    @classmethod
    def on_paper(cls, score: PaperScore) -> "Turn":
        return cls(row=score.row, paper=score)
