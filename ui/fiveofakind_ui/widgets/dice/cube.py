"""A die, drawn as a rounded cube that can be seen from any side."""

import math
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QQuaternion,
    QRadialGradient,
    QTransform,
    QVector3D,
)

PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    0: (),
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
"""Where each face has its pips. Face 0 is a die that has not been rolled, and has none."""

_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
_VIEW = QQuaternion.fromAxisAndAngle(_X, 10)
_LIGHT = QVector3D(-0.2, -0.4, 0.9).normalized()
_ROUNDING = 0.34
"""The radius of the edges, on a cube that reaches from -1 to 1."""
_CORE = 1 - _ROUNDING
_FACE = QRectF(-0.91, -0.91, 1.82, 1.82)
_LIT, _SHADED = QColor("#fffef8"), QColor("#b5aa8e")
_BLACK = QColor("#15191b"), QColor("#4d5559")
_RED = QColor("#9e1f17"), QColor("#d9493c")
"""A pip's colour and its glint."""
_UNROLLED = QColor("#c9bd9c")


def paint_die(
    painter: QPainter, centre: QPointF, size: float, face: int, turned: QQuaternion | None = None
) -> None:
    """Paint a die. ``face`` is on top while it is not ``turned``."""
    rotation = _VIEW if turned is None else _VIEW * turned
    x, y, z = (rotation.rotatedVector(axis) for axis in (_X, _Y, _Z))
    second, third = (n for n in (1, 2, 3) if n != min(face or 1, 7 - face))
    sides = [(face, z, x, y), (second, x, y, z), (third, y, z, x)]
    # Of each two opposite sides, which add up to 7, one faces the viewer.
    seen = [(n, out, u, v) if out.z() >= 0 else (7 - n, -out, u, v) for n, out, u, v in sides]

    painter.save()
    painter.translate(centre)
    painter.scale(size / 2, size / 2)
    _paint_body(painter, x, y, z)
    for number, outward, u, v in sorted(seen, key=lambda side: side[1].z()):
        if outward.z() > 0.25:
            _paint_side(painter, number if face else 0, outward, u, v)
    painter.restore()


def question_mark() -> QPainterPath:
    """A line to be stroked with round ends, within a square from -1 to 1."""
    path = QPainterPath(QPointF(-0.48, -0.45))
    path.cubicTo(-0.42, -1.02, 0.5, -1.02, 0.5, -0.42)
    path.cubicTo(0.5, -0.05, 0, -0.08, 0, 0.3)
    path.moveTo(0, 0.82)
    path.lineTo(0, 0.84)
    return path


def paint_shadow(painter: QPainter, centre: QPointF, size: float, strength: float = 1) -> None:
    middle = centre + QPointF(0.03 * size, 0.13 * size)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 12, 4, round(17 * strength)))
    for spread in (0.46, 0.49, 0.52, 0.545, 0.57, 0.595):
        half = spread * size
        rect = QRectF(middle.x() - half, middle.y() - half, 2 * half, 2 * half)
        painter.drawRoundedRect(rect, half - 0.33 * size, half - 0.33 * size)


def _paint_body(painter: QPainter, *axes: QVector3D) -> None:
    """Seen from anywhere, a cube's outline runs along its three axes and back along them."""
    edges = [(axis if axis.y() > 0 else -axis).toPointF() * 2 * _CORE for axis in axes]
    way = sorted(
        ((math.degrees(math.atan2(abs(edge.y()), edge.x())), edge) for edge in edges),
        key=itemgetter(0),
    )
    way += [(heading + 180, -edge) for heading, edge in way]
    corner = QRectF(-_ROUNDING, -_ROUNDING, 2 * _ROUNDING, 2 * _ROUNDING)
    corner.translate(-sum(edges, QPointF()) / 2)
    outline, before = QPainterPath(), way[-1][0] - 360
    outline.arcMoveTo(corner, 90 - before)
    for heading, edge in way:
        outline.arcTo(corner, 90 - before, before - heading)
        corner.translate(edge)
        before = heading
    shading = QLinearGradient(-0.3, -1.1, 0.2, 1.2)
    shading.setStops([(0, _shade(0.93)), (0.7, _shade(0.66)), (1, _shade(0.05))])
    painter.fillPath(outline, shading)


def _paint_side(
    painter: QPainter, number: int, outward: QVector3D, u: QVector3D, v: QVector3D
) -> None:
    light = max(0.0, QVector3D.dotProduct(outward, _LIGHT))
    middle = outward * (_CORE + _ROUNDING / 2)
    painter.save()
    painter.setOpacity(painter.opacity() * min(1, (outward.z() - 0.25) * 5))
    painter.setTransform(QTransform(u.x(), u.y(), v.x(), v.y(), middle.x(), middle.y()), True)
    painter.setPen(Qt.PenStyle.NoPen)
    sheen = QLinearGradient(-1, -1, 1, 1)
    sheen.setStops([(0, _shade(light + 0.05)), (1, _shade(light - 0.14))])
    painter.setBrush(sheen)
    painter.drawRoundedRect(_FACE, 0.3, 0.3)
    radius = 0.26 if number == 1 else 0.175
    dark, glint = _RED if number == 1 else _BLACK
    for column, row in PIPS[number]:
        spot = QPointF(0.5 * column, 0.5 * row)
        hollow = QRadialGradient(spot + QPointF(radius / 3, radius / 2), radius)
        hollow.setStops([(0, glint), (1, dark)])
        painter.setBrush(hollow)
        painter.drawEllipse(spot, radius, radius)
    if not number:
        painter.scale(0.58, 0.58)
        painter.strokePath(question_mark(), QPen(_UNROLLED, 0.3, c=Qt.PenCapStyle.RoundCap))
    painter.restore()


def _shade(light: float) -> QColor:
    light = min(1, max(0, light))
    return QColor.fromRgbF(
        _SHADED.redF() + light * (_LIT.redF() - _SHADED.redF()),
        _SHADED.greenF() + light * (_LIT.greenF() - _SHADED.greenF()),
        _SHADED.blueF() + light * (_LIT.blueF() - _SHADED.blueF()),
    )
