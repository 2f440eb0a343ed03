"""Advice on the dice that lie on the table."""

from fiveofakind.coach.aims import aims_of
from fiveofakind.coach.natural import natural_moves
from fiveofakind.coach.outlook import Outlooks
from fiveofakind.coach.problem import Problem
from fiveofakind.coach.ranked_moves import Outlook, RankedMoves
from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.cache import load_bonus_chances, load_table
from fiveofakind.solver.options import Option, compared, ranked
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

__all__ = ["Option", "advise", "cost", "outlooks", "prepare", "rank_moves"]

_BEST_FEW = 3
_TABLE_SHARE = 0.3
"""Of the time that ``prepare`` takes with an empty cache."""
_NOTABLE_CHANCE = 0.005
"""A smaller gain in the chance of winning is not worth a word."""


def prepare(rules: RuleSet, progress: Progress = quietly) -> None:
    """Load or compute all that ``rank_moves`` needs. The others need only the table."""
    share = _TABLE_SHARE if rules.upper_bonus else 1
    load_table(rules, part(progress, 0, share))
    if rules.upper_bonus:
        load_bonus_chances(rules, part(progress, share, 1))


def advise(card: Card, dice: Dice, rolls_left: int) -> list[Option]:
    """Every distinct legal move, best first. On a tie, a row comes before a hold."""
    plan = load_table(card.rules).plan_for([card])
    return ranked(plan.options(card, dice, rolls_left), card.total)


def outlooks(card: Card, dice: Dice, rolls_left: int) -> list[Outlook]:
    """The moves of ``advise``, each with the parts of its expected total."""
    return list(map(Outlooks(card, dice, rolls_left).outlook, advise(card, dice, rolls_left)))


def rank_moves(game: Game) -> RankedMoves:
    """Every move of the player to move. Late in a game against others this takes a while."""
    problem = Problem.of(game)
    worked_out = Outlooks(*problem)
    moves = {option.choice: worked_out.outlook(option) for option in advise(*problem)}
    best = next(iter(moves))
    found = RankedMoves(problem, moves, natural_moves(problem, moves), worked_out.open_rows(), best)
    purposeful = [move for move in moves if isinstance(move, Score) or aims_of(found, move)]
    found = found._replace(best_few=tuple(purposeful[:_BEST_FEW]))
    if len(moves) == 1 or not is_late(*game.race):
        return found
    chances = race(load_table(game.rules), *game.race).plan.options(*problem)
    most, for_points = max(chances.values()), chances[best]
    if most - for_points <= _NOTABLE_CHANCE:
        return found
    advised = next(choice for choice in moves if chances[choice] >= most - SAME_CHANCE)
    return found._replace(advised=advised, wins={c: min(1.0, chances[c]) for c in moves})


def cost(game: Game, choice: Choice) -> float:
    """The expected points that a choice gives up, or 0 if it raises the chance of winning."""
    table = load_table(game.rules)
    position = (game.card, game.dice, game.rolls_left)
    best, lost = compared(table.plan_for([game.card]).options(*position), choice)
    if lost and is_late(*game.race):
        chances = race(table, *game.race).plan.options(*position)
        if chances[choice] > chances[best] + SAME_CHANCE:
            return 0.0
    return lost
