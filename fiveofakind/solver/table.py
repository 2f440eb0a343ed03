"""What every state of a card is worth."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from fiveofakind.game.card import Card
from fiveofakind.game.rules import RuleSet
from fiveofakind.solver.arrays import Floats, Ints
from fiveofakind.solver.plan import Plan
from fiveofakind.solver.states import states_of


class ValueTable:
    """The points still to come from each state, under perfect play."""

    def __init__(self, rules: RuleSet, values: Floats) -> None:
        self.rules = rules
        self.space = states_of(rules)
        self.values = values
        """By state, and then minus infinity for the place that written rows lead to."""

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
        return self.space.worth(states, self.values, foresight)
