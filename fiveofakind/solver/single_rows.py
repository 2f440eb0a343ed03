"""What a hold is good for, if the rest of the turn goes for one row and nothing else."""

from functools import lru_cache

import numpy as np

from fiveofakind.game.rules import RuleSet
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.holds import ROLLS, Lattice


@lru_cache(maxsize=4)
def pattern_odds(rules: RuleSet) -> dict[int, Floats]:
    """By the rolls left, [hold, row]: the chance that the dice end up meeting the row's pattern."""
    patterns = [scoring.pattern for scoring in rules.scoring.values()]
    return _going_for(rules, [[p.match(roll) is not None for p in patterns] for roll in ROLLS])


@lru_cache(maxsize=4)
def row_values(rules: RuleSet) -> dict[int, Floats]:
    """By the rolls left, [hold, row]: the points that the row is expected to get."""
    return _going_for(rules, [list(rules.points(roll).values()) for roll in ROLLS])


def _going_for(rules: RuleSet, worth_by_roll: object) -> dict[int, Floats]:
    """The highest key is for a whole turn, in which only the empty hold can occur."""
    lattice, by_rolls_left = Lattice(len(rules.rows), np.float64), {}
    lattice.rolls[:] = np.array(worth_by_roll)
    for rolls_left in range(1, rules.rolls + 1):
        lattice.average()
        by_rolls_left[rolls_left] = lattice.holds.copy()
        lattice.maximise()
    return by_rolls_left
