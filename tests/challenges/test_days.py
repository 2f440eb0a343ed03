from dataclasses import replace
from datetime import date, timedelta

import pytest

from fiveofakind import RULE_SETS
from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.days import can_continue, days_running, games_by_day, is_played, is_won
from fiveofakind.challenges.stored import Attempt, attempt_at, challenges_of, keep_score_to_beat
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.seats import Computer, Difficulty
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage.store import Store
from fiveofakind.storage.waiting import Change
from tests.challenges.played import begun, played
from tests.helpers import new_game, play_randomly

TODAY = date(2028, 3, 2)


def days_of(*games):
    return games_by_day(map(summarize, games))


@pytest.mark.parametrize(
    ("ago", "running"),
    [((), 0), ((0,), 1), ((1, 2, 3), 3), ((0, 1, 3), 2), ((2, 3), 0), ((-1, 0), 1), ((2, 0, 1), 3)],
)
def test_days_running_end_today_or_yesterday_whenever_they_were_played(ago, running):
    games = [played(TODAY - timedelta(n), won=n % 2) for n in ago]
    assert days_running(days_of(*games), TODAY) == running


def test_playing_again_never_turns_a_loss_into_a_win():
    day = days_of(played(TODAY, won=False), played(TODAY), begun(TODAY))[TODAY]
    assert (is_played(day), is_won(day), can_continue(day)) == (True, False, False)


def test_a_day_that_is_not_finished_is_not_played():
    assert can_continue(days_of(begun(TODAY), begun(TODAY).abandon())[TODAY])
    assert is_won(days_of(begun(TODAY).abandon(), played(TODAY))[TODAY])
    left = amend(begun(TODAY), Leave(0, Computer.HANK, Difficulty.EASY))
    for game in (left, play_randomly(left), begun(TODAY).abandon()):
        day = days_of(game)[TODAY]
        assert (is_played(day), can_continue(day)) == (False, False)


def test_only_hard_earl_under_the_standard_rules_makes_the_game_of_a_day():
    code = TODAY.isoformat()
    others = [
        new_game("Ann", challenge=code),
        new_game("Ann", "earl:easy", challenge=code),
        new_game("Ann", "earl:hard", rules="yatzy", challenge=code),
        new_game("Ann", "earl:hard", challenge=code.replace("-", "")),
    ]
    assert days_of(*map(play_randomly, others)) == {}


def test_a_second_attempt_is_known_by_person_and_code_even_if_the_first_is_unsaved(tmp_path):
    store = Store(tmp_path)
    first, bens, second = begun(TODAY).abandon(), begun(TODAY, "Ben"), begun(TODAY, "ANN")
    store.waiting.add(Change(first))
    assert attempt_at(store, second.setup).repeated
    store.waiting.replace([])
    store.save([first, bens, second])
    repeated = [attempt_at(store, game.setup).repeated for game in (first, bens, second)]
    assert repeated == [False, False, True]
    assert [game.cards[0].assisted for game in challenges_of(store, "ann")] == [False, True]


def test_a_score_to_beat_belongs_to_the_person_the_code_and_the_rules(tmp_path):
    store, challenge = Store(tmp_path), Challenge("x", to_beat=243)
    keep_score_to_beat(store, "Ann", challenge)
    setup = challenge.setup("Ann")
    assert attempt_at(store, setup) == Attempt(to_beat=243)
    others = replace(setup, challenge="y"), replace(setup, rules=RULE_SETS["plain"])
    for other in (*others, challenge.setup("Ben")):
        assert attempt_at(store, other) == Attempt()
    keep_score_to_beat(store, "Ann", challenge._replace(to_beat="many"))
    assert attempt_at(store, setup) == Attempt()
