from datetime import UTC, datetime

from fiveofakind import RULE_SETS, Game
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.statistics.family import Feat, record_book
from fiveofakind.statistics.figures import Filter, rivalries, select
from fiveofakind.statistics.matches import would_reopen
from fiveofakind.statistics.summary import summarize
from tests.helpers import STANDARD, new_game, score


def result(year=2026, rules="standard", match=None, **totals):
    setup = new_game(*totals, rules=rules, match=match, started=datetime(year, 6, 1, tzinfo=UTC))
    return summarize(Game.of_totals(setup.setup, list(totals.values())))


def test_head_to_head_goes_by_the_totals_whoever_won():
    games = [result(Tom=200, Ann=100, Cy=cy, Di=50) for cy in (150, 250, 250)]
    tom = next(member for member in record_book(games).members if member.name == "Tom")
    assert tom.against["ann"][1:] == (3, 0, 0)
    assert tom.against["ann"] in rivalries(select(games, Filter("Tom", STANDARD)))


def test_wins_add_up_across_rules_and_points_are_compared_within_them():
    games = [result(2025, Ann=200, Ben=300), *[result(rules="yatzy", Ann=210, Ben=90)] * 2]
    book = record_book(games)
    assert [(m.name, m.count("win")) for m in book.members] == [("Ann", 2), ("Ben", 1)]
    assert [best[:2] for best in book.feats] == [(Feat.WINS_IN_A_ROW, 2)]
    assert record_book(games, 2025).members[0].name == "Ben"
    feats = record_book(games, rules=RULE_SETS["yatzy"]).feats
    assert [best.figure for best in feats] == [210, 120, 90, 2]
    assert [member.name for member in record_book(games, hidden={"ann"}).members] == ["Ben"]


def test_a_match_is_listed_once_it_is_over_and_would_reopen_without_a_game():
    games = [result(match=Match("m", 2, DecidedBy.POINTS), Ann=100, Ben=ben) for ben in (90, 120)]
    assert record_book(games[:1]).matches == []
    (played,) = record_book(games).matches
    assert [tally.seat.name for tally in played.standing.leaders] == ["Ben"]
    assert (would_reopen(games[0], games), would_reopen(games[0], games[:1])) == (True, False)


def test_whoever_never_filled_a_card_stands_below_those_who_lost():
    begun = summarize(score(new_game("Cy"), "12345 chance"))
    book = record_book([begun, result(Ann=200, Ben=100)])
    assert [member.name for member in book.members] == ["Ann", "Ben", "Cy"]
