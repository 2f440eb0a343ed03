"""Matches and runs of rematches, as the stored games tell them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta

from fiveofakind.game.match import Result, Standing, player_key, standing
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Computer, Difficulty, Seat
from fiveofakind.game.setup import Setup
from fiveofakind.statistics.summary import CardSummary, GameSummary, Outcome, State

LONGEST_BREAK = timedelta(hours=3)
"""Between the starts of two games that count as a game and its rematch."""


def seat_of(card: CardSummary) -> Seat:
    if card.computer and card.difficulty:
        return Seat(card.name, Computer(card.computer), Difficulty(card.difficulty))
    return Seat(card.name)


def standing_at(setup: Setup, games: Iterable[GameSummary]) -> Standing:
    """The standing at a game's table, from its match's games or its rematches, oldest first."""
    players = [seat._replace(left=None) for seat in setup.seats]
    return standing(setup.match, setup.rules, players, _results(games))


def match_standing(games: Sequence[GameSummary]) -> Standing:
    """The standing of a match, from its games, oldest first."""
    first = games[0]
    return standing(first.match, first.rules, list(map(seat_of, first.cards)), _results(games))


def open_matches(games: Iterable[GameSummary]) -> list[list[GameSummary]]:
    """The games of each match that is under way."""
    matches = defaultdict(list)
    for game in games:
        if game.match:
            matches[game.match].append(game)
    return [
        games
        for games in matches.values()
        if any(game.state != State.ABANDONED for game in games) and not match_standing(games).over
    ]


def of_the_same_table(setup: Setup, games: Sequence[GameSummary]) -> list[GameSummary]:
    """The other games of this one's match, or else those of which it is a rematch, in order."""
    others = [game for game in games if game.cards and game.id != setup.id]
    if setup.match:
        return [game for game in others if game.match == setup.match]
    return [] if setup.challenge or len(setup.seats) == 1 else _rematches_before(setup, others)


def _rematches_before(setup: Setup, games: Sequence[GameSummary]) -> list[GameSummary]:
    """What the same players played just before, under the same rules."""
    players = sorted(map(player_key, setup.seats))
    found, start = [], setup.started
    for game in reversed(games):
        if start - game.started > LONGEST_BREAK:
            break
        together = sorted(player_key(seat_of(card)) for card in game.cards) == players
        if together and game.started <= setup.started:
            if game.rules != setup.rules or game.match or game.challenge:
                break
            found.append(game)
            start = game.started
    return found[::-1]


def _results(games: Iterable[GameSummary]) -> list[list[Result]]:
    return [
        [_result(card, game.rules) for card in game.cards]
        for game in games
        if game.state == State.FINISHED
    ]


def _result(card: CardSummary, rules: RuleSet) -> Result:
    """A card that its person left brings them nothing."""
    if card.left:
        return Result(seat_of(card), 0, won=False, put_down=not card.card(rules).full, missed=True)
    return Result(seat_of(card), card.total, card.outcome == Outcome.WIN)


def column_order(setup: Setup, earlier: Sequence[GameSummary]) -> list[int]:
    """The seats in the order that they had in the first game at this table."""
    first = [player_key(seat_of(card)) for card in earlier[0].cards] if earlier else []
    keys = list(map(player_key, setup.seats))
    return sorted(range(len(keys)), key=lambda seat: [*first, *keys].index(keys[seat]))


def would_reopen(deleted: GameSummary, games: Iterable[GameSummary]) -> bool:
    """Whether a match is over with this game, and would not be without it."""
    own = [game for game in games if deleted.match and game.match == deleted.match]
    rest = [game for game in own if game.id != deleted.id]
    return bool(rest) and match_standing(own).over and not match_standing(rest).over
