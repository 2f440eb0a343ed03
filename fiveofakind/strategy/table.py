"""What every state of a card is worth."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fiveofakind.card import Card
from fiveofakind.rules import UPPER_ROWS, Row, RuleSet
from fiveofakind.strategy.arrays import Floats, Ints
from fiveofakind.strategy.endings import Ending
from fiveofakind.strategy.plan import Plan
from fiveofakind.strategy.states import states_of


class Taste(NamedTuple):
    """What a player prizes, as multiples of the real points. The default is the points alone."""

    name: str = "points"
    upper_rows: float = 1.0
    upper_bonus: float = 1.0
    large_straight: float = 1.0
    five_alike_thrill: float = 0.0
    """Imagined points, added to any turn that ends on five alike."""

    def points(self, ending: Ending) -> float:
        points = float(ending.points)
        if ending.row in UPPER_ROWS:
            points *= self.upper_rows
        elif ending.row is Row.LARGE_STRAIGHT:
            points *= self.large_straight
        return points + self.five_alike_thrill * ending.five_alike


FOR_POINTS = Taste()


class Table:
    """The points still to come from each state, to a player who follows a taste perfectly."""

    def __init__(self, rules: RuleSet, values: Floats, taste: Taste = FOR_POINTS) -> None:
        self.rules = rules
        self.space = states_of(rules)
        self.values = values
        """By state, and then minus infinity for the place that written rows lead to."""
        self._points = np.array([taste.points(e) for e in self.space.endings.all], values.dtype)
        self._upper_bonus = rules.upper_bonus * taste.upper_bonus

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
        return self.space.worth(states, self.values, self._points, self._upper_bonus, foresight)
