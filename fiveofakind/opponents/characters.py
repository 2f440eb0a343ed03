"""Who the computers are: what each likes to go for, and how far that leads him astray."""

from collections.abc import Mapping
from typing import NamedTuple

from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.game.seats import Computer, Difficulty, Seat
from fiveofakind.solver.winning import HORIZON


class Style(NamedTuple):
    """How a computer plays. Likings and whims are in shares of an average turn's points."""

    likings: Mapping[Row, float]
    """What going for a row is worth to him, besides its points."""
    foresight: float = 1.0
    """How much later turns count beside this one, from just above 0 to 1."""
    whim: float = 0.0
    """The most by which he misjudges a row, for the length of a turn."""
    horizon: int = 0
    """For how many last turns he watches the other cards, and plays to win."""

    @property
    def perfect(self) -> bool:
        return not (self.likings or self.whim) and self.foresight == 1


def _bubba(zeal: float, foresight: float = 1, whim: float = 0) -> Style:
    """He chases the big rolls, and has little time for the upper section."""
    likings = {Row.FIVE_OF_A_KIND: 1.0, Row.LARGE_STRAIGHT: 1.0, Row.SMALL_STRAIGHT: 0.3}
    likings |= dict.fromkeys(UPPER_ROWS, -0.15)
    return Style({row: zeal * share for row, share in likings.items()}, foresight, whim)


def _hank(zeal: float, foresight: float = 1, whim: float = 0) -> Style:
    """He clings to the upper section, and distrusts straights."""
    straights = dict.fromkeys((Row.SMALL_STRAIGHT, Row.LARGE_STRAIGHT), -0.5 * zeal)
    return Style(dict.fromkeys(UPPER_ROWS, zeal) | straights, foresight, whim)


def _earl(foresight: float, whim: float, horizon: int) -> Style:
    """He has no favourite rows, and when he is weak he miscounts the future."""
    return Style({}, foresight, whim, horizon)


# The figures are tuned to the means in docs/opponents.md, by tests/benchmarks/strengths.py.
STYLES = {
    (Computer.BUBBA, Difficulty.EASY): _bubba(zeal=100, foresight=0.05, whim=12),
    (Computer.HANK, Difficulty.EASY): _hank(zeal=20, foresight=0.05, whim=14),
    (Computer.EARL, Difficulty.EASY): _earl(foresight=0.05, whim=1.42, horizon=1),
    (Computer.BUBBA, Difficulty.NORMAL): _bubba(zeal=0.86, foresight=0.46, whim=0.55),
    (Computer.HANK, Difficulty.NORMAL): _hank(zeal=0.455, foresight=0.52, whim=0.515),
    (Computer.EARL, Difficulty.NORMAL): _earl(foresight=0.42, whim=0.17, horizon=3),
    (Computer.BUBBA, Difficulty.HARD): _bubba(zeal=0.42),
    (Computer.HANK, Difficulty.HARD): _hank(zeal=0.08),
    (Computer.EARL, Difficulty.HARD): _earl(foresight=1, whim=0, horizon=HORIZON),
}


def style_of(seat: Seat) -> Style:
    if seat.computer is None:
        raise ValueError(f"{seat.name} is not a computer")
    return (
        Style({}) if seat.computer is Computer.OPTIMAL else STYLES[seat.computer, seat.difficulty]
    )
