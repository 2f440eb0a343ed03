"""What every state of a card is worth."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from fiveofakind.game.card import Card
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.solver.arrays import Floats, Ints
from fiveofakind.solver.plan import Plan
from fiveofakind.solver.states import Prices, States, states_of


class Taste(NamedTuple):
    """What a player prizes, as multiples of the real points. The default is the points alone."""

    name: str = "points"
    upper_rows: float = 1.0
    upper_bonus: float = 1.0
    large_straight: float = 1.0
    five_of_a_kind: float = 1.0
    """The row and the extra bonus alike."""

    def prices(self, space: States, dtype: DTypeLike) -> Prices:
        weights = dict.fromkeys(UPPER_ROWS, self.upper_rows) | {
            Row.LARGE_STRAIGHT: self.large_straight,
            Row.FIVE_OF_A_KIND: self.five_of_a_kind,
        }
        return Prices(
            np.array([points * weights.get(row, 1) for row, points, _ in space.endings.all], dtype),
            space.rules.upper_bonus * self.upper_bonus,
            space.rules.extra_bonus * self.five_of_a_kind,
        )


FOR_POINTS = Taste()


class ValueTable:
    """The points still to come from each state, to a player who follows a taste perfectly."""

    def __init__(self, rules: RuleSet, values: Floats, taste: Taste = FOR_POINTS) -> None:
        self.rules = rules
        self.space = states_of(rules)
        self.values = values
        """By state, and then minus infinity for the place that written rows lead to."""
        self._prices = taste.prices(self.space, values.dtype)

    @cached_property
    def expected(self) -> float:
        """The expected total of an empty card."""
        return self.expected_total(Card(self.rules))

    def expected_total(self, card: Card) -> float:
        """The expected final total at the start of a turn, the points so far included."""
        return card.total + self.values.item(self.space.of(card))

    def plan_for(self, cards: Iterable[Card], foresight: float = 1.0) -> Plan:
        return self.plan(np.array([self.space.of(card) for card in cards], int), foresight)

    def plan(self, states: Ints, foresight: float = 1.0) -> Plan:
        """The best turn from each state, when later turns count ``foresight`` times their value."""
        return Plan(self.space, states, self.worth(states, foresight))

    def worth(self, states: Ints, foresight: float = 1.0) -> Floats:
        """[ending, state]: what the ending brings now and leaves to come."""
        return self.space.worth(states, self.values, self._prices, foresight)
