"""Working back from the full card to the empty one."""

import numpy as np

from fiveofakind.progress import Progress, quietly
from fiveofakind.rules import RuleSet
from fiveofakind.strategy.arrays import Floats
from fiveofakind.strategy.states import states_of
from fiveofakind.strategy.table import FOR_POINTS, Table, Taste


def solve(rules: RuleSet, taste: Taste = FOR_POINTS, progress: Progress = quietly) -> Floats:
    """The values for a ``Table``."""
    space = states_of(rules)
    values = np.zeros(space.count + 1, np.float32)
    values[space.count] = -np.inf
    table = Table(rules, values, taste)
    for states in space.backwards(progress):
        values[states] = table.plan(states).start_values()
    return values


def solve_bonus_chances(table: Table, progress: Progress = quietly) -> Floats:
    """By state, the chance that perfect play has the upper bonus still to earn, and earns it."""
    space = table.space
    chances = np.zeros(space.count + 1, np.float32)
    for states in space.backwards(progress):
        ahead = space.earns_bonus(states) + chances[space.after(states)]
        chances[states] = (table.plan(states).prospects().endings * ahead).sum(axis=0)
    return chances
