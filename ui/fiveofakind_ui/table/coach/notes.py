"""What the coach may have to say at the table."""

from typing import NamedTuple

from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.moves import Choice


class Working(NamedTuple):
    """The tables of these rules are being solved."""

    done: float


class Advice(NamedTuple):
    ranked: RankedMoves
    against: Choice | None
    """What the player chose, has picked or holds."""
    ends_grading: bool
    """Whether this is the hint that made the card assisted."""


class Objection(NamedTuple):
    """The tutor has held a move back."""

    ranked: RankedMoves
    against: Choice


Note = Working | Advice | Objection
