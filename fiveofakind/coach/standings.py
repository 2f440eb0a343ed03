"""The points that each of the nine opponents loses by its choices, as a scale for a person's."""

from itertools import product
from typing import NamedTuple

import numpy as np

from fiveofakind.coach.review import review
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import CHARACTERS, Difficulty, Seat, computer_seat
from fiveofakind.opponents import players
from fiveofakind.opponents.characters import STYLES
from fiveofakind.opponents.simulate import simulate
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.cache import CacheFile, Memo

GAMES = 128
"""Solo games for each opponent, always with the same dice."""

_OPPONENTS = [computer_seat(*who) for who in product(CHARACTERS, Difficulty)]
_TABLES_SHARE = 0.3
"""Of the time that ``standings`` takes with an empty cache."""


class OpponentGrade(NamedTuple):
    opponent: Seat
    lost: float
    """Per game."""


_known = Memo[list[OpponentGrade]]()


def standings(rules: RuleSet, progress: Progress = quietly) -> list[OpponentGrade]:
    """The strongest first."""

    def load(report: Progress) -> list[OpponentGrade]:
        file = CacheFile(rules, "standings", GAMES, STYLES)
        losses = file.load(lambda: _measure(rules, report)).tolist()
        return sorted(map(OpponentGrade, _OPPONENTS, losses), key=lambda standing: standing.lost)

    return _known.get((rules, GAMES), load, progress)


def _measure(rules: RuleSet, progress: Progress) -> Floats:
    players.prepare(rules, _OPPONENTS, part(progress, 0, _TABLES_SHARE))
    playing = part(progress, _TABLES_SHARE, 1)
    losses = np.zeros(len(_OPPONENTS))
    for place, seat in enumerate(_OPPONENTS):
        for played, game in enumerate(simulate(rules, [seat], GAMES, seed=0)):
            playing((place + played / GAMES) / len(_OPPONENTS))
            losses[place] += review(game)[0].lost / GAMES
    return losses
