"""The coach's findings, put into words. Only workers call this."""

from fiveofakind import engine
from fiveofakind.game.game import Game
from fiveofakind_ui.table.coach.panel import Advice
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.reasons import reason
from fiveofakind_ui.text.words import choice_text

_ALTERNATIVES = 3


def advice_for(game: Game) -> Advice:
    best, *others = engine.advice.advise(game.card, game.dice, game.rolls_left)
    return Advice(
        best.choice,
        reason(engine.advice.compare(game)),
        [
            (choice_text(option.choice), _cost(best.expected - option.expected))
            for option in others[:_ALTERNATIVES]
        ],
    )


def _cost(points: float) -> str:
    if not points:
        return tr("just as good")
    return tr("costs {points}").format(points=number(points, 1 if points >= 0.1 else 2))
