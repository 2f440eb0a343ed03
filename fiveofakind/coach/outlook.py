"""Works out where a choice leads: this turn, the upper bonus and the later turns."""

from functools import lru_cache

import numpy as np

from fiveofakind.coach.comparison import OpenRow, Outlook, RowOutlook
from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice, five_alike
from fiveofakind.game.moves import Choice, Keep
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.solver.arrays import Flags
from fiveofakind.solver.cache import load_bonus_chances, load_table
from fiveofakind.solver.holds import ROLLS, Lattice, number_of
from fiveofakind.solver.options import Option
from fiveofakind.solver.plan import Prospects


class Position:
    """Dice on the table, and a card to be played for points."""

    def __init__(self, card: Card, dice: Dice, rolls_left: int) -> None:
        self._card, self._dice, self._rolls_left = card, dice, rolls_left
        self._table = load_table(card.rules)
        space = self._table.space
        states = np.array([space.of(card)])
        self._plan = self._table.plan(states)
        # By ending: the chance of the upper bonus after it.
        self._bonus = np.full(len(space.endings.all), float(card.upper_bonus > 0))
        if card.rules.upper_bonus and card.upper_to_go and not card.upper_bonus_missed:
            self._bonus += space.bonus_chances_after(states, load_bonus_chances(card.rules))[:, 0]

    def outlook(self, option: Option) -> Outlook:
        card, endings, rules = self._card, self._table.space.endings, self._card.rules
        rolls, chances = (each[:, 0] for each in self._prospects(option.choice))
        written = np.bincount(endings.rows, chances).clip(max=1).tolist()
        points = np.bincount(endings.rows, chances * endings.points).tolist()
        if extra := card.extra_bonus_on_offer:
            five = float(chances[endings.on_five_alike].sum())
            points[rules.rows.index(Row.FIVE_OF_A_KIND)] += extra * five
        made = (_scoring_rolls(rules) * rolls).sum(axis=1).clip(max=1).tolist()
        rows = dict(zip(rules.rows, map(RowOutlook, written, points, made), strict=True))

        now = sum(points)
        # Dividing by the rounded sum of the chances keeps a certainty at exactly 1.
        bonus_chance = min(1.0, float((chances * self._bonus).sum() / chances.sum()))
        so_far = card.total - card.upper_bonus
        later = option.expected - so_far - now - rules.upper_bonus * bonus_chance
        later = max(0.0, later) if len(card.open_rows) > 1 else 0.0  # But for rounding, it is.
        zero_chance = min(1.0, float(chances[endings.points == 0].sum()))
        return Outlook(*option, now, bonus_chance, later, zero_chance, rows)

    def open_rows(self) -> dict[Row, OpenRow]:
        card, rows = self._card, set(self._card.open_rows)
        five = card.rows.get(Row.FIVE_OF_A_KIND)

        def value(open_rows: set[Row]) -> float:
            return float(self._table.values[self._table.space.with_open(open_rows, 0, five)])

        chances = _chances_in_a_turn(card.rules)
        return {
            row: OpenRow(value(rows) - value(rows - {row}), chances[row]) for row in card.next_rows
        }

    def _prospects(self, choice: Choice) -> Prospects:
        if isinstance(choice, Keep):
            return self._plan.prospects(number_of(choice.faces), self._rolls_left)
        endings = self._table.space.endings
        points = self._card.legal_rows(self._dice)[choice.row]
        certain = Prospects(np.zeros((len(ROLLS), 1)), np.zeros((len(endings.all), 1)))
        certain.rolls[number_of(self._dice)] = 1
        certain.endings[endings.numbers[choice.row, points, five_alike(self._dice)]] = 1
        return certain


@lru_cache(maxsize=4)
def _scoring_rolls(rules: RuleSet) -> Flags:
    """[row, roll]: whether the dice score there."""
    return np.array([[rules.points(roll)[row] > 0 for roll in ROLLS] for row in rules.rows])


@lru_cache(maxsize=4)
def _chances_in_a_turn(rules: RuleSet) -> dict[Row, float]:
    lattice = Lattice(len(rules.rows), np.float64)
    lattice.rolls[:] = _scoring_rolls(rules).T
    for _ in range(rules.rolls - 1):
        lattice.average()
        lattice.maximise()
    return dict(zip(rules.rows, lattice.first_roll().tolist(), strict=True))
