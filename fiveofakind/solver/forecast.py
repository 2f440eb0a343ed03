"""The whole distribution of the points still to come on a card, under perfect scoring.

Only the states that the card can still reach are visited, so late in a game this is quick
enough to do on demand.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fiveofakind.game.seats import MAX_SEATS
from fiveofakind.solver.arrays import Floats, Ints, batches
from fiveofakind.solver.table import ValueTable


class Forecast(NamedTuple):
    points: Floats
    """[points]: the chance that exactly so many are still to come."""
    next_states: Ints
    """Every state that this turn may legally lead to, in order."""
    points_after: Floats
    """[next state, points]: the same chances from there."""


class _Turns(NamedTuple):
    """Every ending that perfect play may reach from some states, state by state."""

    counts: Ints
    """How many of the endings belong to each state."""
    chances: Floats
    gains: Ints
    next_states: Ints


@lru_cache(maxsize=MAX_SEATS + 2)
def forecast(table: ValueTable, state: int, turns_left: int) -> Forecast:
    states = np.array([state])
    if not turns_left:
        return Forecast(np.ones(1), states[:0], np.ones((0, 1)))
    after = table.space.after(states)
    next_states = np.unique(after[after < table.space.count])
    points_after = _points_to_come(table, next_states, turns_left - 1)
    points = _add_turn(_perfect_turns(table, states), next_states, points_after)
    return Forecast(points[0], next_states, points_after)


def _points_to_come(table: ValueTable, states: Ints, turns_left: int) -> Floats:
    if not turns_left:
        return np.ones((len(states), 1))
    parts = [_perfect_turns(table, batch) for batch in batches(states)]
    turns = _Turns(*map(np.concatenate, zip(*parts, strict=True)))
    next_states = np.unique(turns.next_states)
    return _add_turn(turns, next_states, _points_to_come(table, next_states, turns_left - 1))


def _perfect_turns(table: ValueTable, states: Ints) -> _Turns:
    chances = table.plan(states).prospects().endings.T
    reached = chances > 0
    return _Turns(
        reached.sum(axis=1),
        chances[reached],
        table.space.gains(states).T[reached],
        table.space.after(states).T[reached],
    )


def _add_turn(turns: _Turns, next_states: Ints, points_after: Floats) -> Floats:
    """Mix the next states' distributions, each moved up by what the turn gains."""
    most = int(turns.gains.max())
    length = points_after.shape[1] + most
    # Laid end to end with zeros between them, a moved distribution is just another window.
    tape = np.zeros((len(next_states) + 1, length))
    tape[:-1, most:] = points_after
    windows = sliding_window_view(tape.ravel(), length)
    starts = np.searchsorted(next_states, turns.next_states) * length + most - turns.gains

    points = np.empty((len(turns.counts), length))
    for row, (first, last) in enumerate(pairwise([0, *turns.counts.cumsum().tolist()])):
        np.einsum(
            "e,ep->p", turns.chances[first:last], windows[starts[first:last]], out=points[row]
        )
    return points
