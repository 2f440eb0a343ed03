"""The days whose game a person has played."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from fiveofakind.challenges.challenge import day_of
from fiveofakind.statistics.matches import seat_of
from fiveofakind.statistics.summary import GameSummary, Outcome, State

Days = Mapping[date, GameSummary]


def games_by_day(games: Iterable[GameSummary]) -> Days:
    """The game that stands for each day, from one person's games, oldest first.

    That is the first which they finished, so playing again never turns a loss into a win.
    Until there is one, it is one that can be continued, or else the latest that was given up.
    """
    days: dict[date, GameSummary] = {}
    for game in games:
        if day := day_of(game.challenge or "", game.rules, list(map(seat_of, game.cards))):
            before = days.get(day)
            if not before or (not is_played(before) and _progress(game) >= _progress(before)):
                days[day] = game
    return days


def is_played(game: GameSummary | None) -> bool:
    return game is not None and game.cards[0].outcome is not None


def is_won(game: GameSummary | None) -> bool:
    return game is not None and game.cards[0].outcome == Outcome.WIN


def can_continue(game: GameSummary | None) -> bool:
    return game is not None and game.state == State.PLAYING and not game.cards[0].left


def days_running(days: Days, today: date) -> int:
    """Days in a row, up to today or yesterday, whose game is played: won or lost, then or later."""
    last = today if is_played(days.get(today)) else today - timedelta(1)
    running = 0
    while is_played(days.get(last - timedelta(running))):
        running += 1
    return running


def _progress(game: GameSummary) -> tuple[bool, bool]:
    return is_played(game), can_continue(game)
