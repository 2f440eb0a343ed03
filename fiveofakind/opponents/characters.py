"""Who the computers are. Personality is what they want; difficulty is how well they get it."""

from typing import NamedTuple

from fiveofakind.game.seats import Computer, Difficulty
from fiveofakind.solver.table import FOR_POINTS, Taste
from fiveofakind.solver.winning import HORIZON


class Ability(NamedTuple):
    foresight: float
    """How much later turns count beside this one, from just above 0 to 1."""
    confusion: float
    """Moves that differ by less than this share of an average turn are mistaken for each other."""
    horizon: int
    """For how many last turns a player who watches the other cards can play to win."""


class Personality(NamedTuple):
    taste: Taste
    plays_to_win: bool = False


PERFECT = Ability(foresight=1.0, confusion=0.0, horizon=HORIZON)

ABILITIES = {
    Difficulty.EASY: Ability(foresight=0.05, confusion=0.55, horizon=1),
    Difficulty.NORMAL: Ability(foresight=0.6, confusion=0.14, horizon=3),
    Difficulty.HARD: PERFECT,
}

# Hank prizes five alike just enough not to waste them on an upper row.
_STEADY = Taste("steady", upper_rows=2.0, upper_bonus=2.0, five_of_a_kind=1.4)
_BOLD = Taste("bold", large_straight=2.6, five_of_a_kind=7.0)

PERSONALITIES = {
    Computer.HANK: Personality(_STEADY),
    Computer.BUBBA: Personality(_BOLD),
    Computer.EARL: Personality(FOR_POINTS, plays_to_win=True),
    Computer.OPTIMAL: Personality(FOR_POINTS),
}
