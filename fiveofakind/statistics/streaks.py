"""Winning streaks, and what it takes to keep them honest."""

from collections.abc import Iterable

from fiveofakind.game.seats import person_key
from fiveofakind.game.setup import Setup
from fiveofakind.statistics.summary import CardSummary, GameSummary, Outcome, State


def streaks(entries: Iterable[tuple[GameSummary, CardSummary]]) -> tuple[int, int]:
    """The current streak and the best, from a person's cards in order of start."""
    streak = best = 0
    win, loss, abandoned = Outcome.WIN, Outcome.LOSS, State.ABANDONED
    for game, card in entries:
        if not game.counts_for_streaks:
            continue
        if card.outcome == win:
            streak += 1
            best = max(best, streak)
        elif card.outcome == loss or game.state == abandoned or card.left:
            streak = 0
    return streak, best


def people_with_a_stake(game: GameSummary) -> list[CardSummary]:
    """Those whose streak would end if this game were abandoned."""
    return [c for c in game.cards if c.person and not c.left and game.counts_for_streaks]


def must_abandon(setup: Setup, unfinished: Iterable[GameSummary]) -> list[GameSummary]:
    """The games that cannot wait beside this new one, or a losing game could be hidden."""
    people = {person_key(seat.name) for seat in setup.seats if not seat.computer}
    return [
        game
        for game in unfinished
        if setup.counts_for_streaks
        and game.rules == setup.rules
        and any(card.person in people for card in people_with_a_stake(game))
    ]
