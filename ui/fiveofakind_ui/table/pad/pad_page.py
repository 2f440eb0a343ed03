"""The usual table as a score pad: cells that can be written and corrected, and typed faces."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from fiveofakind.game.amendments import Amendment, TakeBack
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Hold, Move, Roll
from fiveofakind.game.scoring import Row
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.table.felt.felt_page import FeltPage
from fiveofakind_ui.table.pad.chooser import PointsChooser
from fiveofakind_ui.table.pad.corrections import offer_correction
from fiveofakind_ui.table.pad.faces import FaceEntry
from fiveofakind_ui.table.pad.panel import PadPanel
from fiveofakind_ui.table.table_page import GameControllers
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.rulebook import order_rule
from fiveofakind_ui.text.words import name_of, row_name

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class PadPage(FeltPage):
    turn: PadPanel

    def __init__(self, controllers: GameControllers, settings: Settings, parent: QWidget) -> None:
        self.chooser: PointsChooser | None = None
        self._by_keyboard = False
        self._aimed = False
        """Whether the arrows have come before any face, so that a digit begins the points."""
        super().__init__(controllers, settings, parent)
        for first, second in pairwise([self.turn.tray.dice[-1], *self.turn.pad_buttons]):
            self.setTabOrder(first, second)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch)

        view = self.card.view  # Here it matters whose cell is clicked, not only which row.
        view.clicked.disconnect()
        view.row_clicked.disconnect()
        view.clicked.connect(self._cell_clicked)
        view.row_clicked.connect(self._row_clicked)
        self.entry.announced.connect(controllers.commentary.announced)
        self.play.seated.connect(self._close_chooser)
        self.play.amended.connect(self._amended)
        self.play.moved.connect(self._moved)

    def make_turn_panel(self) -> PadPanel:
        self.entry = FaceEntry(self.play, self)
        return PadPanel(self.play, self.controllers.commentary.speech, self.entry)

    @property
    def previews(self) -> bool:
        return super().previews and not self.turn.typing

    def take_focus(self) -> None:
        game = self.play.game
        if self.play.real_dice:
            self._point_at(self.cards.lines.index(game.card.next_rows[0]), game.to_move)
            self.card.view.mark_reading(self._by_keyboard)
        else:
            super().take_focus()

    def show_game(self, game: Game) -> None:
        self._aimed &= bool(self.play.note)
        self.keep_focus(*(button for button, ok in self.turn.usable_on_pad().items() if not ok))
        super().show_game(game)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() is QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and not self.chooser
        ):
            self._by_keyboard = True
            plain = not event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.ShiftModifier)
            return plain and self._press(watched, event.key(), fresh=not event.isAutoRepeat())
        return super().eventFilter(watched, event)

    def _watch(self, _before: QWidget | None, focus: QWidget | None) -> None:
        """The latest filter is asked first, so these keys come before the table's."""
        if focus and self.isAncestorOf(focus):
            focus.installEventFilter(self)

    def _press(self, focus: QObject, key: int, *, fresh: bool) -> bool:
        play, entry, view = self.play, self.entry, self.card.view
        if key in (_Key.Key_Up, _Key.Key_Down) and self._cells_open:
            self._step(1 if key == _Key.Key_Down else -1)
        elif not fresh:
            return False
        elif _Key.Key_0 <= key <= _Key.Key_9 and self._aimed:
            if self._open(view.currentIndex()) and self.chooser:
                self.chooser.type_number(chr(key))
        elif _Key.Key_1 <= key <= _Key.Key_6 and entry.open:
            entry.enter(key - _Key.Key_0)
        elif key == _Key.Key_6 and play.real_dice and play.game.rolls_left:
            play.refuse(tr("Now 1 to 5 hold a die. Press R before you enter the next roll."))
        elif key == _Key.Key_Backspace:
            entry.erase()
        elif key == _Key.Key_Escape and entry.open:
            entry.cancel()
        elif key == _Key.Key_F2:
            self._correct_by_key()
        elif key in (_Key.Key_Return, _Key.Key_Enter) and focus is view and not play.picked:
            return play.too_soon or self._open(view.currentIndex())
        else:
            return False
        return True

    @property
    def _cells_open(self) -> bool:
        """Whether the turn can still be written without dice."""
        return self.play.real_dice and not self.play.game.dice

    def _step(self, step: int) -> None:
        game, line = self.play.game, self.card.view.currentIndex().row()
        lines = [self.cards.lines.index(row) for row in game.card.next_rows][::step]
        self._point_at(next((n for n in lines if (n - line) * step > 0), lines[0]), game.to_move)
        self.card.view.mark_reading(True)
        if not self.entry.typed:
            self.play.show_note(tr("Type the points, or press Enter to see them. Esc goes back."))
            self._aimed = True

    def _cell_clicked(self, cell: QModelIndex) -> None:
        self._by_keyboard = False
        if isinstance(row := self.cards.lines[cell.row()], Row) and not self._correct(cell):
            self._row_clicked(row)

    def _row_clicked(self, row: Row) -> None:
        play = self.play
        if self._cells_open and row in play.game.card.open_rows:
            self._write(row)
        elif self.turn.typing:
            play.refuse(self.entry.prompt)
        else:
            play.pick(row)

    def _open(self, cell: QModelIndex) -> bool:
        if not cell.isValid() or not isinstance(row := self.cards.lines[cell.row()], Row):
            return False
        if self._correct(cell):
            return True
        if self.turn.typing:
            self._row_clicked(row)
        return self.turn.typing

    def _write(self, row: Row) -> None:
        game = self.play.game
        if row not in game.card.next_rows:
            self.play.refuse(order_rule(game.card))
            return
        self._close_chooser()
        title = tr("{row} for {name}").format(row=row_name(row), name=name_of(game.seat))
        self._point_at(self.cards.lines.index(row), game.to_move)
        chooser = PointsChooser(self.body, title, game.card, [row])
        chooser.chosen.connect(self.play.session.play)
        chooser.open_at(self.card.view, self.card.view.currentIndex())
        self._wait_for(chooser)

    def _correct(self, cell: QModelIndex) -> bool:
        session = self.play.session
        self._close_chooser()
        chooser = offer_correction(session.game, self.card.view, cell, self.body, session.amend)
        if chooser:
            self._wait_for(chooser)
        return chooser is not None

    def _correct_by_key(self) -> None:
        """The cell in focus or, failing that, the latest that real dice wrote."""
        game, view = self.play.game, self.card.view
        if view.hasFocus() and view.currentIndex().isValid() and self._correct(view.currentIndex()):
            return
        for index, turn in reversed(list(enumerate(game.turns))):
            if turn.row and game.has_real_dice(index):
                self._point_at(self.cards.lines.index(turn.row), index % len(game.seats))
                self._correct(view.currentIndex())
                return
        self.play.refuse(tr("No row has been written yet."))

    def _wait_for(self, chooser: PointsChooser) -> None:
        self.chooser = chooser
        self.play.pause("chooser", True)
        chooser.closed.connect(self._chooser_closed)

    def _chooser_closed(self) -> None:
        self.chooser = None
        self.play.pause("chooser", False)

    def _close_chooser(self) -> None:
        if self.chooser:
            self.chooser.dismiss()

    def _amended(self, _before: Game, amendment: Amendment) -> None:
        self._close_chooser()
        if isinstance(amendment, TakeBack):  # The turn has gone back to another column.
            self.take_focus()

    def _moved(self, _before: Game, move: Move) -> None:
        if self.play.real_dice and not isinstance(move, Roll | Hold):
            self.take_focus()
