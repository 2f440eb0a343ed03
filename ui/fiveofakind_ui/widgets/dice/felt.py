"""A felt tray with a wooden rim, and the buttons that lie on it."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QImage,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import GOLD, ON_FELT, ON_GOLD, Colours, colours, scaled


class Felt(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._cloth = QPixmap()
        self._cloth_made_for: object = None

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, ratio, em = colours(self), self.devicePixelRatioF(), self.fontMetrics().height()
        if self._cloth_made_for != (wanted := (self.size(), scheme, ratio, em)):
            self._cloth_made_for = wanted
            self._cloth = QPixmap(self.size() * ratio)
            self._cloth.setDevicePixelRatio(ratio)
            self._cloth.fill(scheme.window)
            with QPainter(self._cloth) as painter:
                _paint_tray(painter, QRectF(self.rect()), scheme, em)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)


def _paint_tray(painter: QPainter, rect: QRectF, scheme: Colours, em: int) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    rim, radius = 0.5 * em, 1.1 * em
    wood = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    wood.setStops([(0, QColor("#9a6436")), (0.5, QColor("#744622")), (1, QColor("#553118"))])
    painter.setBrush(wood)
    painter.drawRoundedRect(rect, radius, radius)

    cloth = rect.adjusted(rim, rim, -rim, -rim)
    light = QRadialGradient(cloth.center(), 0.72 * max(cloth.width(), cloth.height()))
    light.setStops([(0.25, scheme.felt), (1, scheme.felt_edge)])
    for brush in (QBrush(light), QBrush(_nap())):
        painter.setBrush(brush)
        painter.drawRoundedRect(cloth, radius - rim, radius - rim)
    for depth in (0.08, 0.2, 0.35):
        rounded(painter, cloth, radius - rim, outline=QColor(0, 0, 0, 34), width=depth * em)
    rounded(painter, rect, radius, outline=QColor(255, 225, 180, 70))


@cache
def _nap() -> QImage:
    """Faint specks, which make a flat green read as cloth."""
    side = 96
    faint = bytes(value % 22 for value in range(256))
    specks = Random(0).randbytes(side * side).translate(faint)
    return QImage(specks, side, side, QImage.Format.Format_Alpha8).convertToFormat(
        QImage.Format.Format_ARGB32_Premultiplied
    )


class FeltButton(QPushButton):
    """Gold when it is the natural next step. Pips can show how many uses are left."""

    def __init__(self, text: str, *, small: bool = False) -> None:
        super().__init__(text)
        self._small = small
        self._leading = False
        self._pips: tuple[bool, ...] = ()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # A click on a small one leaves the focus, and so the meaning of Enter, where it was.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if small else Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def present(self, *, leading: bool, pips: tuple[bool, ...] = ()) -> None:
        if (leading, pips) != (self._leading, self._pips):
            self._leading, self._pips = leading, pips
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize(self.fontMetrics().height(), 0)

    def minimumSizeHint(self) -> QSize:
        width = QFontMetrics(self._label_font()).horizontalAdvance(self.text())
        em = self.fontMetrics().height()
        height = (2.3 if self._small else 3) * em
        return QSize(round(width + (1.5 + 0.8 * len(self._pips)) * em), round(height))

    def _label_font(self) -> QFont:
        return self.font() if self._small else scaled(self.font(), 1.08, bold=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self.fontMetrics().height()
        face = QRectF(self.rect()).adjusted(0.25 * em, 0.25 * em, -0.25 * em, -0.25 * em)
        radius = 0.55 * em
        with smooth_painter(self) as painter:
            if self.hasFocus():
                rounded(painter, QRectF(self.rect()), radius * 1.4, None, ON_FELT, 0.12 * em)
            if not self.isEnabled():
                ink = QColor(255, 255, 255, 140)
                rounded(painter, face, radius, None, QColor(255, 255, 255, 50))
            else:
                fill, ink = (GOLD, ON_GOLD) if self._leading else (QColor("#0e3825"), ON_FELT)
                rounded(painter, face.translated(0, 0.1 * em), radius, QColor(0, 0, 0, 70))
                if self.isDown():
                    face.translate(0, 0.1 * em)
                fill = fill.lighter(112) if self.underMouse() else fill
                rounded(painter, face, radius, fill, QColor(255, 255, 255, 90))
            self._paint_label(painter, face, ink, em)

    def _paint_label(self, painter: QPainter, face: QRectF, ink: QColor, em: int) -> None:
        painter.setFont(self._label_font())
        painter.setPen(ink)
        pips_width = 0.8 * em * len(self._pips)
        words = face.adjusted(0, 0, -pips_width, 0)
        painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())
        left = words.center().x() + painter.fontMetrics().horizontalAdvance(self.text()) / 2
        for index, filled in enumerate(self._pips):
            painter.setBrush(ink if filled else Qt.BrushStyle.NoBrush)
            centre = QPointF(left + (0.75 + 0.72 * index) * em, face.center().y())
            painter.drawEllipse(centre, 0.23 * em, 0.23 * em)
