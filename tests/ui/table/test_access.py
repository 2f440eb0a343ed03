"""What a screen reader and a newcomer are told."""

import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from fiveofakind import RULE_SETS, Roll, Row
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.table import game_screen
from fiveofakind_ui.text.words import row_name
from tests.helpers import dice, new_game


def spoken_name(widget):
    if isinstance(widget, QComboBox):  # On Linux, Qt names one after its value, and adds a label.
        labels = widget.window().findChildren(QLabel)
        return widget.accessibleName() or any(label.buddy() is widget for label in labels)
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


@pytest.mark.parametrize(
    ("flags", "keys"),
    [("", ""), ("--human A", "R"), ("--human A --rules 1990", "R"), ("", "Ctrl+,"), ("", "F1")],
)
def test_everything_that_takes_the_focus_has_a_name(launch, flags, keys):
    ann = launch(flags)
    ann.press(keys)
    reached = []
    while (focus := QApplication.focusWidget()) not in reached:
        reached.append(focus)
        ann.press("Tab")
    assert len(reached) >= 3
    assert [each for each in reached if not (spoken_name(each) or each.inherits("QTabBar"))] == []


def test_a_die_tells_its_face_and_state(launch):
    ann = launch(game=new_game().play(Roll(dice("12346"))))
    ann.press("5")
    die = QAccessible.queryAccessibleInterface(ann.table.view.tray.dice[4])
    assert die.text(QAccessible.Text.Name) == "Die 5: 6, held"
    assert die.state().checked


def test_rolls_moves_and_the_result_are_announced(launch, load_dice):
    ann = launch("--human Ann --computer hank:easy --rules 1990", table="felt", remarks=False)
    heard = []
    ann.window.game_screen.controllers.commentary.announced.connect(heard.append)
    load_dice("12346")
    ann.finish_by_keyboard()
    heard = [text.replace("\N{NO-BREAK SPACE}", " ") for text in heard]
    assert heard[:2] == [
        "Ann rolled 1 2 3 4 6. 2 rolls left.",
        "Ann took 1 in Ones, for a total of 1. Hank’s turn.",
    ]
    assert sum(text.startswith("Hank took") for text in heard) == 13
    assert ann.table.result.headline.text() in heard[-1]


@pytest.mark.parametrize("table", ["felt", "1990"])
def test_the_focus_is_never_lost(launch, table):
    ann = launch("--human Ann --computer hank:easy", table=table)
    for key in ["R", "1", "R", "2", "R", "Up", "Return"]:
        ann.press(key)
        ann.wait_for_turn()
        focus = QApplication.focusWidget()
        assert focus.isEnabled()
        assert focus.isVisible()
    assert len(ann.game.turns) == 2


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_help_and_tooltips_follow_the_rule_set(launch, rules):
    ann = launch(game=new_game(rules=rules.id))
    for row in rules.rows:
        index = ann.table.view.cards.index(ann.line(row), 0)
        assert " scores " in index.data(Qt.ItemDataRole.ToolTipRole)
    ann.press("F1")
    text = ann.dialog.tabs.currentWidget().toPlainText()
    assert all(row_name(row) in text for row in rules.rows)
    assert ("Upper bonus" in text) == bool(rules.upper_bonus)
    assert ("\nJoker\n" in text) == (rules.id in ("standard", "tabletop"))


def test_moves_make_their_sounds(launch, load_dice):
    ann = launch("--human Ann")
    heard = []
    ann.window.game_screen.controllers.commentary.sounded.connect(heard.append)
    load_dice("12346", "23456")
    ann.press("R 1 1 Up Return R Down Return Y")
    rattle, hold, release, score, zero, *_ = Sound
    assert heard == [rattle, hold, release, score, rattle, zero]


def test_without_sound_libraries_preferences_say_so(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.delitem(sys.modules, "fiveofakind_ui.services.audio", raising=False)
    ann = launch("--human Ann", sound=True)
    ann.take_turn_by_keyboard()
    ann.press("Ctrl+,")
    ann.wait_for(ann.dialog.sound_trouble.isVisible)
    assert "libraries are missing" in ann.dialog.sound_trouble.text()
    assert ann.game.turns


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_sound_does_without_ffmpeg_and_leaves_the_other_plugins_in_reach(launch):
    pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
    folders, loaded = QApplication.libraryPaths(), []
    ann = launch("--human Ann")
    ann.window.speaker.load(then=lambda: loaded.append(True))
    ann.wait_for(lambda: loaded)
    assert "libffmpegmediaplugin" not in Path("/proc/self/maps").read_text()
    assert QApplication.libraryPaths() == folders


def test_a_screen_reader_hears_of_changed_cells_and_of_the_picked_one(launch, monkeypatch):
    ann = launch(game=new_game("Ann", "Ben").play(Roll(dice("12346"))))
    heard = []

    def listen(event):
        cell = event.accessibleInterface()
        heard.append((event.type().name, cell.text(QAccessible.Text.Name)))

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    ann.press("Up")
    picked = "Chance, Ann: picked, would score 16"
    ann.wait_for(lambda: ("Focus", picked) in heard)
    assert ("NameChanged", picked) in heard


def test_a_quick_series_of_moves_is_announced_in_one_go(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(game_screen, "announce", lambda _widget, text: heard.append(text))
    ann = launch("--human Ann --human Ben")
    ann.play.throw()
    ann.play.write(Row.CHANCE)
    ann.wait_for(lambda: "Ann took" in "".join(heard))
    assert any("Ann rolled" in text and "Ann took" in text for text in heard)
