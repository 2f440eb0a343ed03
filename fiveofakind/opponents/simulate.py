"""Whole games between computers, played through the real rules."""

import os
from collections.abc import Iterator, Sequence
from random import Random

from fiveofakind.game.dice import seeded_dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Seat
from fiveofakind.game.setup import Setup
from fiveofakind.opponents.players import Player
from fiveofakind.solver.plan import Plan

_SIDE_BY_SIDE = 64
"""Games played together: planning a turn for all of them costs little more than for one."""

_SEED_BITS = 53
"""As many as any reader of JSON keeps exactly."""


def simulate(
    rules: RuleSet,
    seats: Sequence[Seat],
    games: int,
    seed: int | None = None,
    challenge: str | None = None,
) -> Iterator[Game]:
    """Finished games, each with an id and a seed of its own that repeats it.

    In a challenge, the seed has a say only in the whims of the weaker computers.
    """
    players = [Player(rules, seat) for seat in seats]
    seeds = Random(os.urandom(16) if seed is None else f"simulate/{seed}")
    for played in range(0, games, _SIDE_BY_SIDE):
        group = [
            Game.new(Setup(rules, tuple(seats), seeds.getrandbits(_SEED_BITS), challenge=challenge))
            for _ in range(min(_SIDE_BY_SIDE, games - played))
        ]
        for player in players * len(rules.scoring):
            plan = player.plan(game.card for game in group)
            group = [_play_turn(game, player, plan, column) for column, game in enumerate(group)]
        yield from group


def _play_turn(game: Game, player: Player, plan: Plan, column: int) -> Game:
    assert game.setup.seed is not None
    dice = seeded_dice(game.setup.seed)
    while True:
        game = game.play(game.throw(dice))
        choice = player.choose(game, plan, column)
        if isinstance(choice, Score):
            return game.play(choice)
        game = game.play(game.hold_for(choice.faces))
