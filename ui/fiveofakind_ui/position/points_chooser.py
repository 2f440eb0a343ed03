"""The few values that a cell can have, on a slip of paper next to it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QMouseEvent, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from fiveofakind.game.card import Card
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.paper import paper_scores
from fiveofakind.game.scoring import Row
from fiveofakind_ui.position.position_view import OWN_KEYS
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name
from fiveofakind_ui.widgets.card.view import CardView
from fiveofakind_ui.widgets.controls import combo_box
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours

_Key = Qt.Key
_COLUMNS = 6
_STEPS: dict[int, int] = {
    _Key.Key_Left: -1,
    _Key.Key_Right: 1,
    _Key.Key_Up: -_COLUMNS,
    _Key.Key_Down: _COLUMNS,
}


class PointsChooser(QWidget):
    """A click chooses. So does Enter, after the arrows or the number. A click elsewhere closes."""

    closed = Signal()
    chosen = Signal(object)
    """With the ``PaperScore``. It comes after ``closed``, as does ``emptied``."""
    emptied = Signal()

    def __init__(
        self,
        host: QWidget,
        title: str,
        card: Card,
        rows: Sequence[Row],
        current: PaperScore | None = None,
        refusal: Callable[[PaperScore], str] = lambda _: "",
        *,
        can_empty: bool = False,
    ) -> None:
        """It opens on the first of the rows. ``refusal`` says why a score cannot be chosen."""
        super().__init__(host)
        self._host, self._card, self._current, self._refusal = host, card, current, refusal
        self._cell = QRect()
        self._typed = ""
        self._typed_in_vain = False
        """Whether Enter has refused the number, so that a digit begins another."""
        self._by_keyboard = False
        self.values: dict[PaperScore, QPushButton] = {}
        self.title = Label(title, bold=True, wrap=True)
        self.row = combo_box(tr("Row"), {row: row_name(row) for row in rows})
        self.problem = Label(wrap=True, colour=colours(host).warning)
        self._extra = Label(muted=True, wrap=True)
        self._grids = QGridLayout(), QGridLayout()
        self.setAccessibleName(title)
        self.setProperty(OWN_KEYS, True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.empty = QPushButton(tr("Empty the Cell"), autoDefault=False)
        self._lay_out()
        self.empty.setVisible(can_empty)
        self.empty.clicked.connect(self._empty)
        self.empty.installEventFilter(self)
        self.row.setVisible(len(rows) > 1)
        self.row.installEventFilter(self)
        self.row.currentIndexChanged.connect(self._offer)
        self.installEventFilter(self)

    def open_at(self, view: CardView, cell: QModelIndex) -> None:
        self._view = view
        place = view.visualRect(cell)
        self._cell = QRect(view.viewport().mapTo(self._host, place.topLeft()), place.size())
        self._offer()
        self.show()
        # Enter writes what has the focus, so a value has it only if it is written already.
        written = self.values.get(self._current) if self._current else None
        (written or self).setFocus(Qt.FocusReason.TabFocusReason)
        self.window().windowHandle().installEventFilter(self)
        announce(self, self.title.text())

    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self):
            self._view.setFocus()
            self._view.mark_reading(self._by_keyboard)
        self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.window().windowHandle().removeEventFilter(self)
            self.deleteLater()
            self.closed.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Go round the values, which are one stop, the button that empties, and the row."""
        stops = [each for each in (self._usual, self.empty, self.row) if each.isVisible()]
        now = next((n for n, each in enumerate(stops) if each.hasFocus()), -self.hasFocus())
        stops[(now + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWidget):
            pressed = isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress
            return pressed and isinstance(event, QKeyEvent) and self._press(watched, event)
        if isinstance(event, QMouseEvent) and event.type() is QEvent.Type.MouseButtonPress:
            if not self.rect().contains(self.mapFrom(self.window(), event.position().toPoint())):
                self.dismiss()
        elif event.type() is QEvent.Type.Resize:
            self.dismiss()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, em = colours(self), self.fontMetrics().height()
        tip = 0.5 * em
        paper = QRectF(self.rect()).adjusted(0, tip, -0.2 * em, -tip)
        with smooth_painter(self) as painter:
            rounded(painter, paper.translated(0.2 * em, 0.25 * em), 0.6 * em, QColor(0, 0, 0, 60))
            rounded(painter, paper, 0.6 * em, scheme.window, scheme.accent, 1.5)
            cell = self._cell.center() - self.pos()
            if not 0 <= cell.y() <= self.height():  # A tip points at the cell.
                base, end = (paper.top(), 0) if cell.y() < 0 else (paper.bottom(), self.height())
                corners = (cell.x() - tip, base), (cell.x(), end), (cell.x() + tip, base)
                painter.setBrush(scheme.accent)
                painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))

    def _lay_out(self) -> None:
        em = self.fontMetrics().height()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[round(margin * em) for margin in (0.6, 1, 0.8, 1.1)])
        layout.setSpacing(em // 3)
        layout.addWidget(self.title)
        layout.addWidget(self.row)
        layout.addLayout(self._grids[0])
        layout.addWidget(self._extra)
        layout.addLayout(self._grids[1])
        layout.addWidget(self.empty)
        layout.addWidget(self.problem)
        for grid in self._grids:
            grid.setSpacing(em // 5)
        bonus = self._card.extra_bonus_on_offer
        self._extra.setText(tr("With the extra {bonus} (key +):").format(bonus=bonus))
        self._extra.setVisible(bonus > 0)

    def _offer(self) -> None:
        for button in self.values.values():
            button.hide()
            button.deleteLater()
        scores = paper_scores(self._card, Row(self.row.currentData()))
        self.values, self._typed = {score: self._button(score) for score in scores}, ""
        for extra, grid in enumerate(self._grids):
            for place, score in enumerate(each for each in scores if each.extra == extra):
                grid.addWidget(self.values[score], *divmod(place, _COLUMNS))
                self.values[score].show()
        self._say("")

    def _button(self, score: PaperScore) -> QPushButton:
        em = self.fontMetrics().height()
        button = QPushButton(str(score.points), autoDefault=False)
        button.setCheckable(score == self._current)
        button.setChecked(True)
        button.setMinimumSize(round(2.9 * em), round(2.1 * em))
        name = (
            tr("{points} in {row} with the extra bonus") if score.extra else tr("{points} in {row}")
        )
        button.setAccessibleName(name.format(points=score.points, row=row_name(score.row)))
        button.clicked.connect(partial(self._choose, score))
        button.installEventFilter(self)
        return button

    @property
    def _usual(self) -> QPushButton:
        """What is written now; or three of a face, a pattern's fixed points, a middling sum."""
        if self._current in self.values:
            return self.values[self._current]
        plain = [button for score, button in self.values.items() if not score.extra]
        return plain[len(plain) // 2]

    def _say(self, problem: str) -> None:
        """Show a problem, and move under the cell, or above it where there is no room."""
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        if problem:
            announce(self, problem)
        width = round(20.2 * self.fontMetrics().height())
        if layout := self.layout():
            layout.invalidate()
        self.setFixedSize(width, self.heightForWidth(width))
        room, cell = self._host.visibleRegion().boundingRect(), self._cell
        place = QPoint(cell.center().x() - width // 2, cell.bottom())
        if place.y() + self.height() > room.bottom():
            place.setY(cell.top() - self.height())
        if place.y() < room.top():
            place = QPoint(cell.left() - width, room.bottom() - self.height())
        self.move(
            max(room.left(), min(place.x(), room.right() - width)), max(room.top(), place.y())
        )

    def _choose(self, score: PaperScore) -> None:
        if why := self._refusal(score):
            self._say(why)
        else:
            self.dismiss()
            self.chosen.emit(score)

    def _empty(self) -> None:
        self.dismiss()
        self.emptied.emit()

    def _press(self, focus: QWidget, event: QKeyEvent) -> bool:
        key, scores, self._by_keyboard = event.key(), list(self.values), True
        score = next((each for each in scores if self.values[each] is focus), None)
        if key == _Key.Key_Escape:
            self.dismiss()
        elif key in _STEPS and focus is not self.row:
            usual = list(self.values.values()).index(self._usual)
            place = scores.index(score) + _STEPS[key] if score else usual
            self._typed = ""
            self._point_at(scores[max(0, min(place, len(scores) - 1))])
        elif event.isAutoRepeat():
            return focus is not self.row
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            if score:
                self._choose(score)
            elif focus is self.empty:
                self._empty()
            elif focus is self.row:
                self.focusNextChild()
            else:
                self._typed_in_vain = True
                self._say(self._why_not_yet())
        elif key == _Key.Key_Delete and self.empty.isVisible():
            self._empty()
        elif _Key.Key_0 <= key <= _Key.Key_9:
            self.type_number(("" if self._typed_in_vain else self._typed[:3]) + chr(key))
        elif key == _Key.Key_Backspace:
            self.type_number(self._typed[:-1])
        elif key == _Key.Key_Plus:
            extras = [each for each in scores if each.extra]
            same = [each for each in extras if score and each.points == score.points]
            self._typed = ""
            if extras:
                self._point_at((same or extras)[-1])
        else:
            return False
        return True

    def type_number(self, digits: str) -> None:
        """Give the focus to the value that was typed in full, or else take it from all of them."""
        self._typed, self._typed_in_vain, self._by_keyboard = digits, False, True
        if exact := [score for score in self.values if str(score.points) == digits]:
            self._point_at(exact[0])
        else:
            self.setFocus()
            begun = any(str(score.points).startswith(digits) for score in self.values)
            self._say(f"{digits}…" * bool(digits) if begun else self._why_not_yet())

    def _why_not_yet(self) -> str:
        if self._typed:
            return tr("No dice score {points} here.").format(points=self._typed)
        return tr("Type the points, or choose them.")

    def _point_at(self, score: PaperScore) -> None:
        self.values[score].setFocus(Qt.FocusReason.TabFocusReason)
        self._say("")
