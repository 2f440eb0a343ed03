"""The chance of the upper bonus from every state, when each turn follows its ``Plan``.

Every value is paired with the chance that goes with it. As two float32, pairs are averaged side
by side. As one little-endian int64, with the value on top, the best hold brings its chance along.
A chance is kept as a number from 1 to 1.5, whose top nine bits never vary: during a comparison
they hold the choice's place, so that of equal choices the first wins, as it does in a plan.
"""

import numpy as np

from fiveofakind.progress import Progress, quietly
from fiveofakind.solver.arrays import Floats, Ints
from fiveofakind.solver.holds import HOLDS, ROLLS, Lattice
from fiveofakind.solver.table import ValueTable

_BATCH = 128
_FRACTION_BITS = 23
_LAST_PLACE = 511
_ONE = np.float32(1).view(np.int32).item()
_PLACES = ((_LAST_PLACE - np.arange(_LAST_PLACE + 1)[:, None]) << _FRACTION_BITS) ^ _ONE


def solve_bonus_chances(table: ValueTable, progress: Progress = quietly) -> Floats:
    """By state, the chance that perfect play has the upper bonus still to earn, and earns it."""
    space = table.space
    chances = np.zeros(space.count + 1, np.float32)
    pairs, ranks = Lattice(2 * _BATCH, np.float32), Lattice(_BATCH, np.int64)
    joined = pairs.holds.view(np.int64)
    endings = np.empty((len(space.endings.all), _BATCH, 2), np.float32)
    ending_ranks = endings.view(np.int64)[..., 0]
    scored = np.empty_like(ranks.rolls)
    for batch in space.backwards(_BATCH, progress):
        states = np.resize(batch, _BATCH) if len(batch) < _BATCH else batch
        endings[..., 0] = 1 + space.bonus_chances_after(states, chances) / 2
        endings[..., 1] = table.worth(states)
        ending_ranks ^= _PLACES[: len(endings)]
        space.endings.best(ending_ranks, space.joker(states), ranks.rolls)
        _without_places(ranks.rolls, scored)
        joined[: len(ROLLS)] = scored
        for _ in range(table.rules.rolls - 1):
            pairs.average()
            joined[: len(ROLLS)] = scored
            np.bitwise_xor(joined, _PLACES[: len(HOLDS)], out=ranks.holds)
            ranks.maximise()
            _without_places(ranks.rolls, joined[: len(ROLLS)])
        chances[states] = (2 * (pairs.first_roll()[::2] - 1)).clip(0, 1)
    return chances


def _without_places(ranks: Ints, pairs: Ints) -> None:
    np.bitwise_and(ranks, ~(_LAST_PLACE << _FRACTION_BITS), out=pairs)
    pairs |= _ONE
