"""Keys as the system reports them under other layouts: the same place, another letter."""
# ruff: noqa: RUF001

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMessageBox

from fiveofakind import Row

# From Linux's input-event-codes.h, which Windows's scan codes match, and from Apple's Events.h.
PC = {"1": 2, "2": 3, "3": 4, "4": 5, "5": 6, "R": 19, "Y": 21, "O": 24, "H": 35, "M": 50}
MAC = {"1": 18, "2": 19, "3": 20, "4": 21, "5": 23, "R": 15, "Y": 16, "O": 31, "H": 4, "M": 46}
X11 = {key: code + 8 for key, code in PC.items()}
CODES = {"win32": PC, "darwin": MAC}.get(sys.platform, X11)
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
