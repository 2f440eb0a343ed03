"""Advice on the dice that lie on the table."""

from typing import NamedTuple

from fiveofakind.coach.facts import Fact, FactKind, Position
from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.cache import load_bonus_chances, load_table
from fiveofakind.solver.options import Option, compared, ranked
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

__all__ = ["Fact", "FactKind", "Hint", "Option", "advise", "cost", "hint", "prepare"]

_TABLE_SHARE = 0.25
"""Of the time that ``prepare`` takes with an empty cache."""


class Hint(NamedTuple):
    options: list[Option]
    facts: tuple[Fact, ...]
    """About the best option, the most telling first."""


def prepare(rules: RuleSet, progress: Progress = quietly) -> None:
    """Load or compute all that ``hint`` needs, which otherwise the first hint waits for."""
    share = _TABLE_SHARE if rules.upper_bonus else 1
    load_table(rules, part(progress, 0, share))
    if rules.upper_bonus:
        load_bonus_chances(rules, part(progress, share, 1))


def advise(card: Card, dice: Dice, rolls_left: int) -> list[Option]:
    """Every distinct legal move, best first. On a tie, a row comes before a hold."""
    plan = load_table(card.rules).plan_for([card])
    return ranked(plan.options(card, dice, rolls_left), card.total)


def hint(game: Game) -> Hint:
    options = advise(game.card, game.dice, game.rolls_left)
    position = Position(load_table(game.rules), game.card, game.dice, game.rolls_left)
    return Hint(options, position.explain(options))


def cost(game: Game, choice: Choice) -> float:
    """The expected points that a choice gives up, or 0 if it raises the chance of winning."""
    table = load_table(game.rules)
    position = (game.card, game.dice, game.rolls_left)
    best, lost = compared(table.plan_for([game.card]).options(*position), choice)
    if lost and is_late(game.cards, game.to_move):
        chances = race(table, game.cards, game.to_move).plan.options(*position)
        if chances[choice] > chances[best] + SAME_CHANCE:
            return 0.0
    return lost
