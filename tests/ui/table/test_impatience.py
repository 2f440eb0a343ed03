"""Quick hands, and what is left over from the screen before."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtTest import QTest

from fiveofakind import Roll
from fiveofakind.storage.renaming import rename
from fiveofakind_ui.app.input_filters import KeyRepeatFilter
from fiveofakind_ui.widgets.card.model import SumLine
from tests.helpers import dice, new_game, play_randomly, score
from tests.ui.player import LEFT


def at_the_result(launch, *players, **settings):
    last_round = play_randomly(new_game(*players), turns=12 * len(players))
    ann = launch(game=last_round, **settings)
    ann.finish_by_keyboard()
    return ann


def double_click(ann, widget):
    QTest.mouseDClick(ann.window.windowHandle(), LEFT, pos=ann.place_of(widget))
    ann.settle()


def test_a_double_click_on_rematch_does_not_roll(launch, qapp):
    ann = at_the_result(launch, "Ann", "Ben")
    qapp.setDoubleClickInterval(400)
    place = ann.table.result.rematch.rect().center() * 1.5
    QTest.mouseDClick(
        ann.window.windowHandle(), LEFT, pos=ann.place_of(ann.table.result.rematch, place)
    )
    assert (ann.game.in_progress, ann.game.begun) == (True, False)


def test_a_double_click_on_new_game_stops_at_the_start_screen(launch, qapp):
    ann = at_the_result(launch, "Ann")
    qapp.setDoubleClickInterval(400)
    double_click(ann, ann.table.result.new_game)
    assert ann.window.home.isVisible()


def test_a_repeat_that_is_not_marked_as_one_is_dropped(qapp):
    strokes, window = KeyRepeatFilter(qapp), QWindow()

    def dropped(kind, time, key=Qt.Key.Key_R, text="r"):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text)
        event.setTimestamp(time)
        return strokes.eventFilter(window, event)

    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    assert not dropped(release, 500)
    assert dropped(QEvent.Type.ShortcutOverride, 500)
    assert dropped(press, 500)
    assert not dropped(press, 530)
    assert not dropped(release, 600, Qt.Key.Key_Down, "")
    assert not dropped(press, 600, Qt.Key.Key_Down, "")
    strokes.deleteLater()


def test_enter_still_records_after_a_click_on_hint(launch):
    ann = launch(game=new_game(rules="1990").play(Roll(dice("12346"))), table="felt")
    ann.click_row("chance")
    ann.click(ann.table.hint)
    ann.press("Return")
    assert ann.cell("chance") == "16"
    assert ann.game.turns


def test_a_celebration_ends_with_its_game(launch):
    ann = at_the_result(launch, "Ann", animation="slow")
    ann.window.game_screen.controllers.commentary.celebrated.emit("Hooray")
    assert ann.table.celebration.isVisible()
    ann.click(ann.table.result.rematch)
    assert not ann.table.celebration.isVisible()


def test_a_bonus_out_of_reach_has_nothing_to_go(launch):
    game = score(new_game(), "11112 sixes", "11112 fives", "11112 fours")
    assert launch(game=game).cell(SumLine.UPPER_BONUS) == "0"


def test_a_new_name_holds_for_the_next_game(launch):
    ann = at_the_result(launch, "Player 1")
    home, record = ann.window.home, ann.window.record
    rename(record.store, "Player 1", "Sam")
    record.renamed.emit("Player 1", "Sam")
    record.changed.emit()
    ann.click(ann.table.result.rematch)
    assert (ann.game.in_progress, ann.game.seat.name, home.person) == (True, "Sam", "Sam")
