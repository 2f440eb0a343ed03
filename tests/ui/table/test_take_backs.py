"""Taking a row back, on both tables."""

import pytest

from fiveofakind.storage.store import Store
from fiveofakind_ui.table import computers
from tests.helpers import SHORT, dice, new_game, score


def button(player):
    return getattr(player.table, "turn", player.table).take_back


def test_by_default_a_written_row_is_final(launch, load_dice):
    load_dice("23456")
    player = launch("--human Ann")
    player.press("R Down Return")
    assert "A written row is final." in player.question
    player.press("Y Ctrl+Z")
    assert player.cell("ones") == "0"
    assert not button(player).isVisible()
    assert player.status.startswith("At this table a written row is final.")


def test_ctrl_z_returns_to_the_same_dice_and_is_saved_and_told(launch, load_dice, tmp_path):
    load_dice("33156", "33322")
    player = launch(game=new_game("Ann", "Ben", take_backs=True))
    player.press("R 1 2 R Down Return")
    assert player.question == "Write a zero in Ones?"
    player.press("Y Ctrl+Z")
    assert (player.game.dice, player.game.rolls_left) == (dice("33322"), 1)
    assert (player.game.to_move, player.game.cards[0].rows) == (0, {})
    assert player.log[1] == "Ann took back 0 in Ones."
    assert Store(tmp_path).in_progress() == player.game


@pytest.mark.parametrize("table", ["felt", "1990"])
def test_the_button_takes_back_until_the_next_roll(launch, load_dice, table):
    load_dice("11234")
    player = launch(game=new_game("Ann", "Ben", take_backs=True), table=table)
    player.press("R")
    rolled = player.game
    player.press("Down Return")
    player.click(button(player))
    assert (player.game.turn, player.game.held) == (rolled.turn, rolled.held)
    player.press("Down Return R Ctrl+Z")
    assert player.status == "A row can be taken back only until the next roll."
    assert player.game.cards[0].rows == {"ones": 2}
    assert not (button(player).isVisible() and button(player).isEnabled())


def test_a_computer_waits_for_a_take_back_even_without_animation(launch, load_dice, monkeypatch):
    monkeypatch.setattr(computers, "FAIR_MOMENT", 600_000)
    load_dice("11234")
    player = launch(game=new_game("Ann", "hank:easy", rules=SHORT, take_backs=True))
    player.press("R Down Return")
    player.wait(50)
    assert player.status.startswith("Hank rolls in a moment.")
    player.press("Ctrl+Z S")
    player.wait(50)
    assert (player.game.turns, player.game.turn.rolls) == ((), (dice("11234"),))
    player.press("Down Return S")
    player.wait_for_turn()
    player.press("Ctrl+Z")
    assert player.status == "A computer’s row cannot be taken back."


def test_paper_turns_cannot_be_taken_back_one_after_another(launch):
    game = score(new_game("Ann*", "Ben*", take_backs=True), "=3 ones", "=6 twos")
    player = launch(game=game)
    player.press("Ctrl+Z Ctrl+Z")
    assert [card.rows for card in player.game.cards] == [{"ones": 3}, {}]
    assert player.status == "Only the row just written can be taken back."
    assert not button(player).isVisible()
    player.click_row("twos")
    player.press("4 Return")
    assert len(player.game.turns) == 2
    player.press("Ctrl+Z")
    assert len(player.game.turns) == 1


@pytest.mark.parametrize(("first", "turn"), [("Ann", "12345 chance"), ("Ann*", "=15 chance")])
def test_the_cursor_goes_back_with_the_turn(launch, first, turn):
    player = launch(game=score(new_game(first, "Ben*", take_backs=True), turn))
    view = player.table.view.card.view
    assert view.currentIndex().column() == 1
    player.press("Ctrl+Z")
    assert view.currentIndex().column() == 0
