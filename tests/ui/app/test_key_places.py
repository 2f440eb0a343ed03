"""Keys as the system reports them under other layouts: the same place, another letter."""
# ruff: noqa: RUF001

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMessageBox

from fiveofakind import Row
from fiveofakind_ui.app.key_places import PLACES

CODES = {key: code for code, key in PLACES.items()}
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def strike(player, places, letters, held=Qt.KeyboardModifier.NoModifier, *, repeat=False):
    for place, letter in zip(places, letters, strict=True):
        codes = CODES[place], CODES[place], 0
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), held, *codes, letter, repeat)
        QApplication.sendEvent(QApplication.focusWindow(), event)
        player.settle()


@pytest.mark.parametrize("row", ["+ěščř", "+ľščť", "ąčęėį", "&é\"'(", "۱۲۳۴۵"])
def test_the_top_row_holds_dice(launch, row):
    player = launch("--human Ann")
    player.press("R")
    for count, (place, letter) in enumerate(zip("12345", row, strict=True), 1):
        strike(player, place, letter)
        assert player.game.held == set(range(count))


@pytest.mark.parametrize(("r", "y"), ["кн", "ρυ", "רט", "พั"])
def test_letters_work_at_the_table_and_in_questions(launch, load_dice, r, y):
    player = launch("--human Ann")
    load_dice("22346")
    strike(player, "R", r)
    strike(player, "R", r, repeat=True)
    assert player.game.rolls_left == 2
    player.press("Down Return")
    assert player.dialog.testOption(QMessageBox.Option.DontUseNativeDialog)
    strike(player, "Y", y)
    assert player.game.cards[0].rows == {Row.ONES: 0}


def test_shortcuts_with_control_work(launch):
    player = launch("--human Ann")
    strike(player, "M", "ь", CONTROL | SHIFT)
    assert player.window.settings.now.sound


def test_a_latin_layout_keeps_its_letters_where_they_are(launch):
    player = launch("--human Ann")
    strike(player, "RR", "pı")  # Dvorak, and Turkish F.
    assert not player.game.dice
    strike(player, "O", "r")
    strike(player, "1", "!", SHIFT)
    assert (player.game.rolls_left, player.game.held) == (2, set())


def test_a_text_field_gets_what_was_typed(launch):
    player = launch("--human Ann")
    dialog = QDialog(player.window)
    field = QLineEdit(dialog)
    dialog.open()
    player.settle()
    strike(player, "RH2", "крě")
    assert field.text() == "крě"
    dialog.close()


def test_tab_reaches_every_control_whatever_the_system_prefers(launch, qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    launch()
    assert qapp.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls
