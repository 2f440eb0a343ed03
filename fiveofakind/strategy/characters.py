"""Who the computers are. Personality is what they want; difficulty is how well they get it."""

from typing import NamedTuple

from fiveofakind.seats import Computer, Difficulty
from fiveofakind.strategy.table import FOR_POINTS, Taste
from fiveofakind.strategy.winning import HORIZON


class Skill(NamedTuple):
    foresight: float
    """How much later turns count beside this one, from just above 0 to 1."""
    confusion: float
    """Moves within this many points of each other may be mistaken for one another."""
    horizon: int
    """For how many last turns a player who watches the other cards can play to win."""


class Personality(NamedTuple):
    taste: Taste
    plays_to_win: bool = False


PERFECT = Skill(foresight=1.0, confusion=0.0, horizon=HORIZON)

SKILLS = {
    Difficulty.EASY: Skill(foresight=0.1, confusion=4.0, horizon=1),
    Difficulty.NORMAL: Skill(foresight=0.6, confusion=3.0, horizon=3),
    Difficulty.HARD: PERFECT,
}

PERSONALITIES = {
    Computer.HANK: Personality(Taste("steady", upper_rows=1.3, upper_bonus=1.5)),
    Computer.BUBBA: Personality(Taste("bold", large_straight=1.2, five_alike_thrill=60.0)),
    Computer.EARL: Personality(FOR_POINTS, plays_to_win=True),
    Computer.OPTIMAL: Personality(FOR_POINTS),
}
