import pytest

from fiveofakind import RULE_SETS
from fiveofakind.statistics.dashboard import Query, dashboard, spread
from tests.storage.support import finished

YATZY = RULE_SETS["yatzy"]


@pytest.fixture
def games(store):
    store.save([finished(1, "Ann", "earl:hard"), finished(2, "Bob", "Ann", rules="1990")])
    return store.summaries()


def shown(found):
    return found.wanted.person, found.wanted.rules.id, [entry.game.id for entry in found.entries]


def test_the_latest_game_fills_in_what_is_not_wished(games):
    assert shown(dashboard(games, Query())) == ("Bob", "1990", ["g2"])
    assert shown(dashboard(games, Query("ANN", RULE_SETS["standard"]))) == (
        "Ann",
        "standard",
        ["g1"],
    )
    assert shown(dashboard([], Query())) == ("", "standard", [])


def test_a_stranger_is_kept_or_passed_over_with_their_rules(games):
    assert shown(dashboard(games, Query("Cy", YATZY))) == ("Cy", "yatzy", [])
    assert shown(dashboard(games, Query("Cy", YATZY), keep_stranger=False)) == (
        "Bob",
        "1990",
        ["g2"],
    )
    assert shown(dashboard(games, Query("Ann", YATZY), keep_stranger=False)) == ("Ann", "yatzy", [])


def test_an_opponent_never_met_under_these_rules_filters_nothing(games):
    found = dashboard(games, Query("Ann", opponent="computer:earl"))
    assert (found.wanted.opponent, shown(found)) == (None, ("Ann", "1990", ["g2"]))


def test_the_outer_bands_take_the_yardsticks_tails():
    chances = [0.001, 0, 0.25, 0.25, 0.498, 0, 0.001]
    found = spread([2, 3, 3, 5], chances, width=2)
    assert (list(found.starts), found.shares) == ([2, 4], [0.75, 0.25])
    assert found.yardstick == pytest.approx([0.501, 0.499])
