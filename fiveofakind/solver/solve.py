"""Working back from the full card to the empty one."""

import numpy as np
from numpy.typing import DTypeLike

from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.holds import Lattice
from fiveofakind.solver.states import states_of
from fiveofakind.solver.table import FOR_POINTS, Taste, ValueTable

_BATCH_BYTES = 1536
"""One figure for all the states solved at once: so few that they stay in the processor's cache."""

_NUDGE = 1e-8
"""Far too little to change a decision, and far more than float64 rounds away."""


def solve(
    rules: RuleSet,
    taste: Taste = FOR_POINTS,
    progress: Progress = quietly,
    precision: DTypeLike = np.float32,
) -> Floats:
    """The values for a ``ValueTable``."""
    space = states_of(rules)
    values = np.zeros(space.count + 1, precision)
    values[space.count] = -np.inf
    table = ValueTable(rules, values, taste)
    size = _BATCH_BYTES // values.itemsize
    lattice = Lattice(size, precision)
    for batch in space.backwards(size, progress):
        states = np.resize(batch, size) if len(batch) < size else batch
        space.endings.best(table.worth(states), space.joker(states), lattice.rolls)
        for _ in range(rules.rolls - 1):
            lattice.average()
            lattice.maximise()
        values[states] = lattice.first_roll()
    return values


def solve_bonus_chances(table: ValueTable, progress: Progress = quietly) -> Floats:
    """By state, the chance that perfect play has the upper bonus still to earn, and earns it.

    A bonus that is a little larger adds that little, times this chance, to the expected total.
    """

    def above_table(taste: Taste, report: Progress) -> Floats:
        """A float64 solve less the table: so small a remainder can be kept in float32."""
        values = solve(table.rules, taste, report, np.float64)
        values[:-1] -= table.values[:-1]
        values[-1] = 0
        return values

    chances = above_table(Taste(upper_bonus=1 + _NUDGE), part(progress, 0, 0.5)).astype(np.float32)
    chances -= above_table(FOR_POINTS, part(progress, 0.5, 1))
    chances /= _NUDGE * table.rules.upper_bonus
    return chances.clip(0, 1, out=chances)
