"""Advice on the dice that lie on the table."""

from collections.abc import Iterator, Sequence

from fiveofakind.coach.comparison import Comparison, ForTheWin, Outlook
from fiveofakind.coach.outlook import Position
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind.progress import Progress, part, quietly
from fiveofakind.solver.cache import load_bonus_chances, load_table
from fiveofakind.solver.options import Option, compared, ranked
from fiveofakind.solver.winning import SAME_CHANCE, is_late, race

__all__ = ["Option", "advise", "compare", "cost", "outlooks", "prepare", "with_chances"]

_TABLE_SHARE = 0.3
"""Of the time that ``prepare`` takes with an empty cache."""
_NOTABLE_CHANCE = 0.005
"""A smaller gain in the chance of winning is not worth a word, unless it doubles that chance."""


def prepare(rules: RuleSet, progress: Progress = quietly) -> None:
    """Load or compute all that ``compare`` needs. ``advise`` and ``cost`` need only the table."""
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
    return list(map(Position(card, dice, rolls_left).outlook, advise(card, dice, rolls_left)))


def compare(game: Game, against: Choice | None = None) -> Comparison:
    """The best choice for points against another legal one, or else the most tempting one."""
    here = (game.card, game.dice, game.rolls_left)
    position, options = Position(*here), advise(*here)
    best = position.outlook(options[0])
    others = {option.choice: option for option in options[1:]}
    if against is None or against == best.choice:
        against = next((each for each in _tempting(game, best, options) if each in others), None)
    rival = position.outlook(others[against]) if against else best
    return Comparison(*here, best, rival, position.open_rows())


def _tempting(game: Game, best: Outlook, options: Sequence[Option]) -> Iterator[Choice]:
    """What a beginner would do, the likeliest first, and then the next best choices."""
    paid, dice = game.legal_rows, game.dice
    if game.rolls_left:
        paid = {row: paid[row] for row in paid if row not in (*UPPER_ROWS, Row.CHANCE)}
    if paid and max(paid.values()) >= max(best.now, 1):
        yield Score(max(paid, key=paid.__getitem__))
    count, face = max((dice.count(face), face) for face in dice)
    if isinstance(best.choice, Keep) and 1 < count < DICE_COUNT:
        yield Keep((face,) * count)
    yield from (option.choice for option in options if option.expected < best.expected)
    yield from (option.choice for option in options)


def with_chances(game: Game, comparison: Comparison) -> Comparison:
    """Adds the best choice for winning, if that is another. Late in a game this takes a while."""
    if comparison.forced or not is_late(game.cards, game.to_move):
        return comparison
    here = (game.card, game.dice, game.rolls_left)
    chances = race(load_table(game.rules), game.cards, game.to_move).plan.options(*here)
    most, for_points = max(chances.values()), chances[comparison.best.choice]
    if most - for_points <= max(SAME_CHANCE, min(_NOTABLE_CHANCE, for_points)):
        return comparison
    choice = next(each for each, _ in advise(*here) if chances[each] >= most - SAME_CHANCE)
    needed = None
    if sum(len(card.open_rows) for card in game.cards) == 1:
        needed = max(card.total for card in game.cards if card.full) + 1 - game.card.total
    return comparison._replace(for_the_win=ForTheWin(choice, min(1.0, most), for_points, needed))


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
