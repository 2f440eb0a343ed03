from statistics import fmean

import pytest

from fiveofakind import RULE_SETS, Row, Score
from fiveofakind.coach.thumb import pars
from fiveofakind.coach.thumb.play import Pars, choose, hold
from fiveofakind.solver.cache import load_table
from tests.benchmarks.thumb import total
from tests.helpers import STANDARD, card, dice

UPPER_FULL = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}


@pytest.mark.parametrize(
    ("written", "roll", "kept"),
    [
        ({}, "22222", "22222"),
        ({}, "23456", "23456"),
        ({}, "12346", "1234"),
        ({}, "22255", "22255"),
        ({}, "55522", "555"),
        ({}, "11156", "111"),
        ({}, "22441", "44"),
        ({}, "11256", "6"),
        ({"sixes": 18}, "66125", "66"),
        (UPPER_FULL, "12256", "25"),
        (UPPER_FULL | {"small_straight": 30, "large_straight": 40}, "12456", "56"),
    ],
)
def test_each_rule_holds_what_its_words_say(written, roll, kept):
    assert hold(card(**written), dice(roll)) == dice(kept)


def test_upper_points_count_for_more_only_while_the_bonus_is_in_reach():
    even = Pars(dict.fromkeys(Row, 20) | {Row.SIXES: 20, Row.FOUR_OF_A_KIND: 19}, upper_weight=3)
    missed = card(ones=0, twos=0, threes=0, fours=0, fives=0)
    assert choose(card(), dice("66662"), 0, even) == Score(Row.SIXES)
    assert choose(missed, dice("66662"), 0, even) == Score(Row.FOUR_OF_A_KIND)


def test_the_rules_play_well_with_pars_from_a_small_sample(monkeypatch):
    monkeypatch.setattr(pars, "_GAMES", 150)
    found = pars.pars_for(STANDARD)
    assert found.upper_weight > 1
    assert fmean(total(STANDARD, found, seed) for seed in range(200)) > 230


@pytest.mark.parametrize("name", ["1990", "yatzy-in-order", "yacht"])
def test_other_rules_get_pars_of_their_own(monkeypatch, name):
    monkeypatch.setattr(pars, "_GAMES", 20)
    found = pars.pars_for(RULE_SETS[name])
    assert tuple(found.rows) == RULE_SETS[name].rows
    perfect = load_table(RULE_SETS[name]).expected
    assert fmean(total(RULE_SETS[name], found, seed) for seed in range(60)) > 0.8 * perfect
