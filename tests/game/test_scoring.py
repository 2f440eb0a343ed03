"""Every roll against every row, by a check that shares nothing with the rule sets' data."""

from itertools import product

import pytest

from fiveofakind import RULE_SETS, Card, Row
from tests.helpers import card, dice

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def by_the_book(rules, roll):
    text = "".join(map(str, sorted(roll)))
    distinct = "".join(sorted(set(text)))
    shape = sorted(text.count(face) for face in distinct)
    pairs, triples, quads = ([f for f in range(1, 7) if str(f) * n in text] for n in (2, 3, 4))
    points = {row: sum(f for f in roll if f == face) for face, row in enumerate(UPPER, 1)}
    if rules == "yatzy":
        points["one-pair"] = 2 * pairs[-1] if pairs else 0
        points["two-pairs"] = 2 * sum(pairs) if len(pairs) == 2 else 0
        points["three-of-a-kind"] = 3 * sum(triples)
        points["four-of-a-kind"] = 4 * sum(quads)
        points["full-house"] = sum(roll) if shape == [2, 3] else 0
        points["small-straight"] = 15 if text == "12345" else 0
        points["large-straight"] = 20 if text == "23456" else 0
    else:
        small, large = (20, 30) if rules == "1990" else (30, 40)
        four_in_a_run = any(run in distinct for run in ("1234", "2345", "3456"))
        points["three-of-a-kind"] = sum(roll) if triples else 0
        points["four-of-a-kind"] = sum(roll) if quads else 0
        points["full-house"] = 25 if shape == [2, 3] else 0
        points["small-straight"] = small if four_in_a_run else 0
        points["large-straight"] = large if text in ("12345", "23456") else 0
    return points | {"five-of-a-kind": 50 if shape == [5] else 0, "chance": sum(roll)}


@pytest.mark.parametrize("rules", ["standard", "tabletop", "1990", "yatzy"])
def test_every_roll_in_every_row(rules):
    empty = Card(RULE_SETS[rules])
    rolls = list(product(range(1, 7), repeat=5))
    assert len(rolls) == 7776
    for roll in rolls:
        assert list(empty.legal_rows(roll).items()) == list(by_the_book(rules, roll).items()), roll


@pytest.mark.parametrize(
    ("faces", "row", "points"),
    [("12334", "small-straight", 30), ("14444", "full-house", 0), ("44444", "full-house", 0)],
)
def test_rolls_that_other_games_get_wrong(faces, row, points):
    assert card().write(Row(row), dice(faces)).rows == {row: points}


@pytest.mark.parametrize(
    ("rules", "bonus"), [("standard", 35), ("tabletop", 35), ("1990", 0), ("yatzy", 50)]
)
def test_the_upper_bonus_comes_at_63(rules, bonus):
    short = card(rules, twos=8, threes=9, fours=12, fives=15, sixes=18, chance=20)
    assert (short.upper, short.upper_to_go, short.upper_bonus, short.total) == (62, 1, 0, 82)
    there = short.write(Row.ONES, dice("12346"))
    assert (there.upper, there.upper_to_go, there.upper_bonus) == (63, 0, bonus)
    assert (there.lower, there.total) == (20, 83 + bonus)


def test_the_bonus_is_missed_only_when_out_of_reach():
    assert not card(twos=4, threes=9, fours=12, fives=15, sixes=18).upper_bonus_missed
    assert card(twos=6, threes=6, fours=12, fives=15, sixes=18).upper_bonus_missed
