"""The 1990 table's windows, and the score forms inside them."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind_ui.table.retro.art import BLACK, BLUE, GREY, SILVER, WHITE, YELLOW
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import card_name
from fiveofakind_ui.widgets.card.model import (
    CardModel,
    Cell,
    CellLook,
    Line,
    SumLine,
    line_name,
    lines_of,
)
from fiveofakind_ui.widgets.card.view import CardView, Measures
from fiveofakind_ui.widgets.labels import elided_name

_EDGE, _SHADOW = 2, 5
WRITTEN_ZERO = "--- 0"
"""Struck through, as an open row shows a 0 too."""
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Pane(QWidget):
    """A white window with a black edge and a hard shadow."""

    def __init__(self, padding: int = 0) -> None:
        super().__init__()
        near, far = _EDGE + padding, _EDGE + _SHADOW + padding
        self.contents = QVBoxLayout(self)
        self.contents.setContentsMargins(near, near, far, far)
        self.contents.setSpacing(padding)

    def paintEvent(self, event: QPaintEvent) -> None:
        window = self.rect().adjusted(0, 0, -_SHADOW, -_SHADOW)
        with QPainter(self) as painter:
            painter.fillRect(window.translated(_SHADOW, _SHADOW), BLACK)
            painter.fillRect(window, BLACK)
            painter.fillRect(window.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE), WHITE)


class _TitleBar(QWidget):
    """Shaded on the form of the player to move, as the active window's was."""

    def __init__(self) -> None:
        super().__init__()
        self.active = False
        self.names: list[str] = []

    def sizeHint(self) -> QSize:
        return QSize(0, round(1.5 * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, area = self.fontMetrics(), self.rect().adjusted(0, 0, 0, -_EDGE)
        room = area.width() - 4 * metrics.height()
        title = elided_name(self.accessibleName(), metrics, room, self.names)
        plate = QRectF(0, 0, metrics.horizontalAdvance(title) + metrics.height(), area.height())
        plate.moveCenter(QRectF(area).center())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), BLACK)
            painter.fillRect(area, WHITE)
            if self.active:
                painter.fillRect(area, QBrush(BLACK, Qt.BrushStyle.Dense5Pattern))
            painter.fillRect(plate, WHITE)
            painter.setPen(BLACK)
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, title)


class ScoreForm(Pane):
    """One seat's column of the card model. Without such a seat it stays blank."""

    def __init__(self, cards: CardModel, seat: int) -> None:
        super().__init__()
        self._seat = seat
        self._title = _TitleBar()
        self.view = CardView(cards, _Print(seat, cards))
        self.contents.addWidget(self._title)
        self.contents.addWidget(self.view, 1)

    def present(self, game: Game) -> None:
        used = self._seat < len(game.seats)
        self._title.names = [" ".join(card_name(seat).split()) for seat in game.seats]
        name = self._title.names[self._seat] if used else ""
        self._title.setAccessibleName(name)
        self._title.active = used and game.in_progress and game.to_move == self._seat
        self._title.update()
        self.view.setAccessibleName(
            tr("Score form of {name}").format(name=name) if used else tr("Unused score form")
        )
        self.view.setEnabled(used)
        self.view.show_only(self._seat)


class _Print:
    def __init__(self, seat: int, cards: CardModel) -> None:
        self._seat, self._cards = seat, cards

    def measure(self, view: QWidget, rules: RuleSet) -> Measures:
        metrics = view.fontMetrics()
        em = metrics.height()
        labels = [line_name(line, rules).upper() for line in lines_of(rules)]
        names = max(map(metrics.horizontalAdvance, labels))
        figures = metrics.horizontalAdvance(tr("%Ln to go", n=rules.upper_target))
        return Measures(names + em, 0, QSize(figures + em, em + 2))

    def heading(
        self, view: QWidget, painter: QPainter, rect: QRectF, game: Game, seat: int
    ) -> None:
        """The form's title bar names the player."""

    def label(self, view: QWidget, painter: QPainter, rect: QRectF, line: Line, cell: Cell) -> None:
        picked = cell.look is CellLook.PICKED and self._cards.game.to_move == self._seat
        _paint_ground(painter, rect, line, picked=picked)
        painter.setFont(view.font())
        painter.setPen(WHITE if picked else BLACK if view.isEnabled() else GREY)
        margin = view.fontMetrics().height() / 2
        painter.drawText(
            rect.adjusted(margin, 0, 0, 0), _MIDDLE, line_name(line, self._cards.game.rules).upper()
        )

    def cell(
        self, view: QWidget, painter: QPainter, rect: QRectF, line: Line, cell: Cell, focus: bool
    ) -> None:
        picked = cell.look is CellLook.PICKED
        _paint_ground(painter, rect, line, picked=picked)
        margin = view.fontMetrics().height() / 2
        inside = rect.adjusted(margin, 0, -margin, 0)
        text, ink = cell.text, GREY
        if picked:
            ink = WHITE
        elif cell.look in (CellLook.OPEN, CellLook.PREVIEW):
            text, ink = "0", BLUE
        elif isinstance(line, SumLine):
            ink = BLACK
        painter.setFont(view.font())
        if text == "0" and cell.look in (CellLook.WRITTEN, CellLook.LATEST):
            text = WRITTEN_ZERO
        if (cell.advised or cell.prize) and not picked:
            painter.fillRect(rect.adjusted(0, 0, 0, -1), YELLOW)
            painter.setPen(BLACK)
            painter.drawText(inside, _MIDDLE, ">>")
        painter.setPen(ink)
        painter.drawText(inside, _MIDDLE | Qt.AlignmentFlag.AlignRight, text)
        if focus:
            painter.setPen(QPen(WHITE if picked else BLACK, 2, Qt.PenStyle.DotLine))
            painter.drawRect(rect.adjusted(2, 2, -2, -3))


def _paint_ground(painter: QPainter, rect: QRectF, line: Line, *, picked: bool) -> None:
    tally = isinstance(line, SumLine)
    painter.fillRect(rect, BLACK if picked else SILVER if tally else WHITE)
    rule = QBrush(BLACK, Qt.BrushStyle.SolidPattern if tally else Qt.BrushStyle.Dense4Pattern)
    painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), rule)
