"""The computed facts that explain why a move is the best."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

import numpy as np

from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.solver.arrays import Flags, Floats
from fiveofakind.solver.cache import load_bonus_chances
from fiveofakind.solver.holds import ROLLS, number_of
from fiveofakind.solver.options import Option
from fiveofakind.solver.plan import Prospects
from fiveofakind.solver.table import ValueTable

_NOTABLE_BONUS_CHANCE = 0.01
"""A smaller lead would not show in whole percent."""
_NOTABLE_SHARE = 0.15
"""A pattern that brings less of the turn's points is not what the hold is for."""
_CERTAIN = 1 - 1e-9


class FactKind(StrEnum):
    MAKES_ROW = auto()
    """``value``: the chance that the turn ends with the row's pattern met."""
    LIKELY_ROW = auto()
    """``value``: the chance that the turn is written in the row; ``other``: the mean then."""
    BONUS_CHANCE = auto()
    """``value``: the chance of the upper bonus; ``other``: the same after the runner-up."""
    ABOVE_PAR = auto()
    """``value``: the points now; ``other``: what the open row is worth, the upper bonus aside."""
    CHEAPEST_SACRIFICE = auto()
    """``value``: what the open row is worth, that is, what it adds to the expected total."""
    FULL_MARKS = auto()
    """No dice get more in the row. ``value``: its points."""
    EXTRA_BONUS = auto()
    """``value``: the bonus that these dice earn once they are written."""
    FORCED = auto()
    """The only legal move. ``value``: its points."""


class Fact(NamedTuple):
    kind: FactKind
    row: Row | None
    value: float
    other: float | None = None


def _bonus_in_play(card: Card) -> bool:
    return bool(card.rules.upper_bonus and card.upper_to_go) and not card.upper_bonus_missed


class Position:
    """Dice on the table, and a card to be played for points."""

    def __init__(self, table: ValueTable, card: Card, dice: Dice, rolls_left: int) -> None:
        self._table, self._card, self._dice, self._rolls_left = table, card, dice, rolls_left
        self._states = np.array([table.space.of(card)])
        self._plan = table.plan(self._states)

    def explain(self, options: Sequence[Option]) -> tuple[Fact, ...]:
        """One to three facts that support the first option, the most telling first."""
        best = options[0].choice
        extra = self._card.extra_bonus_for(self._dice)
        earned = [Fact(FactKind.EXTRA_BONUS, None, extra)] if extra else []
        if isinstance(best, Keep):
            facts = self._about_hold(best)
        elif len(options) > 1:
            facts = earned or [self._about_row(best.row)]
        else:
            points = self._card.legal_rows(self._dice)[best.row]
            return (Fact(FactKind.FORCED, best.row, points), *earned)

        if _bonus_in_play(self._card):
            chance, other = (self._bonus_chance(option.choice) for option in options[:2])
            if chance - other >= _NOTABLE_BONUS_CHANCE:
                margin = options[0].expected - options[1].expected
                decisive = (chance - other) * self._card.rules.upper_bonus >= margin
                bonus = Fact(FactKind.BONUS_CHANCE, None, chance, other)
                facts.insert(0 if decisive else len(facts), bonus)
        return tuple(facts)

    def _about_row(self, row: Row) -> Fact:
        points = self._card.legal_rows(self._dice)[row]
        if points >= _most(self._card.rules, row):
            return Fact(FactKind.FULL_MARKS, row, points)
        par = self._worth_open(row, to_go=0)
        if points > par:
            return Fact(FactKind.ABOVE_PAR, row, points, par)
        return Fact(FactKind.CHEAPEST_SACRIFICE, row, self._worth_open(row, self._card.upper_to_go))

    def _worth_open(self, row: Row, to_go: int) -> float:
        """What a zero in the row would take from the expected total."""
        rows, five = set(self._card.open_rows), self._card.rows.get(Row.FIVE_OF_A_KIND)
        kept, given_up = (
            self._table.values.item(self._table.space.with_open(open_rows, to_go, five))
            for open_rows in (rows, rows - {row})
        )
        return kept - given_up

    def _about_hold(self, keep: Keep) -> list[Fact]:
        endings, rows = self._table.space.endings, self._card.rules.rows
        prospects = self._prospects(keep)
        chances = prospects.endings[:, 0]
        written = np.bincount(endings.rows, chances)
        brings = np.bincount(endings.rows, chances * endings.points).astype(float)

        # A likely zero is no reason for a hold, unless nothing else can happen.
        scored = np.bincount(endings.rows, chances * (endings.points > 0))
        top = int((scored if scored.any() else written).argmax())
        mean = float(brings[top] / written[top])
        likely = Fact(FactKind.LIKELY_ROW, rows[top], min(1.0, float(written[top])), mean)

        aim = self._aim(keep, prospects, brings)
        if aim is None:
            return [likely]
        if aim.row is likely.row:
            return [aim]
        return [likely, aim] if likely.value > 2 * aim.value else [aim, likely]

    def _aim(self, keep: Keep, prospects: Prospects, brings: Floats) -> Fact | None:
        """The richest pattern that the hold makes likelier than a fresh roll would."""
        rules = self._card.rules
        shares = dict(zip(rules.rows, brings.tolist(), strict=True))
        if extra := self._card.extra_bonus_on_offer:
            five_alike = _chance_of(rules, Row.FIVE_OF_A_KIND, prospects)
            shares[Row.FIVE_OF_A_KIND] += five_alike * extra
        notable = _NOTABLE_SHARE * sum(shares.values())
        fresh = self._prospects(Keep(()))
        for row in sorted(shares, key=shares.__getitem__, reverse=True):
            if row not in UPPER_ROWS and shares[row] > notable:
                chance = _chance_of(rules, row, prospects)
                if _chance_of(rules, row, fresh) <= chance < _CERTAIN:
                    return Fact(FactKind.MAKES_ROW, row, chance)
        return None

    def _bonus_chance(self, choice: Choice) -> float:
        space, chances = self._table.space, load_bonus_chances(self._card.rules)
        if isinstance(choice, Score):
            card = self._card.write(choice.row, self._dice)
            return 1.0 if card.upper_bonus else chances.item(space.of(card))
        ahead = space.earns_bonus(self._states) + chances[space.after(self._states)]
        return min(1.0, float((self._prospects(choice).endings * ahead).sum()))

    def _prospects(self, keep: Keep) -> Prospects:
        return self._plan.prospects(number_of(keep.faces), self._rolls_left)


def _chance_of(rules: RuleSet, row: Row, prospects: Prospects) -> float:
    return float(prospects.rolls[_meets_pattern(rules, row)].sum())


@cache
def _most(rules: RuleSet, row: Row) -> int:
    return max(rules.points(roll)[row] for roll in ROLLS)


@cache
def _meets_pattern(rules: RuleSet, row: Row) -> Flags:
    return np.array([rules.points(roll)[row] > 0 for roll in ROLLS])
