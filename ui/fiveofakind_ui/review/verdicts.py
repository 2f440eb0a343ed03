"""The coach's findings in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Score
from fiveofakind_ui.text.language import number, percent, tr
from fiveofakind_ui.text.words import choice_text, name_of, row_name

if TYPE_CHECKING:
    from fiveofakind.coach.review import Decision, SeatReview

_EVEN = 1.0
"""A difference of fewer points is not worth a word."""
_SETTLED = 1e-6
"""A chance that is closer than this to 0 or 1 is only rounding."""


def grade_name(decision: Decision) -> str:
    return {
        "best": tr("Best", "a grade"),
        "good": tr("Good", "a grade"),
        "inaccuracy": tr("Inaccuracy"),
        "mistake": tr("Mistake"),
        "blunder": tr("Blunder"),
        "for_the_win": tr("For the win"),
    }[decision.grade]


def is_mistake(decision: Decision) -> bool:
    return decision.grade in ("inaccuracy", "mistake", "blunder")


def is_costly(decision: Decision) -> bool:
    return decision.grade in ("mistake", "blunder")


def can_be_bettered(decision: Decision) -> bool:
    """Not if the move played was as good as any, or served the win."""
    return decision.lost > 0 and decision.grade != "for_the_win"


def briefly(choice: Choice) -> str:
    return row_name(choice.row) if isinstance(choice, Score) else choice_text(choice)


def points_lost(lost: float) -> str:
    """A loss too small for two decimals must not read as none."""
    return f"< {number(0.01, 2)}" if 0 < lost < 0.005 else number(lost, 2)


def chance(value: float, decimals: int = 0) -> str:
    """A game that is not settled must not read as settled."""
    least = 0.01 / 10**decimals
    if _SETTLED < value < least:
        return f"< {percent(least, decimals)}"
    if _SETTLED < 1 - value < least:
        return f"> {percent(1 - least, decimals)}"
    return percent(value, decimals)


def explanation(decision: Decision, reason: str = "") -> list[str]:
    """``reason`` says what speaks for the better move."""
    lines = [tr("Played: {move}").format(move=choice_text(decision.played))]
    best, lost = choice_text(decision.best), points_lost(decision.lost)
    if can_be_bettered(decision):
        lines.append(tr("Expected points lost: {points}").format(points=lost))
        lines += ["", tr("Better: {move}").format(move=best), *filter(None, [reason])]
    elif decision.lost:
        text = tr("It gave up {points} points to raise the chance of winning.")
        lines += [text.format(points=lost), "", tr("Best for points: {move}").format(move=best)]
    if decision.chance_played is not None and decision.chance_best is not None:
        if decision.lost:
            text = tr("Chance of winning: {played}, or {other} with the other move")
        else:
            text = tr("Chance of winning: {played}")
        played, other = chance(decision.chance_played, 1), chance(decision.chance_best, 1)
        lines += ["", text.format(played=played, other=other)]
    return lines


def summary(game: Game, reviews: Sequence[SeatReview]) -> str:
    """Luck against skill: alone, or between the leader and the first person behind."""
    if len(reviews) == 1:
        (review,) = reviews
        if review.luck >= 0:
            text = tr("The dice gave {luck} points more than usual, and choices cost {lost}.")
        else:
            text = tr("The dice gave {luck} points less than usual, and choices cost {lost}.")
        return text.format(luck=number(abs(review.luck), 1), lost=number(review.lost, 1))
    first, *rest = sorted(range(len(reviews)), key=lambda seat: -reviews[seat].final)
    people = [seat for seat in rest if not game.seats[seat].computer]
    second = people[0] if people and game.seats[first].computer else rest[0]
    luck = reviews[first].luck - reviews[second].luck
    skill = reviews[second].lost - reviews[first].lost
    return _comparison(luck, skill).format(
        first=name_of(game.seats[first]), second=name_of(game.seats[second])
    )


def _comparison(luck: float, skill: float) -> str:
    """Both figures are the first seat's lead over the second."""
    if skill <= -_EVEN:
        return tr("{second} played better, but {first} had the luck.")
    if skill < _EVEN:
        if luck < _EVEN:
            return tr("{first} and {second} were even in both play and luck.")
        return tr("{first} and {second} played equally well, but {first} had the luck.")
    if luck >= _EVEN:
        return tr("{first} played better than {second}, and was luckier too.")
    return tr("{first} played better than {second}, and was no luckier.")
