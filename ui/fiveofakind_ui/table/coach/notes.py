"""What the coach may have to say at the table."""

from typing import NamedTuple

from fiveofakind.coach.comparison import Comparison
from fiveofakind.game.moves import Choice


class Working(NamedTuple):
    """The table of these rules is being solved."""

    done: float


class Advice(NamedTuple):
    best: Choice
    against: Choice | None
    """What the player chose, has picked or holds."""
    comparison: Comparison | None = None
    """It follows the move, if the chances of the bonus have to be solved first."""


class Objection(NamedTuple):
    """The tutor has held a move back."""

    against: Choice
    cost: float
    comparison: Comparison | None = None


Note = Working | Advice | Objection
