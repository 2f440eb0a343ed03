"""Challenges in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from fiveofakind.challenges.stored import Attempt
from fiveofakind.game.challenge import day_of_code
from fiveofakind.game.game import Game
from fiveofakind.practice.days import today
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import short_name


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def challenge_name(code: str) -> str:
    day = day_of_code(code)
    if day == today():
        return tr("Today’s game")
    if day:
        short = QLocale().toString(QDate(*day.timetuple()[:3]), QLocale.FormatType.ShortFormat)
        return tr("The game of {date}").format(date=short)
    return tr("Challenge “{code}”").format(code=short_name(code))


def to_beat(score: int) -> str:
    return tr("Your friend’s score: {score}").format(score=number(score))


def at_the_table(game: Game, attempt: Attempt) -> str:
    parts = [challenge_name(game.setup.challenge or "")]
    if attempt.to_beat is not None:
        over = game.finished and not game.seats[0].left
        parts.append(_against(game, attempt.to_beat) if over else to_beat(attempt.to_beat))
    if attempt.repeated:
        parts.append(tr("Begun before, so it counts as assisted"))
    lines = [" · ".join(parts)]
    if not game.begun:
        lines.append(tr("Everyone gets the same dice. That reduces luck, but does not remove it."))
    return "\n".join(lines)


def _against(game: Game, score: int) -> str:
    lead = game.cards[0].total - score
    if lead > 0:
        text = tr("You beat your friend’s {score} by {points}")
    elif lead < 0:
        text = tr("{points} short of your friend’s {score}")
    else:
        text = tr("Level with your friend’s {score}")
    return text.format(score=number(score), points=number(abs(lead)))
