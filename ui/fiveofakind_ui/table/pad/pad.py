"""The score pad: real dice are entered face by face, or their points written into a cell."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QModelIndex, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from fiveofakind.game.amendments import Amendment, Empty, Join, Leave, TakeBack, can_change_hands
from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Hold, Move, Roll
from fiveofakind.game.paper import can_write_for, correctable_turn
from fiveofakind.game.scoring import Row
from fiveofakind_ui.position.face_buttons import FaceButtons, Tick
from fiveofakind_ui.position.felt_position import FeltPosition, Need
from fiveofakind_ui.position.move_input import ENTER, UP_AND_DOWN
from fiveofakind_ui.position.points_chooser import PointsChooser
from fiveofakind_ui.position.position import Offer, Position
from fiveofakind_ui.table.pad.corrections import offer_correction
from fiveofakind_ui.table.pad.faces import FaceEntry
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text.amendments import no_correction
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.rulebook import order_rule
from fiveofakind_ui.text.words import name_of, row_name
from fiveofakind_ui.widgets.labels import tool_tip

_Key = Qt.Key


class Pad(QObject):
    """An input for the felt. What does not concern real dice goes on to the table's own input."""

    changed = Signal()
    announced = Signal(str)

    def __init__(self, play: Play, view: FeltPosition) -> None:
        super().__init__(view)
        self._play, self._input, self._view, self._card = play, play.input, view, view.card.view
        self.tumble = play.input.tumble
        self.chooser: PointsChooser | None = None
        self._aimed = False
        """Whether the arrows have come before any face, so that a digit begins the points."""
        self._dice_wanted: bool | None = None
        self._entry = entry = FaceEntry(play, self)
        self.buttons = FaceButtons()
        self.every_roll = Tick(tr("Enter every roll"))
        about = tr(
            "For hints on holding, the tutor and the review. Otherwise only points are kept."
        )
        self.every_roll.setToolTip(tool_tip(about))
        self.every_roll.setAccessibleDescription(about)
        view.heading.add_line(self.every_roll)
        view.add_below_dice(self.buttons, Need.ALWAYS)
        for first, second in pairwise([view.tray.dice[-1], *self._usable()]):
            QWidget.setTabOrder(first, second)

        self.every_roll.clicked.connect(entry.choose_every_roll)
        self.buttons.face_clicked.connect(entry.enter)
        self.buttons.erase.clicked.connect(entry.erase)
        entry.announced.connect(self.announced)
        entry.changed.connect(self.changed)
        play.input.changed.connect(self.changed)
        view.presented.connect(self._show_buttons)
        play.seated.connect(self._close_chooser)
        play.amended.connect(self._amended)
        play.moved.connect(self._moved)

    @property
    def all_on_paper(self) -> bool:
        """Whether the card is all that the table needs. Digits are then points, and never faces."""
        game = self._play.game
        if (
            not (game.in_progress and all(seat.player.real_dice for seat in game.seats))
            or game.dice
        ):
            return False
        if self._dice_wanted is None:
            return not (self._entry.every_roll or any(turn.rolls for turn in game.turns))
        return not self._dice_wanted

    def want_dice(self, wanted: bool) -> None:
        self._dice_wanted = wanted
        self._entry.cancel()
        self.changed.emit()
        self.take_focus()

    @property
    def position(self) -> Position:
        position, entry, note = self._input.position, self._entry, self._input.note
        if entry.open:
            roll = Offer.HIDDEN if entry.on_paper else Offer.DISABLED
            position = position._replace(can_hold=False, roll=roll)
        if self.all_on_paper:
            prompt = note or tr("Click any cell, or move to it and type the points.")
            return position._replace(previews=False, prompt=prompt)
        if self._typing:
            return position._replace(dice=entry.dice, previews=False, prompt=note or entry.prompt)
        game = position.game
        if self._play.draft and not (note or position.picked or game.card.placement(game.dice)):
            return position._replace(prompt=tr("Pick a row on the card, then record it."))
        return position

    def take_focus(self) -> None:
        game = self._play.game
        line = self._view.cards.lines.index(game.card.next_rows[0])
        self._view.point_at(line, game.to_move, marked=self._view.keys_used or self.all_on_paper)

    def press(self, key: int, *, repeated: bool) -> bool:
        if key in UP_AND_DOWN and self._cells_open:
            self._step(UP_AND_DOWN[key])
            return True
        return (not repeated and self._press_once(key)) or self._input.press(key, repeated=repeated)

    def roll(self) -> None:
        self._input.roll()

    def record(self) -> None:
        self._input.record()

    def click_die(self, place: int) -> None:
        if self._entry.open:
            self._entry.erase_die(place)
        else:
            self._input.click_die(place)

    def click_cell(self, row: Row, seat: int | None) -> None:
        if seat is not None and self._correct(self._cell(row, seat)):
            return
        game = self._play.game
        seat = game.to_move if seat is None else seat
        if can_write_for(game, seat) and row in game.cards[seat].open_rows:
            self._write(row, seat)
        elif seat != game.to_move and can_change_hands(game.seats[seat]) and game.dice:
            self._input.refuse(tr("Finish the turn first, and then write the other card."))
        elif self._typing:
            self._input.refuse(self._entry.prompt)
        else:
            self._input.click_cell(row, seat)

    def double_click_row(self, row: Row) -> None:
        self._input.double_click_row(row)

    @property
    def _typing(self) -> bool:
        """Whether faces are still missing."""
        return self._entry.open and not self._play.draft

    @property
    def _cells_open(self) -> bool:
        """Whether the turn can still be written without dice."""
        return self._play.real_dice and not self._play.game.dice

    def _usable(self) -> dict[QWidget, bool]:
        usable: dict[QWidget, bool] = {self.every_roll: self._play.real_dice}
        usable |= dict.fromkeys(self.buttons.faces, self._entry.open)
        return usable | {self.buttons.erase: self._entry.can_erase}

    def _show_buttons(self) -> None:
        self._aimed &= bool(self._input.note)
        usable = self._usable()
        self._view.keep_focus(*(button for button in usable if not usable[button]))
        for button, enabled in usable.items():
            button.setEnabled(enabled)
            button.setVisible(self._play.real_dice)
        self.every_roll.setChecked(self._entry.every_roll)

    def _press_once(self, key: int) -> bool:
        play, entry, cell = self._play, self._entry, self._card.currentIndex()
        if _Key.Key_0 <= key <= _Key.Key_9 and (self._aimed or self.all_on_paper):
            if self._open(cell) and self.chooser:
                self.chooser.type_number(chr(key))
        elif _Key.Key_1 <= key <= _Key.Key_6 and entry.open:
            entry.enter(key - _Key.Key_0)
        elif key == _Key.Key_6 and play.real_dice and play.game.rolls_left:
            self._input.refuse(tr("Now 1 to 5 hold a die. Press R before you enter the next roll."))
        elif key == _Key.Key_Delete and self._card.hasFocus():
            self._empty(cell)
        elif key == _Key.Key_Backspace:
            entry.erase()
        elif key == _Key.Key_Escape and entry.open and not self._input.advice:
            entry.cancel()
        elif key == _Key.Key_F2:
            self._correct_by_key()
        elif key in ENTER and self._card.hasFocus() and not self._input.picked:
            return self._input.too_soon or self._open(cell)
        else:
            return False
        return True

    def _cell(self, row: Row, seat: int) -> QModelIndex:
        return self._view.cards.index(self._view.cards.lines.index(row), seat)

    def _step(self, step: int) -> None:
        """Go to the next open cell of the column in focus, or else of the seat to move."""
        game, cell = self._play.game, self._card.currentIndex()
        line = cell.row()
        seat = (
            cell.column() if cell.isValid() and can_write_for(game, cell.column()) else game.to_move
        )
        lines = [self._view.cards.lines.index(row) for row in game.cards[seat].next_rows][::step]
        following = next((n for n in lines if (n - line) * step > 0), lines[0])
        self._view.point_at(following, seat, marked=True)
        if not (self._entry.typed or self.all_on_paper):
            self._input.show_note(tr("Type the points, or press Enter to see them. Esc goes back."))
            self._aimed = True

    def _open(self, cell: QModelIndex) -> bool:
        """Open the chooser on a cell, and say whether the key was meant for that."""
        if not cell.isValid() or not isinstance(row := self._view.cards.lines[cell.row()], Row):
            return False
        if self._correct(cell):
            return True
        if meant := self._typing or can_write_for(self._play.game, cell.column()):
            self.click_cell(row, cell.column())
        return meant

    def _write(self, row: Row, seat: int) -> None:
        game = self._play.game
        card = game.cards[seat]
        if row not in card.next_rows:
            self._input.refuse(order_rule(card))
            return
        self._close_chooser()
        title = tr("{row} for {name}").format(row=row_name(row), name=name_of(game.seats[seat]))
        cell = self._cell(row, seat)
        self._view.point_at(cell.row(), cell.column())
        chooser = PointsChooser(self._view, title, card, [row])
        chooser.chosen.connect(partial(self._play.write_for, seat))
        chooser.open_at(self._card, cell)
        self._wait_for(chooser)

    def _empty(self, cell: QModelIndex) -> None:
        game, row = self._play.saved_game, self._view.cards.lines[cell.row()]
        index = correctable_turn(game, cell.column(), row) if isinstance(row, Row) else None
        if index is not None and game.dice:
            self._input.refuse(tr("Finish the turn first, and then empty the cell."))
        elif index is not None:
            try:
                self._play.amend(Empty(index))
            except IllegalMove as fault:
                self._input.refuse(no_correction(fault, game))

    def _correct(self, cell: QModelIndex) -> bool:
        play = self._play
        self._close_chooser()
        if chooser := offer_correction(play.saved_game, self._card, cell, self._view, play.amend):
            self._wait_for(chooser)
        return chooser is not None

    def _correct_by_key(self) -> None:
        """Correct the cell in focus or, failing that, the latest that real dice wrote."""
        game, cell = self._play.game, self._card.currentIndex()
        if self._card.hasFocus() and cell.isValid() and self._correct(cell):
            return
        for index, turn in reversed(list(enumerate(game.turns))):
            if turn.row and game.has_real_dice(index):
                cell = self._cell(turn.row, game.turn_seats[index])
                self._view.point_at(cell.row(), cell.column())
                self._correct(cell)
                return
        self._input.refuse(tr("No row has been written yet."))

    def _wait_for(self, chooser: PointsChooser) -> None:
        self.chooser = chooser
        self._play.pause("chooser", True)
        chooser.closed.connect(self._chooser_closed)

    def _chooser_closed(self) -> None:
        self.chooser = None
        self._play.pause("chooser", False)

    def _close_chooser(self) -> None:
        if self.chooser:
            self.chooser.dismiss()

    def _amended(self, before: Game, amendment: Amendment) -> None:
        self._close_chooser()
        if isinstance(amendment, TakeBack | Join | Leave) and self._play.real_dice:
            self.take_focus()  # It may be another's turn.
        elif isinstance(amendment, Empty) and (row := before.turns[amendment.index].row):
            cell = self._cell(row, before.turn_seats[amendment.index])
            self._view.point_at(cell.row(), cell.column(), marked=True)
        elif self.all_on_paper:
            self._card.mark_reading(True)

    def _moved(self, _before: Game, move: Move) -> None:
        if self._play.real_dice and not isinstance(move, Roll | Hold):
            self.take_focus()
