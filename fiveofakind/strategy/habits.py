"""Which moves would cross a person's mind. A weak computer errs only among these."""

from functools import cache

from fiveofakind.card import Card
from fiveofakind.dice import DICE_COUNT, Dice
from fiveofakind.game import Keep, Score
from fiveofakind.rules import Row, RuleSet
from fiveofakind.strategy.arrays import Floats
from fiveofakind.strategy.holds import HOLDS, ROLLS, Lattice, holds_within, number_of
from fiveofakind.strategy.states import states_of


def finished_row(card: Card, dice: Dice) -> Score | None:
    """The open row, if any, that pays a fixed prize for exactly these five dice."""
    for row in _finished_rows(card.rules, number_of(dice)):
        if row not in card.rows:
            return Score(row)
    return None


@cache
def _finished_rows(rules: RuleSet, roll: int) -> tuple[Row, ...]:
    return tuple(
        row
        for row, (pattern, pays) in rules.scoring.items()
        if isinstance(pays, int) and len(pattern.match(ROLLS[roll]) or ()) == DICE_COUNT
    )


def natural_holds(card: Card, dice: Dice) -> list[Keep]:
    """For each open row, what somebody who thought of that row alone would keep."""
    aims = _aims(card.rules, number_of(dice))
    return [keep for row, keep in aims.items() if row not in card.rows]


@cache
def _aims(rules: RuleSet, roll: int) -> dict[Row, Keep]:
    within = [roll, *holds_within(roll)]
    best = _points_after_one_roll(rules)[within].argmax(axis=0)
    return {
        row: Keep(HOLDS[within[place]])
        for row, place in zip(rules.rows, best, strict=True)
        if within[place] != roll
    }


@cache
def _points_after_one_roll(rules: RuleSet) -> Floats:
    """[hold, row], rounded so that equally good holds tie."""
    endings = states_of(rules).endings
    lattice = Lattice(len(rules.rows), float)
    lattice.rolls[:] = endings.points[endings.by_row].T
    lattice.average()
    return lattice.holds.round(9)
