"""A rule set is a value."""

import copy
import json
import pickle
from dataclasses import replace

import pytest

from fiveofakind import RULE_SETS, Row
from fiveofakind.formats.rulesfile import parse_rules_text, read_rules, rules_text, write_rules
from fiveofakind.game.errors import NoRollsLeft, OutOfOrder
from fiveofakind.game.moves import Roll
from tests.helpers import STANDARD, card, dice, new_game, play_randomly, score

SUNDAY = {
    "name": "Sunday rules",
    "base": "plain",
    "upper_target": 60,
    "rows": {
        "two-pairs": {},
        "chance": None,
        "full-house": {"pays": "all", "plus": 10, "same_face": True},
    },
}


def test_rules_that_say_the_same_are_the_same():
    plain = read_rules({"name": "Ours", "joker": "none", "extra_bonus": 0})
    assert (plain, plain.id, rules_text(plain)) == (RULE_SETS["plain"], "plain", "plain")
    assert replace(RULE_SETS["1990"], upper_target=10, joker_after_zero=True).id == "1990"
    assert len(set(RULE_SETS.values())) == len(RULE_SETS)


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), read_rules(SUNDAY)])
def test_the_text_form_and_the_spelt_out_object_give_the_rules_back(rules):
    assert parse_rules_text(rules_text(rules)) == rules
    assert read_rules(json.loads(json.dumps(write_rules(rules))) | {"base": "yacht"}) == rules


def test_house_rules_score_as_they_say():
    rules = read_rules(SUNDAY)
    assert (rules.id, Row.CHANCE in rules.rows, rules.rows[6]) == (None, False, Row.TWO_PAIRS)
    assert rules.points(dice("66666"))[Row.FULL_HOUSE] == 40
    assert rules.points(dice("66661"))[Row.FULL_HOUSE] == 0
    assert card(rules, sixes=30, fives=25, ones=5).upper_bonus == 35


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"upper_bonsu": 1}, "unknown setting 'upper_bonsu'"),
        ({"rows": {"chance": {"run": 4}}}, "chance: unknown setting 'run'"),
        ({"rows": {"ones": None}}, "unknown lower row 'ones'"),
        ({"rows": {"large-straight": {"from": 3}}}, '"from" must be 1 to 2'),
        ({"rows": {"chance": {"pays": "lots"}}}, "a number, all or matched"),
        ({"rolls": 5}, '"rolls" must be 2 to 4'),
        ({"rows": {"five-of-a-kind": None}}, "needs the row five-of-a-kind"),
        ({"in_order": True}, "allows no"),
    ],
)
def test_bad_settings_are_named(written, cause):
    with pytest.raises(ValueError, match=cause):
        read_rules(written)


@pytest.mark.parametrize("rolls", [2, 3, 4])
def test_a_turn_has_as_many_rolls_as_the_rules_say(rolls):
    game = new_game(rules=replace(STANDARD, rolls=rolls))
    for _ in range(rolls):
        game = game.play(Roll(dice("12345")))
    with pytest.raises(NoRollsLeft):
        game.play(Roll(dice("12345")))


def test_in_order_only_the_top_open_row_is_legal():
    game = score(new_game(rules="yatzy-in-order"), "11234 ones")
    with pytest.raises(OutOfOrder, match="twos is next"):
        score(game, "11234 chance")


def test_a_free_joker_goes_anywhere_and_is_wild_once_its_upper_row_is_written():
    rules, fours = read_rules({"joker": "free"}), dice("44444")
    before = card(rules, five_of_a_kind=50).legal_rows(fours)
    after = card(rules, five_of_a_kind=50, fours=8).legal_rows(fours)
    assert (before[Row.FOURS], before[Row.LARGE_STRAIGHT]) == (20, 0)
    assert (after[Row.ONES], after[Row.LARGE_STRAIGHT]) == (0, 40)


def test_a_card_is_read_only_and_a_copied_game_equals_the_original():
    with pytest.raises(TypeError, match="read-only"):
        new_game("Ann", "Ben").cards[0].rows[Row.ONES] = 5
    game = play_randomly(new_game("Ann", "Ben"), turns=5)
    assert copy.deepcopy(game) == game == pickle.loads(pickle.dumps(game))
    assert json.loads(json.dumps(game.cards[0].rows)) == game.cards[0].rows
