"""Rounded shapes, and the sheet of paper that most things lie on."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from fiveofakind_ui.widgets.theme import colours


class Sheet(QWidget):
    """A rounded piece of paper under other widgets."""

    def __init__(self, parent: QWidget | None = None, *, note: bool = False) -> None:
        super().__init__(parent)
        self._note = note

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours(self)
        with smooth_painter(self) as painter:
            fill = scheme.note if self._note else scheme.paper
            rounded(
                painter, QRectF(self.rect()), 0.55 * self.fontMetrics().height(), fill, scheme.line
            )


def smooth_painter(widget: QWidget) -> QPainter:
    """An antialiasing painter, for a ``with`` statement."""
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | None = None,
    outline: QColor | None = None,
    width: float = 1,
) -> None:
    """A rounded rectangle whose outline stays inside ``rect``."""
    inset = 0 if outline is None else width / 2
    painter.setPen(Qt.PenStyle.NoPen if outline is None else QPen(outline, width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def star(radius: float) -> QPolygonF:
    corners = ((radius * (0.48 if n % 2 else 1), n * math.pi / 5) for n in range(10))
    return QPolygonF([QPointF(r * math.sin(angle), -r * math.cos(angle)) for r, angle in corners])
