"""The ranked list of moves: each as dice or a row, with its odds and what it costs."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QVBoxLayout, QWidget

from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.moves import Choice, Keep
from fiveofakind_ui.text.coach.reasons import parts_of_total, prospect
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import choice_text, row_name
from fiveofakind_ui.widgets.dice.small import PITCH, paint_dice
from fiveofakind_ui.widgets.labels import tool_tip
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import colours, scaled

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = _LEFT | Qt.TextFlag.TextWordWrap
_LINE, _DIE, _PADDING, _LEAST_FOR_ODDS = 1.5, 1.2, 0.4, 10
"""In lines of text."""


class MoveList(QWidget):
    chosen = Signal(object)
    """With the ``Choice`` whose line was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[MoveLine] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self.setAccessibleName(tr("Moves, the best first"))

    @property
    def lines(self) -> list["MoveLine"]:
        return [line for line in self._lines if not line.isHidden()]

    def present(self, ranked: RankedMoves, compared: Choice | None) -> None:
        listed = ranked.listed(compared)
        while len(self._lines) < len(listed):
            self._lines.append(line := MoveLine(self))
            line.clicked.connect(self._line_clicked)
            self._layout.addWidget(line)
        for line, choice in zip(self._lines, listed, strict=False):
            line.present(ranked, choice, compared=choice == compared)
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(listed))

    def _line_clicked(self) -> None:
        if isinstance(line := self.sender(), MoveLine):
            self.chosen.emit(line.choice)


class MoveLine(QAbstractButton):
    """One move. It is checked while it is the one that the best is compared with."""

    def __init__(self, owner: MoveList) -> None:
        super().__init__(owner)
        self._owner = owner
        self.choice: Choice = Keep(())
        self.name = self.odds = self.cost = ""
        self._advised = False
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def present(self, ranked: RankedMoves, choice: Choice, *, compared: bool) -> None:
        paid, cost = ranked.problem.legal_rows, ranked.cost(choice)
        self.choice, self._advised = choice, choice == ranked.advised
        in_words = choice_text(choice, paid)
        if isinstance(choice, Keep):
            self.name = "" if choice.faces else in_words
        else:
            self.name = row_name(choice.row) if paid[choice.row] else in_words
        self.odds = prospect(ranked, choice)
        self.cost = number(-max(cost, 0.01), 1 if cost >= 0.1 else 2) if cost else tr("best")
        costs = tr("costs {points}").format(points=self.cost.lstrip("−")) if cost else self.cost
        self.setText(", ".join(filter(None, [in_words, self.odds, costs])))
        self.setAccessibleDescription(parts_of_total(ranked, choice))
        self.setToolTip(tool_tip(self.accessibleDescription()))
        self.setChecked(compared)
        self.updateGeometry()
        self.update()

    def nextCheckState(self) -> None:
        """Leave the check to ``present``: a click only asks."""

    def sizeHint(self) -> QSize:
        return QSize(0, round(_LINE * self.fontMetrics().height()))

    def heightForWidth(self, width: int) -> int:
        return round(max(self._odds_rect(width).bottom(), self.sizeHint().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, em = colours(self), self.fontMetrics().height()
        first_line = QRectF(_PADDING * em, 0, self.width() - 2 * _PADDING * em, _LINE * em)
        edge = scheme.accent if self.hasFocus() else scheme.edge if self.isChecked() else None
        fill = scheme.paper if self._advised or self.underMouse() else None
        with smooth_painter(self) as painter:
            rounded(painter, QRectF(self.rect()), 0.3 * em, fill, edge, 1 + self.hasFocus())
            painter.setPen(scheme.ink)
            self._paint_move(painter, first_line)
            painter.setFont(scaled(self.font(), 1, bold=self._advised))
            painter.drawText(first_line, _RIGHT, self.cost)
            painter.setFont(self.font())
            painter.setPen(scheme.muted)
            painter.drawText(self._odds_rect(self.width()), _WRAPPED, self.odds)

    def _paint_move(self, painter: QPainter, room: QRectF) -> None:
        if isinstance(self.choice, Keep) and self.choice.faces:
            size = round(_DIE * self.fontMetrics().height())
            paint_dice(painter, QPointF(room.left(), room.center().y()), size, self.choice.faces)
        else:
            painter.drawText(room, _LEFT, self.name)

    def _move_width(self) -> float:
        metrics = self.fontMetrics()
        dice = len(self.choice.faces) if isinstance(self.choice, Keep) else 0
        return max(metrics.horizontalAdvance(self.name), dice * PITCH * _DIE * metrics.height())

    def _odds_rect(self, width: int) -> QRectF:
        """Between the move and its cost or, if that is too narrow, below them."""
        metrics, em, lines = (
            self.fontMetrics(),
            self.fontMetrics().height(),
            [*self._owner.lines, self],
        )
        left = max(line._move_width() for line in lines) + (_PADDING + 0.6) * em
        right = width - max(metrics.horizontalAdvance(line.cost) for line in lines) - 1.3 * em
        top = 0.0
        if right - left < _LEAST_FOR_ODDS * em and self.odds:
            left, right, top = _PADDING * em, width - _PADDING * em, (_LINE - 0.25) * em
        words = metrics.boundingRect(0, 0, max(em, int(right - left)), 0, _WRAPPED, self.odds)
        return QRectF(left, top, right - left, words.height() + (_LINE - 1) * em)
