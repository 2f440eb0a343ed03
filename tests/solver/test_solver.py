from dataclasses import replace

import numpy as np
import pytest

from fiveofakind import RULE_SETS, Card
from fiveofakind.coach.advice import advise
from fiveofakind.progress import quietly
from fiveofakind.solver.cache import load_bonus_chances, load_table
from fiveofakind.solver.forecast import forecast
from fiveofakind.solver.perfect import perfect_play
from fiveofakind.solver.solve import solve
from tests.helpers import STANDARD, card, dice, new_game, play_randomly
from tests.solver import plain
from tests.solver.plain import SHORT, late_card

TOTALS = {
    "standard": 254.4848,
    "tabletop": 254.5877,
    "1990": 210.9294,
    "yatzy": 248.4400,
    "plain": 245.8708,
    "yatzy-in-order": 122.5585,
    "yacht": 166.9551,
    "modern-yacht": 191.7744,
}

LATE_CARDS = {
    "bonus in reach": late_card("fours sixes", each_face=3),
    "joker with a lower row open": late_card("twos large-straight", five_of_a_kind=50),
    "joker with upper rows only": late_card("ones threes", each_face=3, five_of_a_kind=50),
    "fifty still to win": late_card("five-of-a-kind full-house chance"),
    "no joker after a zero": late_card("fives small-straight"),
    "joker after a zero": late_card("fives small-straight", "tabletop"),
    "no bonus": late_card("sixes four-of-a-kind", "1990", each_face=4, five_of_a_kind=50),
    "pairs": late_card("threes two-pairs full-house", "yatzy", each_face=3),
}
late_cards = pytest.mark.parametrize("late", LATE_CARDS.values(), ids=LATE_CARDS)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_empty_card_expects_the_published_total(rules):
    assert load_table(RULE_SETS[rules]).expected == pytest.approx(TOTALS[rules], abs=0.001)


@late_cards
def test_the_table_agrees_with_plain_recursion(late):
    expected = load_table(late.rules).expected_total(late)
    assert expected == pytest.approx(plain.expected_total(late), abs=1e-4)


@late_cards
def test_every_option_agrees_with_plain_recursion(late):
    turn = plain.PlainTurn(late, plain.expected_total)
    for roll in map(dice, ["61314", "33333", "55555", "22222", "23456", "66244"]):
        for rolls_left in range(3):
            options = dict(advise(late, roll, rolls_left))
            assert options == pytest.approx(turn.options(roll, rolls_left), abs=2e-4)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_value_follows_from_the_next_turns_all_through_a_game(rules):
    table = load_table(RULE_SETS[rules])
    for turns in range(1, 13, 2):
        midway = play_randomly(new_game(rules=rules), seed=turns, turns=turns).card
        one_turn_on = plain.PlainTurn(midway, table.expected_total).keeping()
        assert table.expected_total(midway) == pytest.approx(one_turn_on, abs=2e-4)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("chance", 5 * 14 / 3),  # Keep 5 or 6, then 4 to 6: a die is worth 14/3.
        ("sixes", 30 * (1 - (5 / 6) ** 3)),
        ("five-of-a-kind", 50 * 2_783_176 / 6**10),
    ],
)
def test_a_last_row_is_worth_what_can_be_worked_out(row, expected):
    assert load_table(STANDARD).expected_total(late_card(row)) == pytest.approx(expected)


def test_a_full_card_expects_its_total():
    full = play_randomly(new_game()).card
    assert load_table(STANDARD).expected_total(full) == full.total


def test_an_impossible_upper_subtotal_is_refused():
    with pytest.raises(ValueError, match="upper subtotal"):
        load_table(STANDARD).expected_total(card(ones=7))


def test_progress_rises_to_one():
    fractions = []
    solve(RULE_SETS["1990"], progress=fractions.append)
    assert fractions == sorted(fractions)
    assert 0 < fractions[0] < fractions[-1] == 1


@late_cards
def test_a_forecast_averages_to_the_table(late):
    table = load_table(late.rules)
    points = forecast(table, table.space.of(late), len(late.open_rows)).points
    assert points.sum() == pytest.approx(1, abs=1e-12)
    mean = late.total + np.average(np.arange(len(points)), weights=points)
    assert mean == pytest.approx(table.expected_total(late), abs=1e-4)


def test_perfect_play_adds_up():
    rules = RULE_SETS["1990"]
    perfect = perfect_play(rules)
    assert tuple(perfect.rows) == rules.rows
    assert perfect.bonus_rate == 0
    assert sum(perfect.rows.values()) == pytest.approx(perfect.mean, abs=0.001)
    assert sum(perfect.distribution) == pytest.approx(1)
    sampled = sum(total * chance for total, chance in enumerate(perfect.distribution))
    assert sampled == pytest.approx(perfect.mean, abs=0.3)
    assert type(perfect.mean) is type(perfect.distribution[0]) is float


def test_the_bonus_is_as_likely_working_forward_as_working_back():
    empty = load_table(SHORT).space.of(Card(SHORT))
    rate = perfect_play(SHORT).bonus_rate
    assert 0 < rate < 1
    assert rate == pytest.approx(load_bonus_chances(SHORT)[empty], abs=1e-5)


@pytest.mark.parametrize("change", [{}, {"rolls": 2}, {"rolls": 4}], ids=str)
def test_the_chances_of_the_bonus_follow_the_plan_through_every_tie(change):
    rules = replace(SHORT, **change)
    table, chances = load_table(rules), load_bonus_chances(rules)
    for states in list(table.space.backwards(64, quietly))[::7]:
        ahead = table.space.bonus_chances_after(states, chances)
        planned = (table.plan(states).prospects().endings * ahead).sum(axis=0)
        assert chances[states] == pytest.approx(planned, abs=5e-6)
