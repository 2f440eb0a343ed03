"""Rule sets, as data. Scorer, solver, card view and help all read them from here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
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
UPPER_TARGET = 63


class Face(NamedTuple):
    """Every die that shows one face."""

    face: int

    def match(self, dice: Dice) -> Dice | None:
        return (self.face,) * dice.count(self.face)


class Groups(NamedTuple):
    """Groups of alike dice, largest first, each of another face: (3, 2) is a full house."""

    sizes: tuple[int, ...]

    def match(self, dice: Dice) -> Dice | None:
        matched: Dice = ()
        for size in self.sizes:
            faces = [face for face in dice if dice.count(face) >= size and face not in matched]
            if not faces:
                return None
            matched += (max(faces),) * size
        return matched


class Run(NamedTuple):
    """Consecutive faces, from ``first`` if it is given."""

    length: int
    first: int | None = None

    def match(self, dice: Dice) -> Dice | None:
        for first in (self.first,) if self.first else FACES:
            run = tuple(range(first, first + self.length))
            if set(run) <= set(dice):
                return run
        return None


class Sum(Enum):
    """Which dice a row adds up."""

    ALL = auto()
    MATCHED = auto()


class Scoring(NamedTuple):
    """What a row asks for, and what it then pays."""

    pattern: Face | Groups | Run
    pays: int | Sum

    def points(self, dice: Dice, *, joker: bool = False) -> int:
        """A joker meets the pattern of any lower row."""
        wild = joker and not isinstance(self.pattern, Face)
        matched = dice if wild else self.pattern.match(dice)
        if matched is None:
            return 0
        if isinstance(self.pays, int):
            return self.pays
        return sum(dice if self.pays is Sum.ALL else matched)


class Joker(Enum):
    """When a further five of a kind is a joker."""

    NEVER = auto()
    AFTER_FIFTY = auto()
    ONCE_WRITTEN = auto()


@dataclass(frozen=True, eq=False)
class RuleSet:
    id: str
    scoring: Mapping[Row, Scoring] = field(repr=False)
    upper_bonus: int = 0
    extra_bonus: int = 0
    joker: Joker = Joker.NEVER
    _scored: dict[tuple[Dice, bool], dict[Row, int]] = field(
        default_factory=dict, init=False, repr=False
    )

    @property
    def rows(self) -> tuple[Row, ...]:
        """The rows in card order: the six upper ones come first."""
        return tuple(self.scoring)

    def points(self, dice: Dice, *, joker: bool = False) -> Mapping[Row, int]:
        """What each row pays for these dice."""
        key = (tuple(sorted(dice)), joker)
        if key not in self._scored:
            self._scored[key] = {
                row: scoring.points(dice, joker=joker) for row, scoring in self.scoring.items()
            }
        return self._scored[key]


_UPPER = {
    row: Scoring(Face(face), Sum.MATCHED) for face, row in zip(FACES, UPPER_ROWS, strict=True)
}

_STANDARD = _UPPER | {
    Row.THREE_OF_A_KIND: Scoring(Groups((3,)), Sum.ALL),
    Row.FOUR_OF_A_KIND: Scoring(Groups((4,)), Sum.ALL),
    Row.FULL_HOUSE: Scoring(Groups((3, 2)), 25),
    Row.SMALL_STRAIGHT: Scoring(Run(4), 30),
    Row.LARGE_STRAIGHT: Scoring(Run(5), 40),
    Row.FIVE_OF_A_KIND: Scoring(Groups((5,)), 50),
    Row.CHANCE: Scoring(Groups(()), Sum.ALL),
}

_1990 = _STANDARD | {
    Row.SMALL_STRAIGHT: Scoring(Run(4), 20),
    Row.LARGE_STRAIGHT: Scoring(Run(5), 30),
}

_YATZY = _UPPER | {
    Row.ONE_PAIR: Scoring(Groups((2,)), Sum.MATCHED),
    Row.TWO_PAIRS: Scoring(Groups((2, 2)), Sum.MATCHED),
    Row.THREE_OF_A_KIND: Scoring(Groups((3,)), Sum.MATCHED),
    Row.FOUR_OF_A_KIND: Scoring(Groups((4,)), Sum.MATCHED),
    Row.FULL_HOUSE: Scoring(Groups((3, 2)), Sum.ALL),
    Row.SMALL_STRAIGHT: Scoring(Run(5, first=1), 15),
    Row.LARGE_STRAIGHT: Scoring(Run(5, first=2), 20),
    Row.FIVE_OF_A_KIND: Scoring(Groups((5,)), 50),
    Row.CHANCE: Scoring(Groups(()), Sum.ALL),
}

RULE_SETS: Mapping[str, RuleSet] = {
    rules.id: rules
    for rules in (
        RuleSet("standard", _STANDARD, upper_bonus=35, extra_bonus=100, joker=Joker.AFTER_FIFTY),
        RuleSet("tabletop", _STANDARD, upper_bonus=35, extra_bonus=100, joker=Joker.ONCE_WRITTEN),
        RuleSet("1990", _1990),
        RuleSet("yatzy", _YATZY, upper_bonus=50),
    )
}

DEFAULT_RULES = RULE_SETS["standard"]
