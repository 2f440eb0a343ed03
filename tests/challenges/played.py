"""Games of the day, as if they had been played."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

from fiveofakind import Game
from fiveofakind.challenges.challenge import Challenge
from tests.helpers import score

_minutes = count()


def begun(day, person="Ann"):
    started = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=next(_minutes))
    game = Game.new(replace(Challenge.of_the_day(day).setup(person), started=started))
    return game.play(game.throw(None))


def played(day, *, won=True, person="Ann"):
    game = Game.new(begun(day, person).setup)
    good, bad = "66655", "11224"
    for row in game.rules.rows:
        game = score(game, *(f"{dice} {row}" for dice in ((good, bad) if won else (bad, good))))
    return game
