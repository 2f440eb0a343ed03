"""Any rules that can be set are solved exactly, played legally and reviewed rightly."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveofakind import Card
from fiveofakind.coach.review import review
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.moves import Keep
from fiveofakind.game.scoring import UPPER_ROWS
from fiveofakind.game.seats import number_computers
from fiveofakind.opponents.players import choose
from fiveofakind.opponents.simulate import simulate
from fiveofakind.solver.cache import expected_total, load_table
from tests.any_rules import KINDS, any_rules
from tests.helpers import card, dice, new_game, play_randomly, score, seat
from tests.solver import plain

PUBLISHED = {
    254.5896: {"base": "tabletop", "joker": "free"},
    246.0873: {"base": "tabletop", "joker": "free", "extra_bonus": 0},
    253.9702: {"joker": "none"},
    248.6441: {"base": "yatzy", "rows": {"two-pairs": {"same_face": True}}},
    191.7609: {"base": "modern-yacht", "rows": {"full-house": {"same_face": False}}},
}
COMPUTERS = [
    f"{w}:{level}" for w in ("hank", "bubba", "earl") for level in ("easy", "normal", "hard")
]
seeds = st.integers(0, 999)


@pytest.mark.parametrize("total", PUBLISHED)
def test_house_rules_expect_the_published_total(total):
    assert expected_total(read_rules(PUBLISHED[total])) == pytest.approx(total, abs=0.001)


@st.composite
def late_cards(draw, kind):
    """Two open rows, at times an upper and a lower one, with the bonus often within reach."""
    rules = draw(any_rules(most_rows=2, kinds=[kind]))
    chance = Random(draw(seeds))
    upper = chance.choice(UPPER_ROWS)
    other = chance.choice([row for row in rules.rows[-3:] if row is not upper])
    still_open = rules.rows[-2:] if rules.in_order else (upper, other)
    rows = {r: chance.choice(rules.possible_points[r]) for r in rules.rows if r not in still_open}
    target = min(105, max(1, Card(rules, rows).upper + chance.randint(-1, 20)))
    return Card(replace(rules, upper_target=target), rows)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=3)
@given(data=st.data())
def test_late_positions_agree_with_plain_recursion(kind, data):
    late = data.draw(late_cards(kind))
    table = load_table(late.rules)
    assert table.expected_total(late) == pytest.approx(plain.expected_total(late), abs=1e-3)
    turn, plan = plain.PlainTurn(late, plain.expected_total), table.plan_for([late])
    for roll in map(dice, ["11111", "44444", "66666", "23456", "22555"]):
        for rolls_left in range(late.rules.rolls):
            options = {c: late.total + v for c, v in plan.options(late, roll, rolls_left).items()}
            assert options == pytest.approx(turn.options(roll, rolls_left), abs=1e-3)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=3)
@given(data=st.data(), seed=seeds)
def test_midway_a_value_follows_from_the_next_turns(kind, data, seed):
    rules = data.draw(any_rules(most_rows=3, kinds=[kind]))
    table, game = load_table(rules), new_game(rules=rules)
    if rules.allows_joker:
        game = score(game, "44444 five-of-a-kind")
    midway = play_randomly(game, seed, turns=len(rules.rows) // 2).card
    one_turn_on = plain.PlainTurn(midway, table.expected_total).keeping()
    assert table.expected_total(midway) == pytest.approx(one_turn_on, abs=1e-3)


@settings(max_examples=12)
@given(any_rules(most_rows=2), seeds)
def test_every_computer_finishes_and_the_account_holds(rules, seed):
    # Each move goes through Game.play, which refuses any that is illegal.
    games = [play_randomly(new_game(rules=rules), seed)]
    for table in (COMPUTERS[:5], COMPUTERS[5:]):
        games += simulate(rules, number_computers(list(map(seat, table))), 1, seed)
    for game in games:
        assert game.finished
        for account, own in zip(review(game), game.cards, strict=True):
            assert account.expected + account.luck - account.lost == pytest.approx(
                own.total, abs=0.01
            )
            assert all(decision.lost >= 0 for decision in account.decisions)


@pytest.mark.parametrize("who", ["hank:easy", "bubba:easy", "earl:normal"])
def test_in_order_a_weak_computer_plays_for_the_next_row(who):
    for seed in range(10):
        for roll in ("66661", "55123"):
            game = plain.position([card("yatzy-in-order")], roll, 2, who, seed)
            assert choose(game) == Keep((1,))
