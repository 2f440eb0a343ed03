"""The small picture before each row's name, drawn from what the row asks of the dice."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from fiveofakind.game.dice import DICE_COUNT, FACES
from fiveofakind.game.scoring import Face, Groups, Run
from fiveofakind_ui.widgets.dice.cube import PIPS, question_mark
from fiveofakind_ui.widgets.painting import rounded

_HOUSE = ((0, -1), (1, 0), (0.72, 0), (0.72, 0.9), (0.22, 0.9), (0.22, 0.25))
"""Its right half."""
_TILE = 0.8


def paint_icon(
    painter: QPainter, centre: QPointF, size: float, pattern: Face | Groups | Run, ink: QColor
) -> None:
    """Paint a row's icon. Only a face's has pips, so that no other is taken for a die."""
    if isinstance(pattern, Face):
        frame = QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)
        rounded(painter, frame, size / 5, None, ink)
    painter.save()
    painter.translate(centre)
    painter.scale(size / 2, size / 2)  # From here on, the icon reaches from -1 to 1.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    match pattern:
        case Face(face):
            for column, row in PIPS[face]:
                painter.drawEllipse(QPointF(column, row) * 0.46, 0.17, 0.17)
        case Run(length, first):
            _steps(painter, length, first or 1)
        case Groups(()):
            painter.strokePath(question_mark(), QPen(ink, 0.26, c=Qt.PenCapStyle.RoundCap))
        case Groups(sizes) if sum(sizes) < DICE_COUNT:
            _tiles(painter, sizes, ink)
        case Groups((_,)):
            _star(painter)
        case _:
            left = [(-x, y) for x, y in reversed(_HOUSE)]
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in (*_HOUSE, *left)]))
    painter.restore()


def _steps(painter: QPainter, length: int, first: int) -> None:
    pitch = 2 / DICE_COUNT
    for step in range(length):
        height = 1.9 * (first + step) / len(FACES) + 0.2
        painter.drawRect(QRectF((step - length / 2) * pitch, 0.95 - height, 0.68 * pitch, height))


def _star(painter: QPainter) -> None:
    points = [(1.08 if corner % 2 == 0 else 0.46, corner * math.pi / 5) for corner in range(10)]
    painter.drawPolygon([QPointF(r * math.sin(a), 0.08 - r * math.cos(a)) for r, a in points])


def _tiles(painter: QPainter, sizes: tuple[int, ...], ink: QColor) -> None:
    """Two to a row, from the bottom. A second group is hollow."""
    groups = [group for group, size in enumerate(sizes) for _ in range(size)]
    rows = [groups[start : start + 2] for start in range(0, len(groups), 2)]
    for level, row in enumerate(rows):
        for place, group in enumerate(row):
            tile = QRectF(0, 0, _TILE, _TILE)
            tile.moveCenter(QPointF(place - (len(row) - 1) / 2, (len(rows) - 1) / 2 - level))
            rounded(painter, tile, 0.14, None if group else ink, ink, 0.15)
