from random import Random

import pytest

from fiveofakind.game.seats import Difficulty
from fiveofakind.statistics.figures import Entry
from fiveofakind.statistics.skill import Rank, assessment, change, rank
from fiveofakind.statistics.summary import Findings, summarize
from tests.benchmarks.habits import losses, told_of_a_trend
from tests.ui.statistics.games import played


@pytest.fixture(scope="module")
def real():
    """What computers lose game by game, which is as skewed as a person's losses."""
    return {level: losses(level, 64) for level in Difficulty}


def assessed(lost):
    game = summarize(played(1, {"Ann": {}}))
    entries = [Entry(game._replace(id=str(n)), game.cards[0]) for n in range(len(lost))]
    findings = {str(n): Findings(0, each, {"rolls-on": each}) for n, each in enumerate(lost)}
    return assessment(entries, findings, 254.5)


@pytest.mark.parametrize("length", [8, 14, 40, 100])
def test_a_steady_player_is_seldom_told_of_a_trend(real, length):
    random = Random(0)
    blunders = [random.choice([0, 0, 0, 0.2, random.paretovariate(1.2)]) for _ in range(200)]
    for pool in (*real.values(), blunders):
        assert told_of_a_trend(pool, pool, length, 300) <= 0.1


def test_a_real_change_is_found_either_way(real):
    assert told_of_a_trend(real["easy"], real["normal"], 40, 100) > 0.9
    assert change(real["easy"][:20] + real["normal"][:20]).trend == "better"
    assert change(real["normal"][:20] + real["easy"][:20]).trend == "worse"


def test_one_dreadful_game_or_too_few_are_no_trend():
    assert change([5, 6, 4, 5, 6, 4, 5, 6, 4, 200]).trend == "unclear"
    assert change([0] * 30).trend == "unclear"
    assert change([70, 60, 50, 40, 30, 20, 10]) is None


def test_a_history_that_fell_is_headed_by_its_recent_figure():
    found = assessed([70] * 30 + [2] * 20)
    assert (found.games, found.lost, found.rank) == (50, 2, Rank.MASTER)
    assert (found.habits, found.change) == ([("rolls-on", 2)], ("better", 70, 2, 20))


def test_the_grades_follow_the_share_of_a_perfect_total():
    assert [rank(lost, 254.5) for lost in (0, 10, 20, 35, 55, 70)] == list(Rank)
    assert rank(10, 122.6) == Rank.ADVANCED
