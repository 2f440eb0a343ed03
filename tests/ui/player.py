"""Someone at the real window. Keys and clicks go in where the system's own would."""

import os

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from fiveofakind import Row
from fiveofakind.folders import folders
from fiveofakind_ui.app.application import build_window
from fiveofakind_ui.app.options import parse
from fiveofakind_ui.services.jobs import stop_jobs
from fiveofakind_ui.widgets.card.model import SumLine

LEFT = Qt.MouseButton.LeftButton
PATIENCE = int(os.environ.get("FIVEOFAKIND_TEST_PATIENCE", 60_000))


class Player:
    def __init__(self, qtbot, arguments, size):
        self._qtbot = qtbot
        options = parse(arguments)
        self.window = build_window(QApplication.instance(), folders(options.data_dir), options)
        self.window.open(options.wanted)
        if size:
            self.window.resize(*size)
            self.window.settings.changed.emit()  # The text follows at once, not after a pause.
        self.window.warm_up()
        self.settle()

    def leave(self):
        self.window.close()
        stop_jobs()
        self.window.settings.deleteLater()
        self.window.record.deleteLater()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def game(self):
        return self.window.game

    @property
    def play(self):
        return self.window.game_screen.play

    @property
    def table(self):
        return self.window.game_screen.table

    @property
    def status(self):
        return self.table.view.status.text()

    @property
    def log(self):
        return [self.table.log.item(n).text() for n in range(self.table.log.count())]

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def question(self):
        return self.dialog.text() if isinstance(self.dialog, QMessageBox) else ""

    def line(self, name):
        return self.table.view.cards.lines.index(name if isinstance(name, SumLine) else Row(name))

    def cell(self, line, seat=0):
        return self.table.view.cards.index(self.line(line), seat).data()

    def settle(self):
        """Do what a window manager would: give the keyboard to the window in front."""
        QApplication.processEvents()
        if not self._activate_front():
            self._qtbot.waitUntil(self._activate_front, timeout=PATIENCE)

    def _activate_front(self):
        """Asked again and again, as a dialog may open or close meanwhile."""
        front = self.dialog or self.window
        if not front.isVisible() or QApplication.activeWindow() is front:
            return True
        front.activateWindow()
        return False

    def wait_for(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)
        self.settle()

    def wait(self, milliseconds):
        self._qtbot.wait(milliseconds)

    def wait_for_turn(self):
        self.wait_for(lambda: not self.play.game.computers_turn)

    def press(self, keys):
        """``press("R 1 2 Down Return")``"""
        for name in keys.split():
            self.settle()
            key = QKeySequence(name)[0]
            QTest.keyClick(QApplication.focusWindow(), key.key(), key.keyboardModifiers())
        self.settle()

    def repeat(self, name):
        """What a key sends while it is kept pressed."""
        key = QKeySequence(name)[0]
        for _ in range(3):
            focus = QApplication.focusWidget()
            QTest.simulateEvent(focus, True, key.key(), key.keyboardModifiers(), "", True)
            self.settle()

    def click(self, widget, place=None, button=LEFT):
        assert widget.isVisible()
        self.click_at(widget.window(), self.place_of(widget, place), button)

    def click_at(self, window, place, button=LEFT):
        QTest.mouseClick(window.windowHandle(), button, pos=place)
        self.settle()

    def place_of(self, widget, place: QPoint | None = None):
        return widget.mapTo(widget.window(), place or widget.rect().center())

    def click_row(self, row, seat=None):
        seat = self.game.to_move if seat is None else seat
        view = self.table.view.card_view(seat)
        cell = view.visualRect(self.table.view.cards.index(self.line(row), seat))
        self.click(view.viewport(), cell.center())

    def answer(self, text):
        self.click(next(b for b in self.dialog.buttons() if b.text().replace("&", "") == text))

    def take_turn_by_keyboard(self):
        self.press("R")
        self.press("Down Return")
        if "zero" in self.question:
            self.press("Y")

    def finish_by_keyboard(self):
        self.wait_for_turn()
        while self.game.in_progress:
            turns = len(self.game.turns)
            self.take_turn_by_keyboard()
            assert len(self.game.turns) > turns
            self.wait_for_turn()
