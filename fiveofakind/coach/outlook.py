"""Works out where a choice leads: this turn, the upper bonus and the later turns."""

import numpy as np

from fiveofakind.coach.ranked_moves import OpenRow, Outlook
from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice, five_alike
from fiveofakind.game.moves import Choice, Keep
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.cache import load_bonus_chances, load_table
from fiveofakind.solver.holds import NO_HOLD, number_of
from fiveofakind.solver.options import Option
from fiveofakind.solver.single_rows import pattern_odds, row_values


class Outlooks:
    """Of the choices with these dice, on a card that is to be played for points."""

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
        chances = self._endings_after(option.choice)
        points = np.bincount(endings.rows, chances * endings.points).tolist()
        if extra := card.extra_bonus_on_offer:
            five = float(chances[endings.on_five_alike].sum())
            points[rules.rows.index(Row.FIVE_OF_A_KIND)] += extra * five

        now = sum(points)
        # Dividing by the rounded sum of the chances keeps a certainty at exactly 1.
        bonus_chance = min(1.0, float((chances * self._bonus).sum() / chances.sum()))
        so_far = card.total - card.upper_bonus
        later = option.expected - so_far - now - rules.upper_bonus * bonus_chance
        later = max(0.0, later) if len(card.open_rows) > 1 else 0.0  # But for rounding, it is.
        by_row = dict(zip(rules.rows, points, strict=True))
        return Outlook(*option, now, bonus_chance, later, by_row, self._odds(option.choice))

    def open_rows(self) -> dict[Row, OpenRow]:
        card, rows = self._card, set(self._card.open_rows)
        five = card.rows.get(Row.FIVE_OF_A_KIND)

        def value(open_rows: set[Row]) -> float:
            return float(self._table.values[self._table.space.with_open(open_rows, 0, five)])

        rules = card.rules
        chances, averages = (
            each(rules)[rules.rolls][NO_HOLD] for each in (pattern_odds, row_values)
        )
        return {
            row: OpenRow(value(rows) - value(rows - {row}), chances.item(n), averages.item(n))
            for n, row in enumerate(rules.rows)
            if row in card.next_rows
        }

    def _odds(self, choice: Choice) -> dict[Row, float]:
        if not isinstance(choice, Keep):
            return {}
        card = self._card
        odds = pattern_odds(card.rules)[self._rolls_left][number_of(choice.faces)].tolist()
        return {
            row: min(1.0, chance)
            for row, chance in zip(card.rules.rows, odds, strict=True)
            if row not in (*card.rows, *UPPER_ROWS, Row.CHANCE)
        }

    def _endings_after(self, choice: Choice) -> Floats:
        """The chance of each of the turn's endings."""
        if isinstance(choice, Keep):
            return self._plan.prospects(number_of(choice.faces), self._rolls_left).endings[:, 0]
        endings = self._table.space.endings
        points = self._card.legal_rows(self._dice)[choice.row]
        certain = np.zeros(len(endings.all))
        certain[endings.numbers[choice.row, points, five_alike(self._dice)]] = 1
        return certain
