"""Working back from the full card to the empty one."""

import numpy as np

from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress, quietly
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.holds import Lattice
from fiveofakind.solver.states import states_of
from fiveofakind.solver.table import ValueTable

_BATCH_BYTES = 1536
"""One figure for all the states solved at once: so few that they stay in the processor's cache."""


def solve(rules: RuleSet, progress: Progress = quietly) -> Floats:
    """The values for a ``ValueTable``."""
    space = states_of(rules)
    values = np.zeros(space.count + 1, np.float32)
    values[space.count] = -np.inf
    table = ValueTable(rules, values)
    size = _BATCH_BYTES // values.itemsize
    lattice = Lattice(size, np.float32)
    for batch in space.backwards(size, progress):
        states = np.resize(batch, size) if len(batch) < size else batch
        space.endings.best(table.worth(states), space.joker(states), lattice.rolls)
        for _ in range(rules.rolls - 1):
            lattice.average()
            lattice.maximise()
        values[states] = lattice.first_roll()
    return values
