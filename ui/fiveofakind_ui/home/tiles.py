"""The start screen's pictures: its banner, and the tiles that start a game with one click."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPaintEvent, QQuaternion
from PySide6.QtWidgets import QPushButton, QSizePolicy

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.dice.cube import paint_die, paint_shadow
from fiveofakind_ui.widgets.dice.felt import Felt
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT, colours, scaled

_SCATTER = ((-14, 0.06), (9, -0.08), (-4, 0.08), (17, -0.05), (-9, 0.04))
"""How far each of the banner's dice is turned, and shifted down."""


class Banner(Felt):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(TITLE)

    def minimumSizeHint(self) -> QSize:
        return QSize(48, 6) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em, middle = self.fontMetrics().height(), self.height() / 2
        size = min(0.46 * self.height(), self.width() / 16)
        with smooth_painter(self) as painter:
            painter.setPen(ON_FELT)
            painter.setFont(scaled(self.font(), 2.7, bold=True))
            painter.drawText(QPointF(2.4 * em, middle + 0.2 * em), TITLE)
            painter.setPen(GOLD_ON_FELT)
            painter.setFont(scaled(self.font(), 1.1))
            painter.drawText(QPointF(2.5 * em, middle + 1.7 * em), tr("Who is playing today?"))
            for place, (degrees, shift) in enumerate(_SCATTER):
                right = self.width() - 2 * em - size * (0.7 + 1.3 * place)
                centre = QPointF(right, middle + shift * size)
                paint_shadow(painter, centre, size)
                paint_die(painter, centre, size, 5, QQuaternion.fromAxisAndAngle(0, 0, 1, degrees))


class StartTile(QPushButton):
    def __init__(self, picture: QIcon, title: str, line: str) -> None:
        super().__init__(title)
        self._picture = picture
        self.setAccessibleDescription(line)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 10) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, em, area = colours(self), self.fontMetrics().height(), QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus()
        side = min(area.width() - 3 * em, area.height() - 6.4 * em)
        top = (area.height() - side - 5 * em) / 2 + self.isDown()
        picture = QRectF(area.center().x() - side / 2, top, side, side)
        words = QRectF(0.5 * em, picture.bottom() + 0.4 * em, area.width() - em, 5 * em)
        with smooth_painter(self) as painter:
            fill, edge = (scheme.tint, scheme.accent) if lit else (scheme.paper, scheme.line)
            rounded(painter, area, 0.7 * em, fill, edge, 2.5 if self.hasFocus() else 1)
            self._picture.paint(painter, picture.toRect())
            painter.setPen(scheme.ink)
            painter.setFont(scaled(self.font(), 1.25, bold=True))
            painter.drawText(words, Qt.AlignmentFlag.AlignHCenter, self.text())
            painter.setPen(scheme.muted)
            painter.setFont(scaled(self.font(), 0.95))
            flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(words.adjusted(0, 1.6 * em, 0, 0), flags, self.accessibleDescription())
