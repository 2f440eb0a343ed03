"""What perfect play for points achieves: the yardstick for a player's statistics.

Means and the bonus rate are exact: the chance of every state is carried forward from the empty
card. To carry every total along too would take hundreds of megabytes, so their distribution is
counted over a large, fixed sample of games whose turns are drawn from the same exact chances.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from fiveofakind.game.card import Card
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.arrays import Floats, Ints, batches
from fiveofakind.solver.cache import CacheFile, Memo, load_table
from fiveofakind.solver.table import ValueTable

SAMPLE = 400_000
_TABLE_SHARE = 0.2
"""Of the time that ``perfect_play`` takes with an empty cache."""


class PerfectPlay(NamedTuple):
    mean: float
    rows: Mapping[Row, float]
    """The mean points in each row."""
    bonus_rate: float
    distribution: tuple[float, ...]
    """The chance of each final total, from 0 up."""


_known = Memo[PerfectPlay]()


def perfect_play(rules: RuleSet, progress: Progress = quietly) -> PerfectPlay:
    def load(report: Progress) -> PerfectPlay:
        table = load_table(rules, part(report, 0, _TABLE_SHARE))
        file = CacheFile(rules, "perfect", SAMPLE)
        figures = file.load(lambda: _play_forward(table, part(report, _TABLE_SHARE, 1)))
        bonus_rate, *rest = figures.tolist()
        rows = dict(zip(rules.rows, rest, strict=False))
        return PerfectPlay(table.expected, rows, bonus_rate, tuple(rest[len(rows) :]))

    return _known.get(rules, load, progress)


def _play_forward(table: ValueTable, progress: Progress) -> Floats:
    """The bonus rate, the rows' means and the distribution, one after the other."""
    space, turns = table.space, len(table.rules.scoring)
    start = space.of(Card(table.rules))
    reach = np.zeros(space.count + 1)
    reach[start] = 1
    sample = _Sample(start)
    endings = np.zeros(len(space.endings.all))
    bonus_rate = 0.0
    for turn in range(turns):
        layer = batches(np.flatnonzero(reach[: space.count]))
        sample.line_up()
        for done, states in enumerate(layer, 1):
            chances, after = table.plan(states).prospects().endings, space.after(states)
            flow = chances * reach[states]
            reach[states] = 0
            np.add.at(reach, after.ravel(), flow.ravel())
            endings += flow.sum(axis=1)
            bonus_rate += flow[space.earns_bonus(states)].sum()
            sample.play(states, chances, after, space.gains(states))
            progress((turn + done / len(layer)) / turns)
    rows = np.bincount(space.endings.rows, endings * space.endings.points)
    return np.concatenate([[bonus_rate], rows, np.bincount(sample.totals) / SAMPLE])


class _Sample:
    """Many games, each reduced to its state and its total."""

    def __init__(self, start: int) -> None:
        self._states = np.full(SAMPLE, start, np.int32)
        self.totals = np.zeros(SAMPLE, np.int16)
        self._random = np.random.default_rng(0)
        self._waiting = 0

    def line_up(self) -> None:
        """Begin a turn. Its batches must then be played in the order of their states."""
        order = self._states.argsort(kind="stable")
        self._states, self.totals = self._states[order], self.totals[order]
        self._waiting = 0

    def play(self, states: Ints, chances: Floats, after: Ints, gains: Ints) -> None:
        """Play the turn of every game that is in one of these states."""
        count = int(self._states[self._waiting :].searchsorted(np.int32(states[-1]), "right"))
        games = slice(self._waiting, self._waiting + count)
        self._waiting += count
        # Each state's chances add up to 1, so end to end the nth state covers n to n + 1.
        draws = states.searchsorted(self._states[games]) + self._random.random(count)
        cells = chances.T.cumsum().searchsorted(draws, "right")
        self._states[games] = after.T.ravel()[cells]
        self.totals[games] += gains.T.ravel()[cells]
