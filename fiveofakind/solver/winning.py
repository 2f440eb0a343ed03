"""The chance of winning, late in a game against others. A draw counts as half a win.

The turn in hand is played to win. All later turns, the rivals' too, are taken to be played for
points, so with the last turn of the game in hand the chances are exact.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fiveofakind.game.card import Card
from fiveofakind.solver.arrays import Floats, Ints
from fiveofakind.solver.forecast import forecast
from fiveofakind.solver.plan import Plan
from fiveofakind.solver.table import ValueTable

HORIZON = 6
"""The most open rows for which chances are computed. Each one more about triples the work."""

SAME_CHANCE = 1e-12
"""Chances closer than this differ by rounding alone."""


class CardState(NamedTuple):
    """All that matters of a card."""

    state: int
    turns_left: int
    total: int


class Race(NamedTuple):
    plan: Plan
    """The turn, with the chance of winning as its worth."""
    chance_for_points: float
    """The chance, before the first roll, if this turn too is played for points."""

    @property
    def edge(self) -> float:
        """How much playing this turn to win raises the chance."""
        return self.plan.before_rolling().item() - self.chance_for_points


def is_late(cards: Sequence[Card], seat: int, horizon: int = HORIZON) -> bool:
    card = cards[seat]
    return len(cards) > 1 and len(card.rules.scoring) - len(card.rows) <= horizon


def race(table: ValueTable, cards: Sequence[Card], seat: int) -> Race:
    """The turn that this seat is about to play."""
    rivals = [CardState(table.space.of(card), len(card.open_rows), card.total) for card in cards]
    own = rivals.pop(seat)
    return _race(table, own, tuple(rivals))


@lru_cache(maxsize=8)
def _race(table: ValueTable, own: CardState, rivals: tuple[CardState, ...]) -> Race:
    ahead = forecast(table, own.state, own.turns_left)
    states = np.array([own.state])
    after, gains = table.space.after(states)[:, 0], table.space.gains(states)[:, 0]
    legal = after < table.space.count

    later = np.arange(ahead.points_after.shape[1])
    wins = _chance_by_total(table, rivals, own.total + np.arange(gains.max() + len(later)))
    points_after = ahead.points_after[np.searchsorted(ahead.next_states, after[legal])]
    worth = np.full((len(after), 1), -np.inf)
    worth[legal, 0] = (points_after * wins[gains[legal, None] + later]).sum(axis=1)
    for_points = (ahead.points * wins[: len(ahead.points)]).sum()
    return Race(Plan(table.space, states, worth), float(for_points))


def _chance_by_total(table: ValueTable, rivals: Sequence[CardState], totals: Ints) -> Floats:
    """The chance that each of these final totals wins."""
    unbeaten, alone = np.ones((2, len(totals)))
    for rival in rivals:
        points = forecast(table, rival.state, rival.turns_left).points
        fewer_than = np.concatenate([[0], points.cumsum()])
        alone *= fewer_than.take(totals - rival.total, mode="clip")
        unbeaten *= fewer_than.take(totals - rival.total + 1, mode="clip")
    chances: Floats = (alone + unbeaten) / 2
    return chances
