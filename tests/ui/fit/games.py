"""Games with the longest content that a table may have to show."""

from dataclasses import replace

from fiveofakind import RULE_SETS
from tests.helpers import new_game, play_randomly

_STANDARD, _YATZY = RULE_SETS["standard"], RULE_SETS["yatzy"]
TALLEST = replace(_STANDARD, scoring={**_YATZY.scoring, **_STANDARD.scoring})
"""Fifteen rows and both bonuses."""

LONG = "Maximiliane von Hohenzollern-Sigmaringen"
ALIKE = ("Christopher", "Christina", "Christiane", LONG, "Maximilian", "Ann")
NUMBERED = tuple(f"Player {place}" for place in range(1, 7))


def nearly_over(*players, rules=TALLEST, seed=0, **setup):
    """Before the last turn."""
    game = new_game(*players, rules=rules, **setup)
    return play_randomly(game, seed, turns=len(game.rules.rows) * len(players) - 1)
