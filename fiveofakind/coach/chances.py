"""Each seat's chance of winning, turn by turn, if all play on for points.

A card with few open rows has its exact distribution of totals. For an earlier one that would take
seconds, so its shape is estimated from the open rows and the bonuses, round the exact mean.
"""

from functools import reduce
from math import factorial
from typing import NamedTuple

import numpy as np

from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT
from fiveofakind.game.game import Game
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.forecast import forecast
from fiveofakind.solver.holds import NO_HOLD
from fiveofakind.solver.single_rows import pattern_odds, row_values
from fiveofakind.solver.table import ValueTable

EXACT_ROWS = 3
"""The most open rows for which a card's distribution is exact."""
# These three were fitted to simulated games; tests/benchmarks/chances.py checks them.
_TRIES_PER_TURN = 0.45
"""How much of a whole turn's try at a pattern each later turn is worth."""
_FIVE_ALIKE_PER_TURN = 0.037
_SPREAD_OF_A_SUM = 0.34
"""The standard deviation of a row that adds up dice, as a share of its points when it is made.

An upper row gets twice that, as it rises and falls with the bonus."""


class Chances(NamedTuple):
    by_seat: list[float]
    """They add up to 1, as a draw is shared."""
    exact: bool


def through(game: Game) -> list[Chances]:
    """The chances at the start, and after each turn."""
    table, cards = load_table(game.rules), [Card(game.rules)] * len(game.seats)
    totals = [_final_totals(table, cards[0])] * len(cards)

    def after(turns: int) -> Chances:
        seats = game.setup.seats_in_play([len(card.rows) for card in cards], turns)
        shares = dict(zip(seats, _shares([totals[seat] for seat in seats]), strict=True))
        exact = all(len(cards[seat].open_rows) <= EXACT_ROWS for seat in seats)
        return Chances([shares.get(seat, 0.0) for seat in range(len(cards))], exact)

    found = [after(0)]
    for turns, (seat, turn) in enumerate(zip(game.turn_seats, game.turns, strict=True), 1):
        cards[seat] = cards[seat].after(turn)
        totals[seat] = _final_totals(table, cards[seat])
        found.append(after(turns))
    return found


def _shares(totals: list[Floats]) -> list[float]:
    """Each seat's share of the win, from the chance of each of its final totals."""
    chances = np.zeros((len(totals), max(map(len, totals))))
    for row, distribution in zip(chances, totals, strict=True):
        row[: len(distribution)] = distribution
    below, shares = chances.cumsum(axis=1) - chances, np.zeros(len(totals))
    # Sharing a draw is like breaking it by a lot from 0 to 1. Three points integrate that exactly.
    for lot, weight in zip(*np.polynomial.legendre.leggauss(3), strict=True):
        beaten = below + chances * (lot + 1) / 2
        for seat in range(len(totals)):
            shares[seat] += weight * chances[seat] @ np.delete(beaten, seat, 0).prod(axis=0)
    return [float(share) for share in (shares / shares.sum()).clip(0, 1)]


def _final_totals(table: ValueTable, card: Card) -> Floats:
    """[total]: the chance that the card ends on it."""
    turns = len(card.open_rows)
    if turns <= EXACT_ROWS:
        return np.pad(forecast(table, table.space.of(card), turns).points, (card.total, 0))
    parts = [_row(card, row) for row in card.open_rows if row is not Row.FIVE_OF_A_KIND]
    parts += [_five_alike(card), _upper_bonus(table, card)]
    shape: Floats = reduce(np.convolve, parts)
    shape /= shape.sum()
    shift = table.expected_total(card) - shape @ np.arange(len(shape))
    totals = np.arange(len(shape) + max(0, int(shift)) + 1)
    moved: Floats = np.interp(totals - shift, np.arange(len(shape)), shape, 0, 0)
    moved /= moved.sum()
    return moved


def _row(card: Card, row: Row) -> Floats:
    """Roughly what a row will get: nothing, or else its fixed points or a spread of sums."""
    rules, column = card.rules, card.rules.rows.index(row)
    in_a_turn = pattern_odds(rules)[rules.rolls][NO_HOLD, column]
    points = row_values(rules)[rules.rolls][NO_HOLD, column] / in_a_turn
    if isinstance(rules.scoring[row].pays, int):
        made = _maybe(round(points), 1)
    else:
        spread = points * _SPREAD_OF_A_SUM * (1 + (row in UPPER_ROWS and rules.upper_bonus > 0))
        made = np.exp(-0.5 * ((np.arange(round(2.5 * points) + 1) - points) / spread) ** 2)
    chance = 1 - (1 - min(1, in_a_turn)) ** _tries(card)
    distribution: Floats = made * chance / made.sum()
    distribution[0] += 1 - chance
    return distribution


def _five_alike(card: Card) -> Floats:
    """Roughly what five alike will bring: first their row, and then an extra bonus each."""
    rules, row = card.rules, Row.FIVE_OF_A_KIND
    if row not in rules.scoring or card.rows.get(row) == 0:
        return np.ones(1)
    first = rules.extra_bonus if row in card.rows else rules.points((4,) * DICE_COUNT)[row]
    expected = _FIVE_ALIKE_PER_TURN * (rules.rolls / 3) ** 3 * len(card.open_rows)
    distribution = np.zeros(first + 3 * rules.extra_bonus + 1)
    for count in range(5):
        points = count and first + (count - 1) * rules.extra_bonus
        distribution[points] += expected**count / factorial(count)  # Poisson's law.
    distribution /= distribution.sum()
    return distribution


def _upper_bonus(table: ValueTable, card: Card) -> Floats:
    bonus, five = card.rules.upper_bonus, card.rows.get(Row.FIVE_OF_A_KIND)
    if not (bonus and card.upper_to_go):
        return np.ones(1)
    without = table.values[table.space.with_open(card.open_rows, 0, five)]
    worth = table.values[table.space.of(card)] - without
    return _maybe(bonus, float(np.clip(worth / bonus, 0, 1)))


def _tries(card: Card) -> float:
    return 1 if card.rules.in_order else 1 + _TRIES_PER_TURN * (len(card.open_rows) - 1)


def _maybe(points: int, chance: float) -> Floats:
    distribution = np.zeros(points + 1)
    distribution[[0, points]] = 1 - chance, chance
    return distribution
