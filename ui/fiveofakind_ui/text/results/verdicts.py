"""The coach's findings in words."""

from __future__ import annotations

from collections.abc import Sequence

from fiveofakind.coach.decisions import Decision, Grade, SeatReview
from fiveofakind.game.game import Game
from fiveofakind_ui.text.language import listed, number, tr
from fiveofakind_ui.text.words import name_of, short_name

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


def caveats(game: Game, reviews: Sequence[SeatReview]) -> str:
    """Why a card is left out of the summary."""
    lines = []
    if on_paper := [name_of(s) for s, r in zip(game.seats, reviews, strict=True) if r.paper]:
        text = tr("Turns on paper have no dice, so luck and skill are not known for {names}.")
        lines.append(text.format(names=listed(on_paper)))
    for seat in game.seats:
        if seat.put_down:
            lines.append(tr("{name} put their card down.").format(name=short_name(seat.name)))
        elif seat.left:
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
    least_lost = min(reviews[seat].lost_needlessly for seat in judged)
    best = [
        name_of(game.seats[n]) for n in judged if reviews[n].lost_needlessly < least_lost + _EVEN
    ]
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
    first, second = sorted(seats, key=lambda seat: reviews[seat].lost_needlessly)
    luck = reviews[first].luck - reviews[second].luck
    if reviews[second].lost_needlessly - reviews[first].lost_needlessly >= _EVEN:
        text = tr("{first} played better than {second}, and was no luckier.")
        if abs(luck) >= _EVEN:
            luckier = tr("{first} played better than {second}, and was luckier too.")
            text = luckier if luck > 0 else tr("{first} played better, but {second} was luckier.")
    elif abs(luck) < _EVEN:
        text = tr("{first} and {second} were even in both play and luck.")
    else:
        first, second = (first, second) if luck > 0 else (second, first)
        text = tr("{first} and {second} played equally well, but {first} was luckier.")
    return text.format(first=name_of(game.seats[first]), second=name_of(game.seats[second]))
