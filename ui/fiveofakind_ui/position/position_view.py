"""What every view of a position does, however it is drawn: cards, focus and keys."""

from typing import Protocol

from PySide6.QtCore import QEvent, QMetaObject, QObject, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.scoring import Row
from fiveofakind_ui.position.move_input import ENTER, UP_AND_DOWN
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.position.tumble import Tumble
from fiveofakind_ui.widgets.card.model import CardModel
from fiveofakind_ui.widgets.card.view import CardView
from fiveofakind_ui.widgets.screen_reader import announce

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
}
OWN_KEYS = "own_keys"
"""A widget with this property keeps the keys to itself, as do its children."""


class Input(Protocol):
    """What a view is played through: a ``MoveInput``, or something built round one."""

    @property
    def changed(self) -> SignalInstance: ...
    @property
    def position(self) -> Position: ...
    @property
    def tumble(self) -> Tumble: ...
    def press(self, key: int, *, repeated: bool) -> bool: ...
    def roll(self) -> None: ...
    def record(self) -> None: ...
    def click_die(self, place: int) -> None: ...
    def click_cell(self, row: Row, seat: int | None, /) -> None: ...
    def double_click_row(self, row: Row) -> None: ...


class PositionView(QWidget):
    """Shows what it is given with ``present``, or follows an input and is played through it."""

    die_clicked = Signal(int)
    roll_clicked = Signal()
    record_clicked = Signal()
    cell_clicked = Signal(Row, object)
    """With the seat, or None for a click on the row's name."""
    row_double_clicked = Signal(Row)
    presented = Signal()

    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.position = Position(game)
        self.cards = CardModel(game, self)
        self.keys_used = False
        self._input: Input | None = None
        self._connections: list[QMetaObject.Connection] = []
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch)

    def card_view(self, seat: int) -> CardView:
        """The view that shows a seat's card."""
        raise NotImplementedError

    def show_dice(self, position: Position) -> None:
        """Bring everything but the cards up to date."""
        raise NotImplementedError

    def show_tumble(self, thrown: frozenset[int], progress: float) -> None:
        raise NotImplementedError

    def attach(self, played_through: Input) -> None:
        """Follow this input and send it the player's keys and clicks, in place of any other."""
        for connection in self._connections:
            QObject.disconnect(connection)
        self._input = played_through
        self._connections = [
            self.die_clicked.connect(played_through.click_die),
            self.roll_clicked.connect(played_through.roll),
            self.record_clicked.connect(played_through.record),
            self.cell_clicked.connect(played_through.click_cell),
            self.row_double_clicked.connect(played_through.double_click_row),
            played_through.changed.connect(self._follow_input),
            played_through.tumble.valueChanged.connect(self._follow_tumble),
        ]
        self._follow_input()

    def present(self, position: Position) -> None:
        before, self.position, game = self.position, position, position.game
        self.cards.present(game, position.picked, position.advised_row, previews=position.previews)
        self.show_dice(position)
        view = self.card_view(game.to_move)
        turn_passed = position.can_hold and len(game.turns) != len(before.game.turns)
        if (
            turn_passed
            or game.to_move != before.game.to_move
            or game.setup.id != before.game.setup.id
        ):
            view.mark_reading(False)  # A box left on an empty cell would look like a move.
            if view.hasFocus():
                view.point_at(max(0, view.currentIndex().row()), game.to_move)
            view.bring_into_sight(0, game.to_move)
        if (row := position.advised_row) and row is not before.advised_row:
            view.bring_into_sight(self.cards.lines.index(row), game.to_move)
        if position.picked and position.picked is not before.picked:
            self._show_pick(self.cards.lines.index(position.picked))
        self.presented.emit()

    def point_at(self, line: int, seat: int, *, marked: bool = False) -> None:
        """Give the focus to a cell. It is ``marked`` for someone who moves about with keys."""
        view = self.card_view(seat)
        view.point_at(line, seat)
        view.mark_reading(marked)
        view.setFocus()

    def focus_card(self) -> None:
        seat = self.position.game.to_move
        self.point_at(max(0, self.card_view(seat).currentIndex().row()), seat)

    def keep_focus(self, *leaving: QWidget) -> None:
        """Call before disabling or hiding widgets, or Qt passes the focus to any neighbour."""
        if self.window().focusWidget() in leaving:
            self.focus_card()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is QEvent.Type.KeyRelease:
            return False
        modifiers = event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.ShiftModifier)
        if not (self.keys_used or modifiers):  # A menu's shortcut passes by here too.
            self.keys_used = True
            self.show_dice(self.position)
        if event.type() is not QEvent.Type.KeyPress:
            return False
        if modifiers == _Modifier.ControlModifier and event.key() in _ARROWS:
            self._read_next(*_ARROWS[event.key()])
            return True
        return not modifiers and self._press(watched, event.key(), event.isAutoRepeat())

    def _watch(self, _before: QWidget | None, focus: QWidget | None) -> None:
        """Look at the keys first, wherever the focus is in this view."""
        widget = focus
        while widget and widget is not self:
            keeps_them = widget.isWindow() or widget.property(OWN_KEYS)
            widget = None if keeps_them else widget.parentWidget()
        if focus and widget:
            focus.installEventFilter(self)

    def _press(self, focus: QObject, key: int, repeated: bool) -> bool:
        if key in ENTER and isinstance(focus, QAbstractButton):
            if not repeated:
                focus.click()
            return True
        if not (self._input and self._input.press(key, repeated=repeated)):
            return False
        game = self.position.game
        if key in UP_AND_DOWN and game.persons_turn:
            if row := self.position.picked:
                self.point_at(self.cards.lines.index(row), game.to_move)
            elif not self.card_view(game.to_move).hasFocus():
                self.focus_card()
        return True

    def _read_next(self, down: int, right: int) -> None:
        view, seat = self.window().focusWidget(), self.position.game.to_move
        if isinstance(view, CardView) and (index := view.currentIndex()).isValid():
            columns = view.horizontalHeader()
            place = (columns.visualIndex(index.column()) + right) % columns.count()
            line, seat = index.row() + down, columns.logicalIndex(place)
        else:
            line = max(0, self.card_view(seat).currentIndex().row())
        self.point_at(line, seat, marked=True)

    def _show_pick(self, line: int) -> None:
        seat = self.position.game.to_move
        view = self.card_view(seat)
        if not self.position.record.usable:
            view.bring_into_sight(line, seat)
            return
        if view.currentIndex() == self.cards.index(line, seat):
            announce(self, self.position.prompt)  # A screen reader speaks when the focus moves.
        self.point_at(line, seat)

    def _follow_input(self) -> None:
        if self._input:
            self._follow_tumble()
            self.present(self._input.position)

    def _follow_tumble(self) -> None:
        if self._input:
            self.show_tumble(self._input.tumble.thrown, self._input.tumble.progress)
