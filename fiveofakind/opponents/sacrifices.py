"""Finds the moves of a computer that give up points to win, and would look like blunders."""

from itertools import combinations_with_replacement

from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, five_alike
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Score
from fiveofakind.opponents.characters import style_of
from fiveofakind.opponents.motives import Motive, Sacrifice
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.options import compared
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

_NOTICED = 0.2
"""The least loss that anyone would see, as a share of an average turn."""
_NEARLY_SURE = 1 - 1e-6
"""Before the last turn the chances rest on how the others will play, so none is certain."""


def sacrifice(game: Game, choice: Choice) -> Sacrifice | None:
    """Why the computer to move gives up points with this choice, if it does."""
    if not is_late(*game.race, style_of(game.player).horizon):
        return None
    table, position = load_table(game.rules), (game.card, game.dice, game.rolls_left)
    for_points, lost = compared(table.plan_for([game.card]).options(*position), choice)
    if lost < _NOTICED * table.expected / len(game.rules.rows):
        return None
    chances = race(table, *game.race).plan.options(*position)
    if chances[choice] <= chances[for_points] + SAME_CHANCE:
        return None  # A slip at an easier level, not a plan.
    most = 1.0 if sum(len(card.open_rows) for card in game.race[0]) == 1 else _NEARLY_SURE
    chance, other = min(most, chances[choice]), min(most, chances[for_points])
    return Sacrifice(_motive(game, choice, chance), chance, other)


def _motive(game: Game, move: Choice, chance: float) -> Motive:
    if chance >= 1 - SAME_CHANCE:
        return Motive.CERTAIN_WIN
    if chance >= 0.5:
        return Motive.AHEAD
    rivals = [game.cards[seat] for seat in game.seats_in_play if seat != game.to_move]
    card = game.card.write(move.row, game.dice) if isinstance(move, Score) else game.card
    if _most_without_five_alike(card) < max(rival.total for rival in rivals):
        return Motive.ONLY_FIVE_ALIKE
    return Motive.BEHIND


def _most_without_five_alike(card: Card) -> int:
    rolls = [d for d in combinations_with_replacement(FACES, DICE_COUNT) if not five_alike(d)]
    best = {row: max(map(card.rules.scoring[row].points, rolls)) for row in card.open_rows}
    return Card(card.rules, {**card.rows, **best}, card.extra_bonus).total
