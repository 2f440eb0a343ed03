from dataclasses import replace
from datetime import timedelta
from itertools import product

import pytest

from fiveofakind import RULE_SETS, Game, Seat
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.match import Result, next_game, standing
from fiveofakind.game.seats import Computer, Difficulty
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.statistics.matches import match_standing, of_the_same_table, open_matches
from fiveofakind.statistics.summary import summarize
from tests.game.matches import match_of, played
from tests.helpers import STANDARD, new_game, play_randomly
from tests.storage.support import day

SEATS = Seat("Ann"), Seat("Ben"), Seat("Cy")


def after(*totals, games=3, by="wins", rules=STANDARD):
    results = [
        [
            Result(seat, total, total == max(game) and game.count(total) == 1)
            for seat, total in zip(SEATS, game, strict=False)
        ]
        for game in totals
    ]
    return standing(Match("m", games, DecidedBy(by)), rules, SEATS[: len(totals[0])], results)


def winners(now):
    return [tally.seat.name for tally in now.leaders] if now.over else None


@pytest.mark.parametrize(
    ("totals", "by", "expected"),
    [
        ([(2, 1), (2, 1)], "wins", ["Ann"]),
        ([(2, 1), (2, 1)], "points", None),
        ([(2, 1), (2, 1), (1, 9)], "points", ["Ben"]),
        ([(2, 1), (2, 1), (1, 9)], "wins", ["Ann"]),
        ([(2, 1), (1, 1)], "wins", None),
        ([(2, 1), (1, 1), (1, 3)], "wins", ["Ben"]),
        ([(2, 1), (1, 1), (1, 2)], "wins", ["Ann", "Ben"]),
        ([(2, 1), (1, 2), (5, 5)], "points", ["Ann", "Ben"]),
        ([(3, 1, 1), (1, 4, 1), (1, 1, 2)], "wins", ["Ben"]),
        ([(5,), (6,)], "wins", None),
    ],
)
def test_who_wins_a_match_of_three(totals, by, expected):
    assert winners(after(*totals, by=by)) == expected


@pytest.mark.parametrize("games", [2, 3, 4, 5])
def test_a_match_by_wins_ends_just_when_no_ending_could_change_it(games):
    narrow = [(2, 1, 1), (1, 2, 1), (1, 1, 2), (2, 2, 1)]
    wide = [(99, 0, 0), (0, 99, 0), (0, 0, 99)]
    for count in range(1, games):
        for begun in product(narrow, repeat=count):
            possible = set()
            for ending in product(wide, repeat=games - count):
                cards = [*begun, *ending]
                wins = [sum(g[n] == max(g) > sorted(g)[1] for g in cards) for n in range(3)]
                merits = [(wins[n], sum(g[n] for g in cards)) for n in range(3)]
                possible |= {SEATS[n].name for n in range(3) if merits[n] == max(merits)}
            assert winners(after(*begun, games=games)) == (
                [*possible] if len(possible) == 1 else None
            )


def test_a_tie_break_that_is_out_of_reach_is_not_waited_for():
    leads = [(290, 5), (290, 5), (9, 10), (290, 5), (9, 10)]
    assert winners(after(*leads, games=6, rules=RULE_SETS["yacht"])) == ["Ann"]
    assert winners(after(*leads, games=6)) is None


def test_each_game_is_started_by_the_next_seat():
    games = match_of("Ann", "Ben", "Cy", "Ann", players=("Ann", "Ben", "Cy"), games=4)
    assert [game.seats[0].name for game in games] == ["Ann", "Ben", "Cy", "Ann"]
    now = match_standing(list(map(summarize, games)))
    assert (winners(now), [tally.wins for tally in now.tallies]) == (["Ann"], [2, 1, 1])


def test_an_abandoned_game_is_played_again_by_the_same_seats():
    first, second = match_of("Ann", "Ben", unfinished=True)
    games = [summarize(first), summarize(second.abandon())]
    assert (open_matches(games), match_standing(games).played) == ([games], 1)
    again = next_game(second.abandon())
    assert (again.seats, again.match) == (second.seats, second.setup.match)
    assert open_matches(games[1:]) == []


def test_a_card_that_was_handed_over_brings_nothing():
    game = play_randomly(Game.new(match_of("Ann")[0].setup), turns=2)
    game = play_randomly(amend(game, Leave(0, Computer.HANK, Difficulty.EASY)))
    tallies = match_standing([summarize(game)]).tallies
    assert [(t.seat.name, t.points) for t in tallies] == [("Ben", game.cards[1].total), ("Ann", 0)]


@pytest.mark.parametrize(
    ("players", "hours", "rules", "counted"),
    [
        (("BEN", "Ann"), 2, "standard", True),
        (("Ben", "Ann"), 4, "standard", False),
        (("Ben", "Ann"), -1, "standard", False),
        (("Ben", "Ann"), 1, "yatzy", False),
        (("Ben", "Ann", "Cy"), 1, "standard", False),
    ],
)
def test_what_counts_as_a_rematch(players, hours, rules, counted):
    before = summarize(played("Ann", new_game("Ann", "Ben", started=day(0))))
    setup = new_game(*players, rules=rules).setup
    setup = replace(setup, started=day(0) + timedelta(hours=hours))
    assert of_the_same_table(setup, [before]) == ([before] if counted else [])
