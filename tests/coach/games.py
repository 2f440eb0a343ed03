"""Games that the coach has something to say about."""

from fiveofakind import Roll, Row
from tests.helpers import dice, new_game, score


def last_turn_behind():
    """Ann has 26 for Chance and one roll left, but needs 29 to beat Ben."""
    game = new_game("Ben", "Ann")
    rows = [row for row in game.rules.rows if row is not Row.CHANCE]
    game = score(game, *(f"12346 {row}" for row in rows for _ in game.seats), "66655 chance")
    return game.play(Roll(dice("66644"))).play(Roll(dice("66644")))
