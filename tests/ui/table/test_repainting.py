"""Only what has changed is painted again, and nothing that has changed is left out."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtGui import QImage

from fiveofakind import Roll, Row
from fiveofakind_ui.widgets.card.model import CardModel
from fiveofakind_ui.widgets.card.paper import Paper
from fiveofakind_ui.widgets.card.view import CardView
from tests.helpers import dice, new_game, play_randomly


def is_up_to_date(view):
    window = view.window()
    place = QRect(view.mapTo(window, QPoint()), view.size())
    on_screen = window.screen().grabWindow(window.winId()).copy(place).toImage()
    afresh = window.grab(place).toImage()
    plain = QImage.Format.Format_RGB32
    return on_screen.convertToFormat(plain) == afresh.convertToFormat(plain)


@pytest.mark.parametrize("table", ["felt", "1990"])
def test_the_card_on_screen_keeps_up_with_every_key(launch, table):
    ann = launch(game=play_randomly(new_game("Ann", "Ben"), turns=22), table=table)
    while ann.game.in_progress:
        for key in ("R", "Down", "Down", "Up", "Return"):
            ann.press(key)
            if ann.question:
                ann.press("Y")
            ann.wait(1)
            assert all(map(is_up_to_date, ann.table.findChildren(CardView))), key


def test_picking_the_next_row_repaints_two_cells(launch):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() is QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    ann, painted = launch("--human Ann --human Ben"), []
    ann.press("R Down")
    ann.wait(1)
    view = ann.table.view.card.view
    view.viewport().installEventFilter(watcher := Watcher())
    ann.press("Down")
    ann.wait(1)
    view.viewport().removeEventFilter(watcher)
    assert 0 < max(rect.height() for rect in painted) <= 2 * view.rowHeight(0) + 2


def test_a_scrolled_card_keeps_its_labels_up_to_date(qtbot):
    cards = CardModel(game := new_game().play(Roll(dice("12346"))))
    qtbot.addWidget(view := CardView(cards, Paper(cards)))
    view.resize(400, 220)
    view.show()
    view.verticalScrollBar().setValue(70)
    for row in (Row.FIVES, Row.SIXES):
        qtbot.wait(10)
        cards.present(game, row)
    qtbot.wait(10)
    assert is_up_to_date(view)
