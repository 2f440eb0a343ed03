"""The rows of a card: what each asks of the dice, and what it then pays."""

from enum import StrEnum, auto
from typing import NamedTuple

from fiveofakind.game.dice import FACES, Dice


class Row(StrEnum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    ONE_PAIR = "one-pair"
    TWO_PAIRS = "two-pairs"
    THREE_OF_A_KIND = "three-of-a-kind"
    FOUR_OF_A_KIND = "four-of-a-kind"
    FULL_HOUSE = "full-house"
    SMALL_STRAIGHT = "small-straight"
    LARGE_STRAIGHT = "large-straight"
    FIVE_OF_A_KIND = "five-of-a-kind"
    CHANCE = "chance"


UPPER_ROWS = (Row.ONES, Row.TWOS, Row.THREES, Row.FOURS, Row.FIVES, Row.SIXES)
LOWER_ROWS = tuple(row for row in Row if row not in UPPER_ROWS)


class Face(NamedTuple):
    """Every die that shows one face."""

    face: int

    def match(self, dice: Dice) -> Dice | None:
        return (self.face,) * dice.count(self.face)


class Groups(NamedTuple):
    """Groups of alike dice, largest first: (3, 2) is a full house, and () takes any dice."""

    sizes: tuple[int, ...]
    same_face: bool = False
    """Whether two groups may be of one face."""

    def match(self, dice: Dice) -> Dice | None:
        matched: Dice = ()
        for size in self.sizes:
            faces = [
                face
                for face in dice
                if dice.count(face) - matched.count(face) >= size
                and (self.same_face or face not in matched)
            ]
            if not faces:
                return None
            matched += (max(faces),) * size
        return matched or dice


class Run(NamedTuple):
    """Consecutive faces, from ``first`` if it is given."""

    length: int
    first: int | None = None

    def match(self, dice: Dice) -> Dice | None:
        for first in (self.first,) if self.first else reversed(FACES):
            run = tuple(range(first, first + self.length))
            if set(run) <= set(dice):
                return run
        return None


class Sum(StrEnum):
    """Which dice a row adds up."""

    ALL = auto()
    MATCHED = auto()


class Scoring(NamedTuple):
    pattern: Face | Groups | Run
    pays: int | Sum
    plus: int = 0

    def points(self, dice: Dice, *, joker: bool = False) -> int:
        """A joker meets any pattern, with all five dice unless it does so by itself."""
        matched = self.pattern.match(dice)
        if matched is None:
            if not joker:
                return 0
            matched = dice
        if isinstance(self.pays, int):
            return self.pays + self.plus
        return sum(dice if self.pays is Sum.ALL else matched) + self.plus
