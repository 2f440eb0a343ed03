"""Games whose winner is known beforehand."""

from dataclasses import replace
from datetime import timedelta

from fiveofakind import Game, Roll, Row, Score
from fiveofakind.game.match import next_game
from fiveofakind.game.setup import DecidedBy, Match
from tests.helpers import new_game
from tests.storage.support import day

_WINNING, _LOSING = (6, 6, 6, 6, 5), (1, 1, 2, 2, 4)


def played(winner, game=None, *, unfinished=False):
    """Nobody's name gives a draw. An unfinished game lacks its last turn, which is in Ones."""
    game = game or new_game("Ann", "Ben")
    rows = [row for row in reversed(Row) if row in game.rules.rows for _ in game.seats]
    for row in rows[: -1 if unfinished else None]:
        game = game.play(Roll(_WINNING if game.seat.name == winner else _LOSING)).play(Score(row))
    return game


def match_of(*winners, players=("Ann", "Ben"), games=3, by="wins", unfinished=False, **setup):
    match = Match(f"{players}{winners}", games, DecidedBy(by))
    game, found = new_game(*players, match=match, started=day(0), **setup), []
    for count, winner in enumerate(winners, 1):
        found.append(played(winner, game, unfinished=unfinished and count == len(winners)))
        started = game.setup.started + timedelta(minutes=20)
        game = Game.new(replace(next_game(found[-1]), started=started))
    return found
