"""A par for each row: the whole numbers with which the rules of thumb lose least.

Sample games are held by the rules of thumb, and the solver prices every row at the end of each
turn. The pars are then moved, one at a time, for as long as the rows they choose cost less.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from fiveofakind.coach.thumb.play import Pars, bonus_in_reach, hold
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.arrays import Flags, Floats, Ints
from fiveofakind.solver.cache import CacheFile, load_table
from fiveofakind.solver.table import ValueTable

_GAMES = 1500
_METHOD = 1
"""Raise this when the rules of thumb or the search change, so that cached pars are dropped."""
_STEPS = (-8, -4, -2, -1, 1, 2, 4, 8)
_WEIGHTS = (1, 2, 3)
_BARRED = -1e6


class _TurnEnds(NamedTuple):
    points: Floats
    """[turn, row]: what the row would get, or ``_BARRED``."""
    lost: Floats
    """[turn, row]: the expected points given up against the best row."""
    for_bonus: Flags
    """[turn, row]: whether the points count towards a bonus that is in reach."""

    def cost(self, pars: Ints, weight: int) -> float:
        above_par = (self.points - pars) * np.where(self.for_bonus, weight, 1)
        return float(np.take_along_axis(self.lost, above_par.argmax(axis=1)[:, None], 1).sum())


def pars_for(rules: RuleSet, progress: Progress = quietly) -> Pars:
    def compute() -> Floats:
        table = load_table(rules, part(progress, 0, 0.3))
        return _search(rules, _sample(table, part(progress, 0.3, 0.7)), part(progress, 0.7, 1))

    weight, *pars = map(int, CacheFile(rules, "pars", _GAMES, _METHOD).load(compute))
    return Pars(dict(zip(rules.rows, pars, strict=True)), weight)


def _sample(table: ValueTable, progress: Progress) -> _TurnEnds:
    rules, random = table.rules, Random(0)
    cards, points, values, in_reach = [Card(rules)] * _GAMES, [], [], []
    for turn in range(len(rules.rows)):
        progress(turn / len(rules.rows))
        for game, card in enumerate(cards):
            dice = _last_roll(card, random)
            after = {row: card.write(row, dice) for row in card.legal_rows(dice)}
            worth = {row: table.expected_total(each) for row, each in after.items()}
            points.append([after[row].rows[row] if row in after else _BARRED for row in rules.rows])
            values.append([worth.get(row, 0) for row in rules.rows])
            in_reach.append(bonus_in_reach(card))
            cards[game] = after[max(worth, key=worth.__getitem__)]
    upper = np.array([row in UPPER_ROWS for row in rules.rows])
    lost = np.max(values, axis=1, keepdims=True) - np.array(values)
    return _TurnEnds(np.array(points), lost, np.outer(in_reach, upper))


def _last_roll(card: Card, random: Random) -> Dice:
    dice: Dice = ()
    for _ in range(card.rules.rolls):
        kept = hold(card, dice) if dice else ()
        dice = (*kept, *random.choices(FACES, k=DICE_COUNT - len(kept)))
    return dice


def _search(rules: RuleSet, turns: _TurnEnds, progress: Progress) -> Floats:
    """The weight, then the pars."""
    best_rows = turns.lost.argmin(axis=1)
    usual = [turns.points[best_rows == row, row].mean() for row in range(len(rules.rows))]
    found = []
    for done, weight in enumerate(_WEIGHTS if rules.upper_bonus else _WEIGHTS[:1]):
        progress(done / len(_WEIGHTS))
        pars = _descend(turns, np.rint(usual).astype(int), weight)
        found.append((turns.cost(pars, weight), weight, *pars))
    return np.array(min(found)[1:], float)


def _descend(turns: _TurnEnds, pars: Ints, weight: int) -> Ints:
    least, improved = turns.cost(pars, weight), True
    while improved:
        improved = False
        for one_row in np.eye(len(pars), dtype=int):
            for step in _STEPS:
                tried = np.maximum(1, pars + step * one_row)
                if (cost := turns.cost(tried, weight)) < least:
                    pars, least, improved = tried, cost, True
    return pars
