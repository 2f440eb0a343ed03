"""The six faces to click under the dice, and the tick for entering every roll."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from fiveofakind.game.dice import FACES
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.dice.small import paint_dice
from fiveofakind_ui.widgets.labels import tool_tip
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import GOLD, ON_FELT, ON_GOLD


class FaceButtons(QWidget):
    face_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.faces = [_Face(face) for face in FACES]
        self.erase = _Erase()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addStretch()
        for button in (*self.faces, self.erase):
            row.addWidget(button)
        row.addStretch()
        for face, button in zip(FACES, self.faces, strict=True):
            button.clicked.connect(partial(self.face_clicked.emit, face))


class _PadButton(QAbstractButton):
    """A click leaves the focus on the card, where the keys work."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(True)  # The dice stay put from turn to turn.
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(2.45 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self.fontMetrics().height()
        with smooth_painter(self) as painter:
            glow = QColor(255, 255, 255, 45) if self.isEnabled() and self.underMouse() else None
            ring = ON_FELT if self.hasFocus() else None
            rounded(painter, QRectF(self.rect()), 0.6 * em, glow, ring, 0.12 * em)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            painter.translate(0, self.height() / 2 + self.isDown())
            self.paint_sign(painter, em)

    def paint_sign(self, painter: QPainter, em: int) -> None:
        """The origin is the middle of the left edge."""
        raise NotImplementedError


class _Face(_PadButton):
    def __init__(self, face: int) -> None:
        super().__init__(tr("Enter a {face}").format(face=face))
        self._face = face

    def paint_sign(self, painter: QPainter, em: int) -> None:
        size = round(2.05 * em)
        paint_dice(painter, QPointF((self.width() - size) / 2, 0), size, (self._face,))


class _Erase(_PadButton):
    def __init__(self) -> None:
        super().__init__(tr("Take away the last face"))
        self.setToolTip(tool_tip(self.accessibleName()))

    def paint_sign(self, painter: QPainter, em: int) -> None:
        painter.translate(self.width() / 2, 0)
        painter.scale(em, em)
        painter.setPen(_pen(ON_FELT, 0.11))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        outline = (-0.95, 0), (-0.4, -0.6), (0.9, -0.6), (0.9, 0.6), (-0.4, 0.6)
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in outline]))
        for slope in (-0.25, 0.25):
            painter.drawLine(QPointF(-0.05, slope), QPointF(0.45, -slope))


class Tick(_PadButton):
    """A check box that can be read on felt."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setText(text)
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance(self.text()) + round(2.3 * metrics.height())
        return QSize(width, round(1.35 * metrics.height()))

    def paint_sign(self, painter: QPainter, em: int) -> None:
        painter.setPen(ON_FELT)
        words = QRectF(1.7 * em, -0.8 * em, self.width() - 1.7 * em, 1.6 * em)
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())
        box = QRectF(0.3 * em, -0.55 * em, 1.1 * em, 1.1 * em)
        rounded(painter, box, 0.2 * em, GOLD if self.isChecked() else None, ON_FELT, 0.09 * em)
        if self.isChecked():
            painter.setPen(_pen(ON_GOLD, 0.14 * em))
            tick = QPointF(-0.27, 0), QPointF(-0.07, 0.22), QPointF(0.28, -0.24)
            painter.drawPolyline(QPolygonF([box.center() + point * em for point in tick]))


def _pen(colour: QColor, width: float) -> QPen:
    pen = QPen(colour, width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen
