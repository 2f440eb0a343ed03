"""Finds the moves of a computer that give up points to win, and would look like blunders."""

from itertools import combinations_with_replacement

from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, five_alike
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Score
from fiveofakind.opponents.motives import Motive, Sacrifice
from fiveofakind.opponents.players import horizon_of
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.options import compared
from fiveofakind.solver.table import ValueTable
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

_NOTICED = 0.2
"""The least loss that anyone would see, as a share of an average turn."""
_SURE = 1 - 1e-9


def sacrifice(game: Game, choice: Choice) -> Sacrifice | None:
    """``choice`` is that of the computer whose turn it is."""
    if not is_late(game.cards, game.to_move, horizon_of(game.player)):
        return None
    table, position = load_table(game.rules), (game.card, game.dice, game.rolls_left)
    points = table.plan_for([game.card]).options(*position)
    for_points, lost = compared(points, choice)
    if lost < _NOTICED * table.expected / len(game.rules.rows):
        return None
    chances = race(table, game.cards, game.to_move).plan.options(*position)
    if chances[choice] <= chances[for_points] + SAME_CHANCE:
        return None  # A slip at an easier level, not a plan.
    chance = min(1.0, chances[choice])
    motive = _motive(game, table, choice, game.card.total + points[for_points], chance)
    return Sacrifice(motive, chance, chances[for_points])


def _motive(game: Game, table: ValueTable, move: Choice, expected: float, chance: float) -> Motive:
    rivals = [card for seat, card in enumerate(game.cards) if seat != game.to_move]
    if chance >= _SURE:
        return Motive.CERTAIN_WIN
    if expected >= max(map(table.expected_total, rivals)):
        return Motive.AHEAD
    card = game.card.write(move.row, game.dice) if isinstance(move, Score) else game.card
    if _most_without_five_alike(card) < max(rival.total for rival in rivals):
        return Motive.ONLY_FIVE_ALIKE
    return Motive.BEHIND


def _most_without_five_alike(card: Card) -> int:
    rolls = [d for d in combinations_with_replacement(FACES, DICE_COUNT) if not five_alike(d)]
    best = {row: max(map(card.rules.scoring[row].points, rolls)) for row in card.open_rows}
    return Card(card.rules, {**card.rows, **best}, card.extra_bonus).total
