"""The coach's findings in words."""

from __future__ import annotations

from collections.abc import Sequence

from fiveofakind.coach.comparison import Comparison
from fiveofakind.coach.decisions import Decision, Grade, SeatReview
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Score
from fiveofakind_ui.text.coach.reasons import chance, reason, split
from fiveofakind_ui.text.language import listed, number, tr
from fiveofakind_ui.text.words import choice_text, name_of, row_name, short_name

_EVEN = 1.0
"""A difference of fewer points is not worth a word."""


def grade_name(decision: Decision) -> str:
    return {
        Grade.BEST: tr("Best", "a grade"),
        Grade.GOOD: tr("Good", "a grade"),
        Grade.INACCURACY: tr("Inaccuracy"),
        Grade.MISTAKE: tr("Mistake"),
        Grade.BLUNDER: tr("Blunder"),
        Grade.FOR_THE_WIN: tr("For the win"),
    }[decision.grade]


def briefly(choice: Choice) -> str:
    return row_name(choice.row) if isinstance(choice, Score) else choice_text(choice, {})


def points_lost(lost: float) -> str:
    """A loss too small for two decimals must not read as none."""
    return f"< {number(0.01, 2)}" if 0 < lost < 0.005 else number(lost, 2)


def explanation(decision: Decision, comparison: Comparison | None) -> list[str]:
    """``comparison`` is of the better move with the one that was played."""
    lines = [tr("Played: {move}").format(move=choice_text(decision.played, decision.legal_rows))]
    best, lost = choice_text(decision.best, decision.legal_rows), points_lost(decision.lost)
    if decision.can_be_bettered:
        lines.append(tr("Better: {move}").format(move=best))
        if comparison:
            lines += ["", reason(comparison), "", split(comparison)]
    elif decision.lost:
        text = tr("It gave up {points} points to raise the chance of winning.")
        lines += [text.format(points=lost), "", tr("Best for points: {move}").format(move=best)]
    if decision.chance_played is not None and decision.chance_best is not None:
        played, other = chance(decision.chance_played, 1), chance(decision.chance_best, 1)
        if played != other:
            text = tr("Chance of winning: {played}, or {other} with the other move")
        else:
            text = tr("Chance of winning: {played}")
        lines += [text.format(played=played, other=other)]
    return lines


def caveats(game: Game, reviews: Sequence[SeatReview]) -> str:
    """Why a card is left out of the summary."""
    lines = []
    if on_paper := [name_of(s) for s, r in zip(game.seats, reviews, strict=True) if r.paper]:
        text = tr("Turns on paper have no dice, so luck and skill are not known for {names}.")
        lines.append(text.format(names=listed(on_paper)))
    for seat in game.seats:
        if seat.left:
            text = tr(
                "{name} left after %Ln row(s). That card’s figures include the computer’s turns.",
                n=seat.left.after,
            )
            lines.append(text.format(name=short_name(seat.name)))
    return " ".join(lines)


def summary(game: Game, reviews: Sequence[SeatReview]) -> str:
    """Luck against skill, among the cards that one player played with known dice."""
    judged = [n for n, seat in enumerate(game.seats) if not (reviews[n].paper or seat.left)]
    if len(judged) < 2:
        return "".join(_alone(game, seat, reviews[seat]) for seat in judged)
    if len(judged) == 2:
        return _duel(game, reviews, judged)
    least_lost = min(reviews[seat].lost for seat in judged)
    best = [name_of(game.seats[n]) for n in judged if reviews[n].lost < least_lost + _EVEN]
    luckiest = game.seats[max(judged, key=lambda seat: reviews[seat].luck)]
    text = tr("The best play came from {best}, and {lucky} had the most luck.")
    return text.format(best=listed(best), lucky=name_of(luckiest))


def _alone(game: Game, seat: int, review: SeatReview) -> str:
    if review.luck >= 0:
        text = tr("The dice gave {luck} points more than usual, and choices cost {lost}.")
    else:
        text = tr("The dice gave {luck} points less than usual, and choices cost {lost}.")
    text = text.format(luck=number(abs(review.luck), 1), lost=number(review.lost, 1))
    return f"{name_of(game.seats[seat])}: {text}" if len(game.seats) > 1 else text


def _duel(game: Game, reviews: Sequence[SeatReview], seats: Sequence[int]) -> str:
    first, second = sorted(seats, key=lambda seat: -reviews[seat].final)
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
