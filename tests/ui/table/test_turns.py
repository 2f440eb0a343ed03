"""A turn at the felt table, and the slips of hand that must not spoil it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fiveofakind import Roll, Row
from fiveofakind_ui.widgets.card.model import SumLine
from tests.helpers import dice, new_game, score


@pytest.fixture
def ann(launch):
    return launch("--human Ann --human Ben")


@pytest.fixture
def slow_fingers(qapp):
    qapp.setDoubleClickInterval(60_000)


def test_a_turn_by_keyboard(ann, load_dice):
    load_dice("33156", "66322")
    ann.press("R 1 2 R")
    assert ann.game.dice == dice("33322")
    assert "1 roll left" in ann.table.view.heading.progress.text()
    assert ann.cell("full-house") == "25"
    ann.press("Up Up Up Up Up")
    assert ann.play.input.picked is Row.FULL_HOUSE
    assert not ann.game.turns
    ann.press("Return")
    assert ann.cell(SumLine.TOTAL) == "25"
    assert ann.table.view.heading.title.text() == "Ben’s turn"


def test_nothing_happens_before_the_first_roll(ann):
    before = ann.game
    ann.click(ann.table.view.tray.dice[0])
    assert ann.status == "Roll the dice first."
    assert not ann.table.view.tray.dice[0].isChecked()
    ann.click_row("chance")
    assert ann.status == "Roll the dice first."
    assert ann.play.input.picked is None
    assert ann.game == before


def test_no_hold_outlasts_its_turn(ann):
    ann.press("R 1 3")
    assert [die.isChecked() for die in ann.table.view.tray.dice] == [1, 0, 1, 0, 0]
    ann.press("Up Return")
    assert not any(die.isChecked() for die in ann.table.view.tray.dice)


def test_five_held_dice_cannot_be_rolled(ann):
    ann.press("R 1 2 3 4 5 R")
    assert ann.game.rolls_left == 2
    assert "Let a die go" in ann.status


def test_a_written_row_stays(launch, load_dice):
    ann = launch(game=score(new_game(), "44444 five-of-a-kind"))
    load_dice("12346")
    ann.press("R Down")
    ann.click_row("five-of-a-kind")
    assert "already written" in ann.status
    ann.press("Return")
    assert ann.game.card.rows == {Row.FIVE_OF_A_KIND: 50}


def test_the_bonus_comes_at_63(launch, load_dice):
    upper = "66661 sixes", "55551 fives", "44412 fours", "33124 threes"
    ann = launch(game=score(new_game(), *upper))
    assert ann.cell(SumLine.UPPER_BONUS) == "1 to go"
    load_dice("13456")
    ann.press("R Down Return")
    assert (ann.cell(SumLine.UPPER_BONUS), ann.cell(SumLine.TOTAL)) == ("35", "98")


def test_the_joker_says_why_rows_are_barred(launch, load_dice):
    ann = launch(game=score(new_game(), "66666 five-of-a-kind"))
    load_dice("44444")
    ann.press("R")
    assert (ann.cell("fours"), ann.cell("chance")) == ("20", "barred")
    ann.click_row("chance")
    assert "Fours" in ann.status
    assert ann.play.input.picked is None
    ann.press("Down Down Return")
    assert (ann.cell(SumLine.EXTRA_BONUS), ann.cell(SumLine.TOTAL)) == ("100", "170")


@pytest.mark.usefixtures("slow_fingers")
def test_a_double_click_on_roll_uses_one_roll(ann):
    ann.click(ann.table.view.roll)
    ann.click(ann.table.view.roll)
    assert ann.game.rolls_left == 2


@pytest.mark.parametrize("key", ["R", "Return"])
def test_a_key_kept_pressed_uses_one_roll(ann, key):
    ann.press(key)
    ann.repeat(key)
    assert ann.game.rolls_left == 2


def test_roll_during_the_tumble_only_ends_it(launch):
    ann = launch("--human Ann", animation="slow")
    ann.press("R")
    ann.play.input.tumble.setDuration(60_000)
    ann.press("R")
    assert not ann.play.input.tumble.running
    assert ann.game.rolls_left == 2


@pytest.mark.parametrize("key", ["1", "Down"])
def test_holds_and_picks_end_the_tumble_and_act(launch, key):
    ann = launch("--human Ann", animation="slow")
    ann.press("R")
    ann.play.input.tumble.setDuration(60_000)
    ann.press(key)
    assert not ann.play.input.tumble.running
    assert ann.game.held or ann.play.input.picked


def test_a_double_click_on_record_writes_one_row(ann):
    ann.press("R Up")
    ann.click(ann.table.view.record)
    ann.click(ann.table.view.record)
    assert len(ann.game.turns) == 1
    assert not ann.game.dice


def test_enter_twice_leaves_the_next_turn_alone(ann):
    ann.press("R Up Return Return")
    assert len(ann.game.turns) == 1
    assert not ann.game.dice


@pytest.mark.parametrize("keys", ["Return", "Esc"])
def test_a_zero_is_never_written_unconfirmed(ann, load_dice, keys):
    load_dice("23456")
    ann.press("R Down Return")
    assert "zero in Ones" in ann.question
    ann.repeat("Return")
    assert ann.question
    ann.press(keys)
    assert not ann.dialog
    assert not ann.game.turns
    ann.press("Return Y")
    assert ann.game.cards[0].rows == {Row.ONES: 0}


def test_a_roll_forgets_the_pick(ann):
    ann.press("R Up R Return")
    assert not ann.game.turns
    assert not ann.table.view.record.isEnabled()


@pytest.mark.parametrize("keys", ["F1", "Ctrl+,", "Ctrl+N", "Ctrl+R"])
def test_no_dialog_gives_a_fourth_roll(ann, keys):
    ann.press("R R R")
    before = ann.game
    ann.press(keys)
    ann.wait_for(lambda: ann.dialog or not ann.table.isVisible())
    ann.press("Esc R")
    ann.click(ann.table.view.roll)
    assert ann.game == before
    assert "only three rolls" in ann.status


def test_picking_wraps_round_the_legal_rows(launch):
    ann = launch(game=score(new_game(), "11111 ones", "12345 chance"))
    ann.press("R Down")
    assert ann.play.input.picked is Row.TWOS
    ann.press("Up")
    assert ann.play.input.picked is Row.FIVE_OF_A_KIND


def test_control_and_arrows_read_without_picking(ann):
    ann.press("R Ctrl+Down Ctrl+Down Ctrl+Right")
    read = ann.table.view.card.view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert read == "Twos, Ben: open"
    assert ann.play.input.picked is None


def test_the_number_pad_holds_dice(ann):
    ann.press("R")
    QTest.keyClick(QApplication.focusWindow(), Qt.Key.Key_1, Qt.KeyboardModifier.KeypadModifier)
    assert ann.game.held == {0}


def test_the_keys_work_wherever_the_focus_is(launch):
    ann = launch(game=new_game().play(Roll(dice("12346"))))
    visited = []
    while QApplication.focusWidget() not in visited:
        visited.append(QApplication.focusWidget())
        held = ann.game.held
        ann.press("1")
        assert ann.game.held == held ^ {0}
        ann.press("Tab")
    assert {*ann.table.view.tray.dice, ann.table.view.roll, ann.table.view.card.view} <= {*visited}


def test_the_focus_moves_to_the_card_when_roll_is_used_up(ann):
    assert ann.table.view.roll.hasFocus()
    ann.press("Space Space Space")
    assert not ann.table.view.roll.isEnabled()
    assert ann.table.view.card.view.hasFocus()
