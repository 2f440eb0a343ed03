"""The usual look of the card: a sheet of paper beside the felt."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPolygonF
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import card_name
from fiveofakind_ui.widgets.card.icons import paint_icon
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
from fiveofakind_ui.widgets.labels import elided_name, fitted
from fiveofakind_ui.widgets.painting import Sheet, rounded
from fiveofakind_ui.widgets.portraits import portrait_at
from fiveofakind_ui.widgets.theme import GOLD, ON_FELT, ON_GOLD, Colours, colours, scaled

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Scorecard(Sheet):
    def __init__(self, cards: CardModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.view = CardView(cards, Paper(cards))
        self.view.setBackgroundRole(self.view.viewport().backgroundRole())
        self.view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.verticalHeader().viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        layout.addWidget(self.view)


class Paper:
    def __init__(self, cards: CardModel) -> None:
        self._cards = cards

    def measure(self, view: QWidget, rules: RuleSet) -> Measures:
        metrics = QFontMetrics(scaled(view.font(), 1, bold=True))
        em = metrics.height()
        names = max(metrics.horizontalAdvance(line_name(line, rules)) for line in lines_of(rules))
        widest = view.fontMetrics().horizontalAdvance(tr("%Ln to go", n=rules.upper_target))
        cell = QSize(max(round(3.7 * em), widest), round(1.25 * em))
        return Measures(names + round(2.2 * em), round(3.4 * em), cell)

    def heading(
        self, view: QWidget, painter: QPainter, rect: QRectF, game: Game, seat: int
    ) -> None:
        scheme, em = colours(view), view.fontMetrics().height()
        to_move = game.in_progress and seat == game.to_move
        won = len(game.seats) > 1 and seat in game.winners
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, scheme.paper)
        ink = scheme.ink
        if to_move or won:
            fill, ink = (GOLD, ON_GOLD) if won else (scheme.accent, scheme.on_accent)
            painter.setClipRect(rect)
            rounded(painter, rect.adjusted(0, 0, 0, em), 0.5 * em, fill)
        if rect.height() > 3 * em:
            face = QRectF(rect.center().x() - 0.9 * em, rect.top() + 0.25 * em, 1.8 * em, 1.8 * em)
            portrait_at(game, seat).paint(painter, face.toRect())
            rect = rect.adjusted(0, 2.05 * em, 0, 0)
        names, room = list(map(card_name, game.seats)), int(rect.width()) - 7
        painter.setFont(fitted(scaled(view.font(), 1, bold=to_move or won), names[seat], room))
        name = elided_name(names[seat], painter.fontMetrics(), room, names)
        painter.setPen(ink)
        painter.drawText(rect, _CENTRE, name)

    def label(self, view: QWidget, painter: QPainter, rect: QRectF, line: Line, cell: Cell) -> None:
        scheme, em = colours(view), view.fontMetrics().height()
        picked = cell.look is CellLook.PICKED
        _paint_ground(painter, rect, scheme, line, tinted=picked)
        if line is SumLine.TOTAL:
            ink = ON_FELT
        elif picked:
            ink = scheme.accent
        else:
            spent = cell.to_move and cell.look in (CellLook.WRITTEN, CellLook.BARRED)
            ink = scheme.muted if spent or isinstance(line, SumLine) else scheme.ink
        mark = QPointF(rect.left() + 0.85 * em, rect.center().y())
        if picked:
            _paint_pointer(painter, mark, 0.33 * em, ink)
        elif isinstance(line, Row):
            pattern = self._cards.game.rules.scoring[line].pattern
            paint_icon(painter, mark, 0.92 * em, pattern, scheme.muted)
        size = 1.15 if line is SumLine.TOTAL else 0.92 if isinstance(line, SumLine) else 1
        painter.setFont(
            scaled(view.font(), size, bold=picked or cell.prize or line is SumLine.TOTAL)
        )
        painter.setPen(ink)
        painter.drawText(
            rect.adjusted(1.75 * em, 0, 0, 0), _LEFT, line_name(line, self._cards.game.rules)
        )

    def cell(
        self, view: QWidget, painter: QPainter, rect: QRectF, line: Line, cell: Cell, focus: bool
    ) -> None:
        scheme, em = colours(view), view.fontMetrics().height()
        _paint_ground(painter, rect, scheme, line, tinted=cell.to_move)
        pill = QRectF(0, 0, 2.7 * em, min(rect.height() - 5, 1.35 * em))
        pill.moveCenter(rect.center() - QPointF(0, 0.5))
        radius = pill.height() / 2
        ink, size, bold = scheme.ink, 1.0, False
        if line is SumLine.TOTAL:
            ink, size, bold = ON_FELT, 1.25, True
        elif cell.look is CellLook.PICKED:
            ink, bold = scheme.on_accent, True
            rounded(painter, pill, radius, scheme.accent)
        elif cell.prize:
            ink, bold = ON_GOLD, True
            rounded(painter, pill, radius, GOLD, scheme.advice)
        elif cell.look is CellLook.PREVIEW:
            scores = cell.text != "0"
            ink = scheme.accent if scores else scheme.muted
            edge = QColor(ink)
            edge.setAlpha(130 if scores else 45)
            rounded(painter, pill, radius, scheme.paper if scores else None, edge)
        elif cell.look in (CellLook.BARRED, CellLook.REMARK):
            ink, size = scheme.muted, 0.88
        elif cell.look is not CellLook.FIGURE:
            size, bold = 1.05, True
            if cell.look is CellLook.LATEST:
                rounded(painter, pill, 0.25 * em, scheme.band)
        if cell.advised:
            rounded(painter, pill.adjusted(-2, -1, 2, 1), radius + 1, None, scheme.advice, 2)
            tip = QPointF(pill.left() - 0.35 * em, pill.center().y())
            _paint_pointer(painter, tip, 0.28 * em, scheme.advice)
        if cell.text:
            painter.setFont(scaled(view.font(), size, bold=bold))
            painter.setPen(ink)
            painter.drawText(rect, _CENTRE, cell.text)
        if focus:
            ring = ON_FELT if line is SumLine.TOTAL else scheme.accent
            rounded(painter, rect, 0.25 * em, None, ring, 1.5)


def _paint_ground(
    painter: QPainter, rect: QRectF, scheme: Colours, line: Line, *, tinted: bool
) -> None:
    if line is SumLine.TOTAL:
        painter.fillRect(rect, scheme.felt)
    elif isinstance(line, SumLine):
        painter.fillRect(rect, scheme.band)
    else:
        painter.fillRect(rect, scheme.tint if tinted else scheme.paper)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), scheme.line)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _paint_pointer(painter: QPainter, centre: QPointF, size: float, ink: QColor) -> None:
    corners = (QPointF(-0.7, -1), QPointF(0.9, 0), QPointF(-0.7, 1))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(QPolygonF([centre + corner * size for corner in corners]))
