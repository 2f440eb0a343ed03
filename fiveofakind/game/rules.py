"""Rule sets, as values. Scorer, solver, card view and help all read them from here."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import combinations_with_replacement

from fiveofakind.game.dice import DICE_COUNT, FACES, Dice, five_alike
from fiveofakind.game.frozen import FrozenDict
from fiveofakind.game.scoring import LOWER_ROWS, UPPER_ROWS, Face, Groups, Row, Run, Scoring, Sum
from fiveofakind.reasons import Reason, with_place

LIMITS = {
    "pays": range(1, 201),
    "plus": range(101),
    "run": range(4, 6),
    "upper_bonus": range(201),
    "upper_target": range(1, 106),
    "extra_bonus": range(201),
    "rolls": range(2, 5),
}
"""What each number of a rule set may be."""

_USUAL_TARGET = 63
_UPPER = {
    row: Scoring(Face(face), Sum.MATCHED) for face, row in zip(FACES, UPPER_ROWS, strict=True)
}


class BadRules(ValueError):
    """Settings that are out of range, or cannot go together."""


class Joker(StrEnum):
    """What five alike may do once Five of a Kind is written."""

    NONE = auto()
    FORCED = auto()
    FREE = auto()


@dataclass(frozen=True)
class RuleSet:
    """Equal to any other that says the same. A name is no part of it."""

    scoring: Mapping[Row, Scoring]
    """Given the lower rows in any order, it holds every row in card order."""
    upper_bonus: int = 0
    upper_target: int = _USUAL_TARGET
    extra_bonus: int = 0
    joker: Joker = Joker.NONE
    joker_after_zero: bool = False
    rolls: int = 3
    in_order: bool = False

    def __post_init__(self) -> None:
        lower = {row: self.scoring[row] for row in LOWER_ROWS if row in self.scoring}
        object.__setattr__(self, "scoring", FrozenDict(_UPPER | lower))
        _check(self)
        # A setting without effect must not tell two rule sets apart.
        if not self.upper_bonus:
            object.__setattr__(self, "upper_target", _USUAL_TARGET)
        if self.joker is Joker.NONE:
            object.__setattr__(self, "joker_after_zero", False)

    @property
    def id(self) -> str | None:
        """The id of the built-in rule set that says the same, if there is one."""
        return _IDS.get(self)

    @property
    def allows_extra_bonus(self) -> bool:
        return Row.FIVE_OF_A_KIND in self.scoring

    @property
    def allows_joker(self) -> bool:
        return Row.FIVE_OF_A_KIND in self.scoring and not self.in_order

    @cached_property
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

    @cached_property
    def possible_points(self) -> Mapping[Row, tuple[int, ...]]:
        """All that some five dice pay in each row, jokers included, from the least."""
        rolls = list(combinations_with_replacement(FACES, DICE_COUNT))
        paid = [self.points(dice) for dice in rolls]
        if self.joker is not Joker.NONE:
            paid += [self.points(dice, joker=True) for dice in rolls if five_alike(dice)]
        return {row: tuple(sorted({points[row] for points in paid})) for row in self.rows}

    @cached_property
    def highest_total(self) -> int:
        """Every row at its best, with every bonus."""
        first = self.rows.index(Row.FIVE_OF_A_KIND) if self.in_order and self.extra_bonus else 0
        extra_bonuses = self.extra_bonus * (len(self.rows) - first - 1)
        return sum(map(max, self.possible_points.values())) + self.upper_bonus + extra_bonuses

    @cached_property
    def _scored(self) -> dict[tuple[Dice, bool], dict[Row, int]]:
        return {}

    @cached_property
    def _settings(self) -> tuple[object, ...]:
        return tuple(getattr(self, setting.name) for setting in fields(self))

    @cached_property
    def _hash(self) -> int:
        return hash(self._settings)

    # Rule sets key every cache and are compared for every stored game, so both must be quick.
    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, RuleSet) and self._settings == other._settings)

    def __repr__(self) -> str:
        """A card or a game that is printed should not be buried in its rules."""
        return f"RULE_SETS[{self.id!r}]" if self.id else f"RuleSet{self._settings!r}"

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return RuleSet, self._settings  # Without the hash, which differs between processes.


def _check(rules: RuleSet) -> None:
    for setting in ("upper_bonus", "upper_target", "extra_bonus", "rolls"):
        _check_range(setting, getattr(rules, setting), LIMITS[setting])
    for row, (pattern, pays, plus) in rules.scoring.items():
        if isinstance(pays, int):
            _check_range("pays", pays, LIMITS["pays"], row)
        _check_range("plus", plus, LIMITS["plus"], row)
        if isinstance(pattern, Run):
            _check_range("run", pattern.length, LIMITS["run"], row)
            if pattern.first is not None:
                _check_range("from", pattern.first, FACES[: 1 - pattern.length], row)
    if Row.FIVE_OF_A_KIND not in rules.scoring:
        if rules.joker is not Joker.NONE:
            raise BadRules(Reason('a "joker" needs the row five-of-a-kind'))
        if rules.extra_bonus:
            raise BadRules(Reason('an "extra_bonus" needs the row five-of-a-kind'))
    if rules.in_order and rules.joker is not Joker.NONE:
        raise BadRules(Reason('"in_order" allows no "joker"'))


def _check_range(setting: str, value: int, allowed: range, row: Row | None = None) -> None:
    if value not in allowed:
        reason = Reason(
            '"{setting}" must be {least} to {most}, not {value}',
            setting=setting,
            least=allowed[0],
            most=allowed[-1],
            value=value,
        )
        raise BadRules(with_place(row, reason) if row else reason)


def _without(scoring: Mapping[Row, Scoring], *rows: Row) -> dict[Row, Scoring]:
    return {row: each for row, each in scoring.items() if row not in rows}


_PLAIN = RuleSet(
    {
        Row.THREE_OF_A_KIND: Scoring(Groups((3,)), Sum.ALL),
        Row.FOUR_OF_A_KIND: Scoring(Groups((4,)), Sum.ALL),
        Row.FULL_HOUSE: Scoring(Groups((3, 2)), 25),
        Row.SMALL_STRAIGHT: Scoring(Run(4), 30),
        Row.LARGE_STRAIGHT: Scoring(Run(5), 40),
        Row.FIVE_OF_A_KIND: Scoring(Groups((5,)), 50),
        Row.CHANCE: Scoring(Groups(()), Sum.ALL),
    },
    upper_bonus=35,
)
_STANDARD = replace(_PLAIN, extra_bonus=100, joker=Joker.FORCED)
_1990 = RuleSet(
    {
        **_PLAIN.scoring,
        Row.SMALL_STRAIGHT: Scoring(Run(4), 20),
        Row.LARGE_STRAIGHT: Scoring(Run(5), 30),
    }
)
_YATZY = RuleSet(
    {
        Row.ONE_PAIR: Scoring(Groups((2,)), Sum.MATCHED),
        Row.TWO_PAIRS: Scoring(Groups((2, 2)), Sum.MATCHED),
        Row.THREE_OF_A_KIND: Scoring(Groups((3,)), Sum.MATCHED),
        Row.FOUR_OF_A_KIND: Scoring(Groups((4,)), Sum.MATCHED),
        Row.FULL_HOUSE: Scoring(Groups((3, 2)), Sum.ALL),
        Row.SMALL_STRAIGHT: Scoring(Run(5, first=1), 15),
        Row.LARGE_STRAIGHT: Scoring(Run(5, first=2), 20),
        Row.FIVE_OF_A_KIND: Scoring(Groups((5,)), 50),
        Row.CHANCE: Scoring(Groups(()), Sum.ALL),
    },
    upper_bonus=50,
)
_YACHT = RuleSet(
    {
        **_without(_YATZY.scoring, Row.ONE_PAIR, Row.TWO_PAIRS, Row.THREE_OF_A_KIND),
        Row.SMALL_STRAIGHT: Scoring(Run(5, first=1), 30),
        Row.LARGE_STRAIGHT: Scoring(Run(5, first=2), 30),
    }
)
_MODERN_YACHT = replace(
    _PLAIN,
    scoring={
        **_without(_PLAIN.scoring, Row.THREE_OF_A_KIND),
        Row.FULL_HOUSE: Scoring(Groups((3, 2), same_face=True), Sum.ALL),
        Row.SMALL_STRAIGHT: Scoring(Run(4), 15),
        Row.LARGE_STRAIGHT: Scoring(Run(5), 30),
    },
)

RULE_SETS: Mapping[str, RuleSet] = {
    "standard": _STANDARD,
    "tabletop": replace(_STANDARD, joker_after_zero=True),
    "1990": _1990,
    "yatzy": _YATZY,
    "plain": _PLAIN,
    "yatzy-in-order": replace(_YATZY, in_order=True),
    "yacht": _YACHT,
    "modern-yacht": _MODERN_YACHT,
}
_IDS = {rules: rules_id for rules_id, rules in RULE_SETS.items()}

DEFAULT_RULES = _STANDARD
ADDED_ROWS = _YATZY.scoring
"""How each row starts out in house rules whose base lacks it."""
