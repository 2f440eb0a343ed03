"""Rules of thumb, played to the letter. Help has them in words, in the same order."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice, five_alike
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Groups, Row, Run

_HIGH = 4
_FEW_ALIKE = frozenset([Row.ONE_PAIR, Row.TWO_PAIRS, Row.THREE_OF_A_KIND, Row.FOUR_OF_A_KIND])


class Pars(NamedTuple):
    """What each row should get, and how much more a point counts towards the upper bonus."""

    rows: Mapping[Row, int]
    upper_weight: int


class Thumb(Enum):
    """The rules for holding. The first that fits decides."""

    STOP = auto()
    FOUR_IN_A_RUN = auto()
    FULL_HOUSE = auto()
    THREE_ALIKE = auto()
    PAIR = auto()
    HIGH_PAIR = auto()
    MIDDLE_FACES = auto()
    HIGH_DICE = auto()


def choose(card: Card, dice: Dice, rolls_left: int, pars: Pars) -> Choice:
    if rolls_left and len(kept := hold(card, dice)) < DICE_COUNT:
        return Keep(kept)
    weight = pars.upper_weight if bonus_in_reach(card) else 1
    above_par = {
        row: (points - pars.rows[row]) * (weight if row in UPPER_ROWS else 1)
        for row, points in card.legal_rows(dice).items()
    }
    return Score(max(above_par, key=above_par.__getitem__))


def hold(card: Card, dice: Dice) -> Dice:
    """The faces to keep, sorted. All five mean that it is time to write a row."""
    dice, rows = tuple(sorted(dice)), _OpenRows.of(card)
    return next(kept for rule in _HOLDS.values() if (kept := rule(rows, dice)) is not None)


def rules_that_apply(rules: RuleSet) -> list[Thumb]:
    """The rules of thumb, without those that speak of rows which this card lacks."""
    patterns = [scoring.pattern for scoring in rules.scoring.values()]
    straights = any(isinstance(pattern, Run) for pattern in patterns)
    needs = {
        Thumb.STOP: straights or Row.FIVE_OF_A_KIND in rules.rows,
        Thumb.FOUR_IN_A_RUN: straights,
        Thumb.FULL_HOUSE: Row.FULL_HOUSE in rules.rows,
        Thumb.HIGH_PAIR: not _FEW_ALIKE.isdisjoint(rules.rows),
        Thumb.MIDDLE_FACES: straights,
    }
    return [rule for rule in Thumb if needs.get(rule, True)]


def bonus_in_reach(card: Card) -> bool:
    return bool(card.rules.upper_bonus and card.upper_to_go) and not card.upper_bonus_missed


class _OpenRows(NamedTuple):
    faces: list[int]
    """Of the upper rows, highest first."""
    runs: list[Run]
    groups: dict[Row, Groups]
    """Of the lower rows that ask for alike dice."""
    extra_bonus: bool

    @classmethod
    def of(cls, card: Card) -> "_OpenRows":
        patterns = {row: card.rules.scoring[row].pattern for row in card.next_rows}
        return cls(
            [face for face in reversed(FACES) if UPPER_ROWS[face - 1] in patterns],
            [pattern for pattern in patterns.values() if isinstance(pattern, Run)],
            {row: p for row, p in patterns.items() if isinstance(p, Groups) and p.sizes},
            card.extra_bonus_on_offer > 0,
        )


def _stop(rows: _OpenRows, dice: Dice) -> Dice | None:
    fives = five_alike(dice) and (Row.FIVE_OF_A_KIND in rows.groups or rows.extra_bonus)
    straight = any(run.length == DICE_COUNT and run.match(dice) for run in rows.runs)
    return dice if fives or straight else None


def _four_in_a_run(rows: _OpenRows, dice: Dice) -> Dice | None:
    for first in (2, 3, 1):  # 2 3 4 5 is open at both ends.
        kept = Run(4, first).match(dice)
        if kept and any(run.match((first - 1, *kept, first + 4)) for run in rows.runs):
            return kept
    return None


def _full_house(rows: _OpenRows, dice: Dice) -> Dice | None:
    house, three = rows.groups.get(Row.FULL_HOUSE), dice[2]
    better_above = three >= _HIGH and three in rows.faces
    return dice if house and house.match(dice) and not better_above else None


def _three_alike(rows: _OpenRows, dice: Dice) -> Dice | None:
    face = dice[2]
    return (
        _all(face, dice) if dice.count(face) >= 3 and (face in rows.faces or rows.groups) else None
    )


def _pair(rows: _OpenRows, dice: Dice) -> Dice | None:
    return next(((face, face) for face in rows.faces if face > 1 and dice.count(face) == 2), None)


def _high_pair(rows: _OpenRows, dice: Dice) -> Dice | None:
    pairs = [face for face in dice if face >= _HIGH and dice.count(face) == 2]
    wanted = not _FEW_ALIKE.isdisjoint(rows.groups)
    return _all(max(pairs), dice) if pairs and wanted else None


def _middle_faces(rows: _OpenRows, dice: Dice) -> Dice | None:
    return tuple(sorted(set(dice) - {1, 6})) if rows.runs and not rows.faces else None


def _high_dice(rows: _OpenRows, dice: Dice) -> Dice:
    if rows.faces:
        return next((_all(face, dice) for face in rows.faces if face in dice), ())
    return tuple(face for face in dice if face > _HIGH)


def _all(face: int, dice: Dice) -> Dice:
    return (face,) * dice.count(face)


_HOLDS: dict[Thumb, Callable[[_OpenRows, Dice], Dice | None]] = {
    Thumb.STOP: _stop,
    Thumb.FOUR_IN_A_RUN: _four_in_a_run,
    Thumb.FULL_HOUSE: _full_house,
    Thumb.THREE_ALIKE: _three_alike,
    Thumb.PAIR: _pair,
    Thumb.HIGH_PAIR: _high_pair,
    Thumb.MIDDLE_FACES: _middle_faces,
    Thumb.HIGH_DICE: _high_dice,
}
