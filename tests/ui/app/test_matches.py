"""Matches and rematches, from setting the table to the result."""

from dataclasses import replace
from datetime import timedelta

import pytest

from fiveofakind import Game, Roll, Row, Score
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.seats import Computer
from fiveofakind.game.setup import now
from fiveofakind.storage import lookups
from fiveofakind.storage.store import Store
from tests.game.matches import match_of, played
from tests.ui.home.choosing import pick, set_a_table, table_of


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def line(player):
    return player.table.standing_line.text() if player.table.standing_line.isVisible() else None


def finish(player):
    player.press("R Down Return")
    if "zero" in player.question:
        player.press("Y")
    assert player.game.finished


def test_a_match_is_set_and_can_be_restarted(launch):
    ann = launch(**table_of("Ann", "Ben"))
    pick(ann, set_a_table(ann).games_box, "A match of 3 games")
    ann.press("Return")
    first = ann.game.setup
    assert first.match[1:] == (3, "wins")
    ann.wait_for(lambda: line(ann) == "Game 1 of 3")
    ann.press("R")
    ann.window.commands.restart.trigger()
    ann.wait_for(lambda: "played again" in ann.question)
    ann.press("Y")
    again = ann.game.setup
    assert (again.id != first.id, again.match, again.seats) == (True, first.match, first.seats)


def test_the_standing_is_shown_between_games_and_survives_a_restart(launch, store):
    store.save(match_of("Ann", unfinished=True))
    ann = launch(size=(1600, 1000))
    ann.wait_for(lambda: line(ann) == "Game 1 of 3")
    finish(ann)
    result = ann.table.result
    assert (result.rematch.text(), result.sheet.isVisible()) == ("Next Game", True)
    assert result.sheet.font().pointSizeF() == result.font().pointSizeF()
    assert "Ann: 1 win," in result.sheet.accessibleName()

    ann = launch()
    card = ann.window.home.unfinished.buttons[0]
    ann.wait_for(card.isVisible)
    assert card.text() == "Ann 1, Ben 0 · Match · Game 2 of 3 · Wins"
    ann.click(card)
    assert [seat.name for seat in ann.game.seats] == ["Ben", "Ann"]
    ann.wait_for(lambda: line(ann) == "Game 2 of 3 · Wins: Ann 1, Ben 0")
    second = ann.game.setup.id
    ann.press("Ctrl+N")
    ann.click(card)
    assert ann.game.setup.id == second


def test_a_match_ends_when_the_leader_cannot_be_caught(launch, store):
    store.save(games := match_of("Ann", "Ann", unfinished=True))
    ann = launch()
    ann.wait_for(lambda: line(ann))
    finish(ann)
    assert ann.table.result.headline.text() == "Ann wins the match!"
    assert lookups.open_matches(store) == []
    ann.press("Return")
    match = ann.game.setup.match
    assert (match.id != games[0].setup.match.id, match.games) == (True, 3)
    ann.wait_for(lambda: line(ann) == "Game 1 of 3")


@pytest.mark.parametrize(
    ("winners", "verdict", "question"),
    [(["Ben"], "after game 1 of 3", "next game?"), (["Ben"] * 2, "wins the match", "Another")],
)
def test_at_the_1990_table(launch, store, winners, verdict, question):
    store.save(games := match_of(*winners, unfinished=True))
    ann = launch(table="1990")
    ann.wait_for(lambda: line(ann))
    finish(ann)
    ann.wait_for(lambda: verdict in ann.question)
    ann.press("Return")
    assert question in ann.question
    ann.press("Y")
    assert not ann.dialog
    assert ann.game.seats == games[-1].seats[::-1]
    assert (ann.game.setup.match == games[0].setup.match) == (len(winners) == 1)


@pytest.mark.parametrize("between_games", [True, False])
def test_a_match_is_listed_once_and_can_be_abandoned(launch, store, between_games):
    store.save(games := match_of("Ann", "Ben", unfinished=not between_games))
    ann = launch()
    ann.press("Ctrl+N")
    card, second = ann.window.home.unfinished.buttons[:2]
    ann.wait_for(lambda: f"Game {2 + between_games} of 3" in card.text())
    assert not second.isVisible()
    ann.click(card.abandon)
    ann.wait_for(lambda: "this match" in ann.question)
    ann.press("Y")
    ann.wait_for(lambda: not card.isVisible())
    assert (lookups.open_matches(store), store.unfinished()) == ([], [])
    assert store.game(games[0].setup.id) == games[0]


def test_rematches_keep_a_tally(launch, store):
    game = played("Ben", unfinished=True)
    store.save([replace(game, setup=replace(game.setup, started=now() - timedelta(minutes=9)))])
    ann = launch()
    finish(ann)
    assert line(ann) is None
    ann.press("Return R")
    ann.wait_for(lambda: line(ann) == "After 1 game · Wins: Ben 1, Ann 0")
    ann = launch()
    ann.wait_for(lambda: line(ann) == "After 1 game · Wins: Ben 1, Ann 0")


def test_the_standing_stays_a_persons_own_when_they_leave_a_game(launch, store):
    first, second = match_of("Ben", "Ann", unfinished=True)
    store.save([first])
    second = Game.new(second.setup).play(Roll((1, 2, 3, 4, 5))).play(Score(Row.CHANCE))
    player = launch(game=amend(second, Leave(0, Computer.HANK)))
    player.wait_for(lambda: "Wins" in (line(player) or ""))
    assert line(player) == "Game 2 of 3 · Wins: Ben 1, Ann 0"
