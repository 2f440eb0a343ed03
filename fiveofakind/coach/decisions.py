"""A reviewed game as plain values: each decision with its grade. It needs no NumPy."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice
from fiveofakind.game.scoring import Row


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    FOR_THE_WIN = auto()


class Point(NamedTuple):
    step: int
    """How many rolls and scores the whole game has seen."""
    expected: float


class Decision(NamedTuple):
    turn: int
    """Counted from 1, across all seats."""
    step: int
    card: Card
    dice: Dice
    rolls_left: int
    played: Choice
    best: Choice
    lost: float
    row: Row | None
    """The row that the turn ended in."""
    grade: Grade
    chance_played: float | None = None
    chance_best: float | None = None

    @property
    def legal_rows(self) -> dict[Row, int]:
        return self.card.legal_rows(self.dice)

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)

    @property
    def is_costly(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def can_be_bettered(self) -> bool:
        """Whether another move had more points, and this one did not serve the win."""
        return self.lost > 0 and self.grade is not Grade.FOR_THE_WIN


class SeatReview(NamedTuple):
    expected: float
    luck: float
    lost: float
    final: float
    """The card's total or, if it is unfinished, its expected total as it stands."""
    decisions: tuple[Decision, ...]
    course: tuple[Point, ...]
    paper: bool = False
    """With a turn on paper, luck cannot be told from skill: neither figure is to be shown."""

    @property
    def lost_needlessly(self) -> float:
        """The points lost, without those that bought a better chance of winning."""
        return sum(decision.lost for decision in self.decisions if decision.can_be_bettered)


def peoples_decisions(game: Game, reviews: Sequence[SeatReview]) -> list[Decision]:
    """The decisions that people made, without those of a computer that took over a card."""
    return [
        decision
        for seat, review in zip(game.seats, reviews, strict=True)
        for decision in review.decisions
        if not seat.in_round(round_of(decision)).player.computer
    ]


def round_of(decision: Decision) -> int:
    return len(decision.card.rows) + 1


def peoples_mistakes(game: Game, reviews: Sequence[SeatReview]) -> list[Decision]:
    """The people's decisions that could have been bettered, the costliest first."""
    made = [each for each in peoples_decisions(game, reviews) if each.can_be_bettered]
    return sorted(made, key=lambda decision: -decision.lost)


def turning_point(chances: Sequence[Sequence[float]], winners: Sequence[int]) -> int | None:
    """After how many turns the one winner had the best chance, and kept it to the end."""
    if len(winners) != 1 or not chances:
        return None
    doubtful = (
        turn for turn, each in enumerate(chances) if not turn or each[winners[0]] < max(each)
    )
    return max(doubtful) + 1
