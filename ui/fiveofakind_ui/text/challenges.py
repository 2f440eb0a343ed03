"""Challenges in words."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale

from fiveofakind.challenges.challenge import day_of
from fiveofakind.challenges.stored import Attempt
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Seat
from fiveofakind.practice.days import today
from fiveofakind_ui.text.language import number, spoken_locale, tr
from fiveofakind_ui.text.words import short_name


def long_date(day: date) -> str:
    return _written(day, QLocale.FormatType.LongFormat)


def _written(day: date, length: QLocale.FormatType) -> str:
    locale = spoken_locale() if length is QLocale.FormatType.LongFormat else QLocale()
    return locale.toString(QDate(day.year, day.month, day.day), length)


def challenge_name(code: str, rules: RuleSet, seats: Sequence[Seat]) -> str:
    day = day_of(code, rules, seats)
    if day == today():
        return tr("Today’s game")
    if day:
        short = _written(day, QLocale.FormatType.ShortFormat)
        return tr("The game of {date}").format(date=short)
    return tr("Challenge “{code}”").format(code=short_name(code))


def to_beat(score: int) -> str:
    return tr("Your friend’s score: {score}").format(score=number(score))


def at_the_table(game: Game, attempt: Attempt) -> str:
    parts = [challenge_name(game.setup.challenge or "", game.rules, game.seats)]
    if attempt.to_beat is not None:
        over = game.finished and not game.seats[0].left
        parts.append(
            against(game.cards[0].total, attempt.to_beat) if over else to_beat(attempt.to_beat)
        )
    if attempt.friend_assisted:
        parts.append(tr("Your friend had help"))
    if attempt.repeated:
        parts.append(tr("Begun before, so it counts as assisted"))
    lines = [" · ".join(parts)]
    if not game.begun:
        lines.append(tr("Everyone gets the same dice. That reduces luck, but does not remove it."))
    return "\n".join(lines)


def against(own: int, score: int) -> str:
    lead = own - score
    if lead > 0:
        text = tr("You beat your friend’s {score} by {points}")
    elif lead < 0:
        text = tr("{points} short of your friend’s {score}")
    else:
        text = tr("Level with your friend’s {score}")
    return text.format(score=number(score), points=number(abs(lead)))
