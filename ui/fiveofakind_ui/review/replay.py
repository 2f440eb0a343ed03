"""A game from the history: its final cards, and the way there roll by roll."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from fiveofakind.game.amendments import Amendment, allows, amend, can_change_hands
from fiveofakind.game.game import Game
from fiveofakind.game.scoring import Row
from fiveofakind.storage import lookups
from fiveofakind_ui.people.game_forms import MendDialog
from fiveofakind_ui.position.move_input import ENTER
from fiveofakind_ui.position.points_chooser import PointsChooser
from fiveofakind_ui.printing.print_window import PrintWindow
from fiveofakind_ui.review.moment_view import MomentView
from fiveofakind_ui.review.moments import moments
from fiveofakind_ui.review.review_window import ReviewWindow
from fiveofakind_ui.review.stepper import Stepper
from fiveofakind_ui.services.people import listed_once
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.table.pad.corrections import offer_correction
from fiveofakind_ui.text.amendments import tell_amendment
from fiveofakind_ui.text.language import date_and_time, tr
from fiveofakind_ui.text.words import choice_text
from fiveofakind_ui.widgets.questions import tell
from fiveofakind_ui.widgets.windows import GAP, Dialog, button


class ReplayWindow(Dialog):
    def __init__(self, game: Game, parent: QWidget, record: Record) -> None:
        super().__init__(_title(game), parent, lines=QSize(48 + 4 * len(game.seats), 36))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._parent, self._moments = game, parent, moments(game)
        self._record, self._news = record, ""
        self.chooser: PointsChooser | None = None
        self.position = MomentView(game)
        self.position.view.cell_clicked.connect(self._offer_correction)
        self.stepper = Stepper(len(self._moments))
        self.stepper.slider.valueChanged.connect(self._show_step)
        self.review = button(tr("Review"), self._open_review)
        self.review.setEnabled(not (game.in_progress or game.is_result))
        mending = tr("&Mend the Result…") if game.is_result else tr("&Who Played, and When…")
        self.mend = button(mending, self._offer_mending)
        self.mend.setEnabled(not game.in_progress)

        foot = self.foot
        foot.addWidget(self.stepper, 1)
        foot.addStretch(game.is_result)
        foot.addSpacing(2 * GAP)
        self.body.addWidget(self.mend, 0, Qt.AlignmentFlag.AlignRight)
        self.mend.setVisible(any(map(can_change_hands, game.seats)))
        foot.addWidget(self.review)
        foot.addWidget(button(tr("Print…"), self._print))
        self.add_close_button()
        self.body.insertWidget(0, self.position, 1)
        self.stepper.setHidden(game.is_result)
        (self.mend if game.is_result else self.stepper.slider).setFocus()
        self._show_step(self.stepper.slider.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view = self.position.view.card.view
        if view.hasFocus() and event.key() in (*ENTER, Qt.Key.Key_Space):
            view.click_line(view.currentIndex().row(), view.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def _show_step(self, step: int) -> None:
        moment = self._moments[step]
        story = moment.story
        if moment.played:
            story.append(
                tr("Played: {move}").format(move=choice_text(moment.played, moment.game.legal_rows))
            )
        if moment.game is self._game and any(seat.real_dice for seat in self._game.seats):
            story.append(self._news or self._how_to_correct())
        self.position.present(moment, story=story)

    def _how_to_correct(self) -> str:
        if self._game.is_result:
            return ""
        if self._game.in_progress:
            return tr("To correct a cell, continue the game.")
        return tr("To correct a cell that real dice wrote, click it or press Enter on it.")

    def _offer_correction(self, row: Row, seat: int | None) -> None:
        """Not in an unfinished game, which may be moving on at the table."""
        cards, view = self.position.view.cards, self.position.view.card.view
        seat = max(0, view.currentIndex().column()) if seat is None else seat
        if not self._game.in_progress and row in cards.game.cards[seat].rows:
            cell = cards.index(cards.lines.index(row), seat)
            self.chooser = offer_correction(self._game, view, cell, self, self._correct)

    def _offer_mending(self) -> None:
        known = listed_once(self._record.glance(lookups.people) or [])
        MendDialog(self._game, known, self._correct, self).open()

    def _correct(self, correction: Amendment) -> None:
        stored = self._record.game(self._game.setup.id)
        if not (stored and stored.turns == self._game.turns and allows(stored, correction)):
            tell(self, tr("This game has changed in the record. Open it again to correct it."))
            return
        self._game = amend(stored, correction)
        self._record.save_change(stored, self._game)
        self._moments = moments(self._game)
        self.setWindowTitle(_title(self._game))
        self._news = tell_amendment(stored, correction, self._game)
        last, view = len(self._moments) - 1, self.position.view.card.view
        cell = view.currentIndex()
        self.stepper.slider.setMaximum(last)
        self.stepper.slider.setValue(last)
        self._show_step(last)
        view.point_at(cell.row(), cell.column())

    def _print(self) -> None:
        PrintWindow(self._record, self._game, self._game.rules, self).open()

    def _open_review(self) -> None:
        ReviewWindow(self._game, self._parent, self._record).show()
        self.reject()


def _title(game: Game) -> str:
    return tr("Game of {date}").format(date=date_and_time(game.setup.started))
