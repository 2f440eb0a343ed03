"""The running account of a game: an entry for each turn, and the computers' remarks."""

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy

from fiveofakind.game.amendments import Amendment, Mend
from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Move, PaperScore, Score, Turn
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Seat
from fiveofakind_ui.table.log_entries import DRAWN, DrawnTurn, Entries
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text.amendments import tell_amendment, tell_joining, tell_leaving
from fiveofakind_ui.text.guidance import welcome
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.narration import kept_and_thrown, tell_aim, tell_score, tell_turn
from fiveofakind_ui.text.remarks import Remark
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.labels import tool_tip
from fiveofakind_ui.widgets.portraits import portrait_at


class Log(QListWidget):
    def __init__(self, play: Play, *, portraits: bool = True) -> None:
        super().__init__()
        self._play, self._portraits = play, portraits
        self._open_entry: QListWidgetItem | None = None
        self._aim: Row | None = None
        self.setAccessibleName(tr("Log of the game"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setItemDelegate(Entries(self))
        self.setSpacing(2)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.verticalScrollBar().rangeChanged.connect(self._show_latest)
        play.seated.connect(self.retell)
        play.settled.connect(self._rolled)
        play.moved.connect(self._moved)
        play.amended.connect(self._amended)
        self.retell()

    def note_aim(self, row: Row) -> None:
        """Say in the open turn's entry what the computer is going for."""
        self._aim = row
        self._rolled()

    def add_remark(self, remark: Remark) -> None:
        entry = self._add(remark.seat)
        entry.setText(
            tr("{name}: “{remark}”").format(name=name_of(remark.seat), remark=remark.text)
        )
        font = QFont()
        font.setItalic(True)
        entry.setFont(font)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            area = self.viewport().rect().adjusted(0, 0, -1, -1)
            if not self.count():
                painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area, flags, welcome(self._play.game.rules))
            if self.verticalScrollBar().value():
                self._fade_top(painter)
            if self.hasFocus():
                painter.setPen(self.palette().color(QPalette.ColorRole.Highlight))
                painter.drawRect(area)

    def _fade_top(self, painter: QPainter) -> None:
        """Fade the top, so that an entry which is half scrolled out does not look broken."""
        paper, depth = self.palette().color(QPalette.ColorRole.Base), self.fontMetrics().height()
        fade = QLinearGradient(0, 0, 0, depth)
        fade.setStops([(0.2, paper), (1, QColor(paper.red(), paper.green(), paper.blue(), 0))])
        painter.fillRect(0, 0, self.viewport().width(), depth, fade)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # Or the fade would scroll along.

    def showEvent(self, event: QShowEvent) -> None:
        self.scheduleDelayedItemsLayout()
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def _show_latest(self, _top: int, bottom: int) -> None:
        self.verticalScrollBar().setValue(bottom)

    def retell(self) -> None:
        self.clear()
        self._open_entry = self._aim = None
        game = self._play.game
        in_play = Game.new(game.setup).seats_in_play
        for before, turn in game.turn_by_turn():
            self._note_comings_and_goings(in_play, before)
            in_play, written = before.seats_in_play, len(before.card.rows)
            if before.seat.left and before.seat.left.after == written:
                self._note(tell_leaving(before.seat))
            self._tell(before.seat.in_round(written + 1), before.card, turn)
        self._note_comings_and_goings(in_play, game)

    def _note_comings_and_goings(self, were_in_play: list[int], game: Game) -> None:
        for index in sorted({*were_in_play} ^ {*game.seats_in_play}):
            self._note((tell_leaving if index in were_in_play else tell_joining)(game.seats[index]))

    def _amended(self, before: Game, amendment: Amendment) -> None:
        """Scored turns stay as they were told. The open one is told afresh, below the news."""
        game = self._play.game
        if isinstance(amendment, Mend):  # Entries may name the wrong person.
            self.retell()
        if self._open_entry:
            self.takeItem(self.row(self._open_entry))
        self._open_entry = None
        self._note(tell_amendment(before, amendment, game))
        self._rolled()

    def _note(self, text: str) -> None:
        font = QFont()
        font.setBold(True)
        QListWidgetItem(text, self).setFont(font)

    def _rolled(self) -> None:
        game = self._play.game
        if game.dice:
            self._tell(game.seat, game.card, game.turn)

    def _moved(self, before: Game, move: Move) -> None:
        if isinstance(move, Score | PaperScore):
            self._tell(before.seat, before.card, self._play.game.turns[-1])

    def _tell(self, seat: Seat, card: Card, turn: Turn) -> None:
        entry = self._open_entry or self._add(seat)
        aim = tell_aim(seat, self._aim, turn) if self._aim else ""
        entry.setText(f"{tell_turn(seat, card, turn)} {aim}".strip())
        if turn.rolls:
            words = f"{tell_score(seat, card, turn)} {aim}" if turn.row or not aim else aim
            entry.setData(DRAWN, DrawnTurn(words.strip(), kept_and_thrown(turn)))
            entry.setToolTip(tool_tip(entry.text()))
        self._open_entry, self._aim = (None, None) if turn.row else (entry, self._aim)
        self.scheduleDelayedItemsLayout()

    def _add(self, seat: Seat) -> QListWidgetItem:
        entry = QListWidgetItem(self)
        if self._portraits:
            game = self._play.game
            index = [each.name for each in game.seats].index(seat.name)
            entry.setIcon(portrait_at(game.with_seat(index, seat), index))
        return entry
