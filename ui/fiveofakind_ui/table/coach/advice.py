"""The coach's findings, put into words. Only workers call this."""

from fiveofakind import engine
from fiveofakind.game.game import Game
from fiveofakind_ui.table.coach.panel import Advice
from fiveofakind_ui.text.language import number, percent, tr
from fiveofakind_ui.text.words import choice_text, row_name

_ALTERNATIVES = 3
_REASONS = 2


def advice_for(game: Game) -> Advice:
    (best, *others), facts = engine.advice.hint(game)
    return Advice(
        best.choice,
        " ".join(_reason(fact) for fact in facts[:_REASONS]),
        [
            (choice_text(option.choice), _cost(best.expected - option.expected))
            for option in others[:_ALTERNATIVES]
        ],
    )


def _cost(points: float) -> str:
    if not points:
        return tr("just as good")
    return tr("costs {points}").format(points=number(points, 1 if points >= 0.1 else 2))


def _reason(fact: "engine.advice.Fact") -> str:
    row, value, other = row_name(fact.row) if fact.row else "", fact.value, fact.other or 0
    match fact.kind:
        case engine.advice.FactKind.MAKES_ROW:
            reason = tr("This hold makes {row} {chance} of the time.")
            return reason.format(row=row, chance=_chance(value))
        case engine.advice.FactKind.LIKELY_ROW:
            reason = tr(
                "The likeliest row is {row} ({chance}), for about %Ln point(s).", n=round(other)
            )
            return reason.format(row=row, chance=_chance(value))
        case engine.advice.FactKind.BONUS_CHANCE:
            reason = tr(
                "Your chance of the upper bonus is then {chance}, against {other} after the next "
                "best move."
            )
            return reason.format(chance=_chance(value), other=_chance(other))
        case engine.advice.FactKind.ABOVE_PAR:
            reason = tr("{points} now beats the {worth} that {row} is worth if you keep it open.")
            return reason.format(row=row, points=number(value), worth=number(other, 1))
        case engine.advice.FactKind.CHEAPEST_SACRIFICE:
            reason = tr("It gives up the least: left open, {row} adds about {worth} to your game.")
            return reason.format(row=row, worth=number(value, 1))
        case engine.advice.FactKind.FULL_MARKS:
            reason = tr("{row} never pays more than these {points}.")
            return reason.format(row=row, points=number(value))
        case engine.advice.FactKind.EXTRA_BONUS:
            return tr("Writing these five alike earns an extra {bonus}.").format(
                bonus=number(value)
            )
        case engine.advice.FactKind.FORCED:
            return tr("It is the only legal move.")


def _chance(chance: float) -> str:
    return percent(chance, 1 if 0 < min(chance, 1 - chance) < 0.01 else 0)
