"""Games whose figures can be told by looking at them."""

from datetime import UTC, datetime, timedelta

from tests.helpers import new_game, score

LOW = "12346"
"""In every row in turn, this makes 62: 16 above, a small straight, and 16 in Chance."""
RICH = {"fours": "44441", "fives": "55551", "sixes": "66666", "threes": "33331"}
"""With these in place of LOW, a card has the upper bonus, one five alike, and 162."""


def noon(day):
    """Local, so that the date shown is the same in every time zone."""
    return (datetime(2026, 3, 1, 12) + timedelta(day - 1)).astimezone(UTC)  # noqa: DTZ001


def played(day, cards, *, rules="standard", rounds=None, **setup):
    """``cards`` maps each seat to the rolls, by row, in which its card differs from LOW."""
    game = new_game(*cards, rules=rules, **{"id": f"day-{day}", "started": noon(day)} | setup)
    for row in game.rules.rows[:rounds]:
        game = score(game, *(f"{rolls.get(row, LOW)} {row}" for rolls in cards.values()))
    return game


def season():
    """Ann wins, wins, loses, draws with Ben, plays alone with hints, gives up, and wins."""
    helped = played(5, {"Ann": {"chance": "66665"}})
    return [
        played(1, {"Ann": RICH, "earl:hard": {}}),
        played(2, {"Ann": {"chance": "44455"}, "earl:easy": {}}),
        played(3, {"Ann": {}, "earl:hard": RICH}),
        played(4, {"Ann": {}, "Ben": {}}),
        helped.with_seat(0, helped.seats[0]._replace(assisted=True)),
        played(6, {"Ann": {"ones": "11111"}, "hank:normal": {}}, rounds=2).abandon(),
        played(7, {"Ann": {"chance": "33445"}, "hank:normal": {}}),
    ]
