"""The pad as paper: any cell in any order, people who come and go, and results."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.people import Look
from tests.helpers import SHORT, new_game, play_randomly, score


def rows(player):
    return [dict(card.rows) for card in player.game.cards]


def type_in(player, text):
    player.settle()
    QTest.keyClicks(QApplication.focusWidget(), text)


def test_only_a_value_that_was_chosen_is_written(launch):
    player = launch(game=new_game("Ann*", "Ben*"))
    player.click_row("sixes")
    player.press("3 Return")
    assert player.table.pad.chooser.problem.text() == "No dice score 3 here."
    player.press("Esc")
    player.click_row("ones")
    player.press("Esc 1 Return Return Return")
    assert rows(player) == [{"ones": 1}, {}]


def test_any_cell_is_written_emptied_and_undone(launch, tmp_path):
    player = launch(game=new_game("Ann*", "Ben*", "Cy*"))
    player.click_row("fours", seat=2)
    player.press("1 2 Return Right Down 6 Return")
    assert (rows(player), player.game.to_move) == ([{}, {"twos": 6}, {"fours": 12}], 0)
    assert player.table.paper_bar.leader.text() == "Cy leads by 6"
    player.press("Right Right Ctrl+Down Ctrl+Down Ctrl+Down Del")
    assert rows(player) == [{}, {"twos": 6}, {}]
    player.press("Ctrl+Z Ctrl+Z")
    assert rows(player) == [{}, {}, {"fours": 12}]
    assert Store(tmp_path).in_progress() == player.game


def test_on_paper_the_card_has_the_window(launch):
    table = launch(game=new_game("Ann*", "Ben*")).table
    assert not any(part.isVisible() for part in (table.view.tray, table.hint, table.log))
    assert table.view.card.width() > 0.8 * table.width()


def test_people_keep_their_columns_through_a_match(launch):
    first = new_game("Ann*", "Ben*", "Cy*", rules=SHORT, match=Match("m", 3, DecidedBy.POINTS))
    turns = [f"=0 {row}" for row in SHORT.rows[:-1] for _ in range(3)]
    player = launch(game=score(first, *turns, "=5 chance", "=6 chance"))
    player.wait_for(lambda: player.window.games.standing)
    player.press("7 Return")
    player.click(player.table.result.rematch)
    header = player.table.view.card.view.horizontalHeader()
    names = [player.game.seats[header.logicalIndex(place)].name for place in range(3)]
    assert (names, player.game.seat.name) == (["Ann", "Ben", "Cy"], "Ben")
    assert not player.window.commands.join.isEnabled()


def test_someone_joins_and_someone_puts_their_card_down(launch):
    player = launch(game=score(new_game("Ann*", "Ben*"), "=1 ones", "=2 ones"))
    player.window.commands.join.trigger()
    type_in(player, "ann")
    player.press("Return")
    assert "two seats are named" in player.dialog.message.text()
    type_in(player, "a")
    player.press("Return 3 Return")
    player.window.commands.leave.trigger()
    player.wait_for(player.dialog.go_ahead.isEnabled)
    player.press("Y")
    assert (rows(player)[2], player.game.seats[0].put_down) == ({"ones": 3}, True)
    assert player.table.paper_bar.turn.text() == "Ben’s turn"


def test_a_card_is_given_to_who_played_it_and_a_game_its_day(launch, tmp_path):
    player = launch(game=score(new_game("Ann*", "Ben*"), "=1 ones"))
    player.window.commands.mend.trigger()
    player.dialog.day.setText("17.5.20")
    player.press("Ctrl+A")
    type_in(player, "Grandma")
    player.press("Return")
    (game,) = Store(tmp_path).summaries()
    assert ([card.name for card in game.cards], game.started.year) == (["Grandma", "Ben"], 2020)


def test_a_result_is_entered_in_a_few_keys(launch, tmp_path):
    Store(tmp_path).save([play_randomly(new_game("Ann", "Ben"))])
    player = launch()
    player.press("Ctrl+E 9 9 9 9 Return")
    assert "a total is 0 to 1575" in player.dialog.message.text()
    player.press("2")
    assert "Type each total" in player.dialog.message.text()
    player.press("3 9 Return 1 8 5 Return 1 0 0 Return 2 0 0 Return Esc")
    results = Store(tmp_path).summaries()[1:]
    assert [[card.total for card in game.cards] for game in results] == [[239, 185], [100, 200]]


def test_people_are_merged_hidden_and_removed_in_one_place(launch, tmp_path):
    Store(tmp_path).save(play_randomly(new_game(name, "Ben")) for name in ("Grnadma", "Grandma"))
    player = launch()
    people = player.window.games.people
    stays = people.look("Grandma")
    for name in ("Zed", "Grnadma"):
        people.keep(name, name, Look("beard", "blue"), lambda _: None)
    player.window.commands.people.trigger()
    window = player.dialog
    player.wait_for(lambda: len(people.everyone) == 4 and window.merge.isEnabled())
    player.press("Ctrl+End Alt+R")
    player.wait_for(lambda: people.everyone == ["Ben", "Grandma", "Grnadma"])
    assert (window.table.current, window.remove.isEnabled()) == ("Grnadma", False)
    player.click(window.merge)
    assert player.dialog.other.count() == 1
    player.click(player.dialog.merge)
    player.wait_for(lambda: people.everyone == ["Ben", "Grandma"])
    player.wait_for(lambda: people.chosen.get("grandma") == stays)
    player.click(window.hide_person)
    player.wait_for(lambda: people.names == ["Ben"])
    assert len(Store(tmp_path).summaries("Grandma")) == 2
