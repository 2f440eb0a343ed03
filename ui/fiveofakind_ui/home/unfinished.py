"""The row of games and matches to continue."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRect, QRectF, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from fiveofakind_ui.home.tiles import PaperButton, write_line
from fiveofakind_ui.home.waiting import Waiting
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.controls import literal
from fiveofakind_ui.widgets.labels import elided_name, tool_tip
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.portraits import portraits
from fiveofakind_ui.widgets.theme import colours, scaled

_MOST_CARDS = 4
_ENOUGH_TO_FILL = 2
_HEIGHT = 5
_FACE = 2.4
_LONGEST_NAME = 8
"""These three are in lines."""


class UnfinishedGames(QWidget):
    """A row of games to continue. If more wait than fit, a menu has them all."""

    chosen = Signal(object)
    abandon_requested = Signal(object)
    """Each with a ``GameSummary``."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting: Sequence[Waiting] = ()
        self.buttons = [GameCard(self) for _ in range(_MOST_CARDS)]
        for place, card in enumerate(self.buttons):
            card.clicked.connect(partial(self._tell, self.chosen, place))
            card.abandon.clicked.connect(partial(self._tell, self.abandon_requested, place))
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.more = QPushButton(self)
        self.more.setMenu(self.menu)
        self.more.setAccessibleName(tr("Unfinished Games"))

    def present(self, waiting: Sequence[Waiting]) -> None:
        self._waiting = waiting
        for card, each in zip(self.buttons, waiting, strict=False):
            card.present(each)
        self.more.setText(tr("All {count}").format(count=number(len(waiting))))
        self._arrange()
        self.setVisible(bool(waiting))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _HEIGHT * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        gap, more = round(0.6 * self.fontMetrics().height()), self.more.sizeHint()
        widths = [card.sizeHint().width() + gap for card in self.buttons[: len(self._waiting)]]
        all_fit = len(widths) == len(self._waiting) and sum(widths) <= self.width() + gap
        room = self.width() + gap - (0 if all_fit or len(self._waiting) < 2 else more.width() + gap)
        while len(widths) > 1 and sum(widths) > room:
            widths.pop()
        stretch, left = room / max(1, sum(widths)), 0
        if len(widths) == len(self._waiting) < _ENOUGH_TO_FILL:
            stretch = min(stretch, 1.3)
        for place, card in enumerate(self.buttons):
            if place < len(widths):
                card.place(QRect(left, 0, int(stretch * widths[place]) - gap, self.height()))
                left += card.width() + gap
            card.setVisible(place < len(widths))
            card.abandon.setVisible(place < len(widths))
        self.more.setGeometry(left, 0, more.width(), self.height())
        self.more.setVisible(len(widths) < len(self._waiting))

    def _tell(self, signal: SignalInstance, place: int) -> None:
        signal.emit(self._waiting[place].game)

    def _fill_menu(self) -> None:
        self.menu.clear()
        abandon = QMenu(tr("Abandon"), self.menu)
        for each in self._waiting:
            text = literal(each.text)
            self.menu.addAction(text, partial(self.chosen.emit, each.game))
            abandon.addAction(text, partial(self.abandon_requested.emit, each.game))
        self.menu.addSeparator()
        self.menu.addMenu(abandon)


class GameCard(PaperButton):
    """Where the game stands, and each player's face, name and score."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.abandon = _Cross(parent)
        self._waiting: Waiting | None = None

    def present(self, waiting: Waiting) -> None:
        self._waiting = waiting
        self.setText(literal(waiting.text))
        self.setToolTip(tool_tip(waiting.text))
        self.setAccessibleName(f"{tr('Continue')}: {waiting.text}")
        self.abandon.setAccessibleName(f"{tr('Abandon')}: {waiting.text}")
        self.update()

    def place(self, rect: QRect) -> None:
        self.setGeometry(rect)
        side = round(1.9 * self.fontMetrics().height())
        self.abandon.setGeometry(rect.right() - side, rect.top() + 1, side, side)

    def minimumSizeHint(self) -> QSize:
        em = self.fontMetrics().height()
        caption = self.fontMetrics().horizontalAdvance(
            self._waiting.caption if self._waiting else ""
        )
        heading = self._continue_width() + min(caption, 20 * em) + 1.6 * em
        return QSize(round(max(heading, sum(self._lanes())) + 1.6 * em), _HEIGHT * em)

    def paint_contents(self, painter: QPainter, area: QRectF, em: int) -> None:
        if not (waiting := self._waiting):
            return
        scheme, font = colours(self), self.font()
        area = area.adjusted(0.8 * em, 0.4 * em, -0.8 * em, -0.4 * em)
        heading = QRectF(area.left(), area.top(), area.width() - 1.3 * em, 1.3 * em)
        write_line(painter, heading, tr("Continue"), scaled(font, 1, bold=True), scheme.accent)
        heading.setLeft(heading.left() + self._continue_width())
        write_line(painter, heading, waiting.caption, font, scheme.muted)

        lanes, left, top = self._lanes(), area.left(), area.bottom() - (_FACE + 0.1) * em
        squeeze = min(1, area.width() / sum(lanes))
        faces = portraits(waiting.seats)
        for seat, score, face, lane in zip(
            waiting.seats, waiting.scores, faces, lanes, strict=True
        ):
            face.paint(painter, QRectF(left, top, _FACE * em, _FACE * em).toRect())
            width = squeeze * lane - (_FACE + 0.5) * em
            words = QRectF(left + (_FACE + 0.35) * em, top, width, 1.1 * em)
            name = elided_name(seat.name, self.fontMetrics(), int(width))
            write_line(painter, words, name, font, scheme.ink)
            words.adjust(0, 1.05 * em, 0, 1.35 * em)
            write_line(painter, words, score, scaled(font, 1.2, bold=True), scheme.ink)
            left += squeeze * lane

    def _continue_width(self) -> float:
        bold = QFontMetrics(scaled(self.font(), 1, bold=True))
        return bold.horizontalAdvance(tr("Continue")) + 0.6 * bold.height()

    def _lanes(self) -> list[float]:
        """The width that each player would like."""
        metrics = self.fontMetrics()
        em, seats = metrics.height(), self._waiting.seats if self._waiting else []
        names = (metrics.horizontalAdvance(name_of(seat)) for seat in seats)
        return [(_FACE + 1) * em + min(max(name, 3 * em), _LONGEST_NAME * em) for name in names]


class _Cross(QPushButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAutoDefault(True)
        self.setToolTip(tr("Abandon"))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, side, area = colours(self), self.width(), QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus()
        disc, cross = (area.adjusted(n, n, -n, -n) for n in (0.12 * side, 0.37 * side))
        with smooth_painter(self) as painter:
            if lit:
                rounded(painter, disc, disc.width() / 2, scheme.paper, scheme.warning, 0.05 * side)
            painter.setPen(QPen(scheme.warning if lit else scheme.muted, 0.05 * side))
            painter.drawLine(QLineF(cross.topLeft(), cross.bottomRight()))
            painter.drawLine(QLineF(cross.topRight(), cross.bottomLeft()))
