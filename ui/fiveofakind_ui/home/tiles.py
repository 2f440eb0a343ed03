"""The home screen's large buttons, each of which does its work with one click."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import colours, scaled

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_FOOT = 3
"""The room at the foot of a tile for its choice, in lines."""


class PaperButton(QPushButton):
    """A sheet of paper that lights up. Its subclasses paint what is on it."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paint_contents(self, painter: QPainter, area: QRectF, em: int) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, em, area = colours(self), self.fontMetrics().height(), QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus()
        fill, edge = (scheme.tint, scheme.accent) if lit else (scheme.paper, scheme.line)
        with smooth_painter(self) as painter:
            rounded(painter, area, 0.7 * em, fill, edge, 0.15 * em if self.hasFocus() else 1)
            self.paint_contents(painter, area.translated(0, self.isDown()), em)


def write_line(
    painter: QPainter, rect: QRectF, text: str, font: QFont, ink: QColor, align: int = LEFT
) -> None:
    painter.setFont(font)
    painter.setPen(ink)
    elided = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, align, elided)


class StartTile(PaperButton):
    def __init__(self, title: str, line: str) -> None:
        super().__init__(title)
        self._line = line
        self._faces: Sequence[QIcon] = ()
        self.setAccessibleDescription(line)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def present(self, faces: Sequence[QIcon]) -> None:
        self._faces = faces
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 12) * self.fontMetrics().height()

    def paint_contents(self, painter: QPainter, area: QRectF, em: int) -> None:
        scheme, centred = colours(self), Qt.AlignmentFlag.AlignCenter
        area = area.adjusted(0.5 * em, 0.8 * em, -0.5 * em, -_FOOT * em)
        side = min(area.width() - 0.8 * em, area.height() - 5 * em)
        top = area.top() + (area.height() - side - 5 * em) / 2
        self._paint_faces(painter, QRectF(area.center().x() - side / 2, top, side, side).toRect())
        title = QRectF(area.left(), top + side + 0.3 * em, area.width(), 1.7 * em)
        bold = scaled(self.font(), 1.25, bold=True)
        write_line(painter, title, self.text(), bold, scheme.ink, centred)
        painter.setPen(scheme.muted)
        painter.setFont(scaled(self.font(), 0.95))
        painter.drawText(title.adjusted(0, 1.7 * em, 0, 3.2 * em), _WRAPPED, self._line)

    def _paint_faces(self, painter: QPainter, room: QRect) -> None:
        """Two share the room corner to corner, the first in front."""
        inset = 0 if len(self._faces) == 1 else round(0.35 * room.width())
        places = room.adjusted(0, inset, -inset, 0), room.adjusted(inset, 0, 0, -inset)
        for face, place in reversed(list(zip(self._faces, places, strict=False))):
            face.paint(painter, place)


class TileWithChoice(QWidget):
    """The choice lies on the tile as its sibling: a screen reader skips a button's children."""

    def __init__(self, tile: StartTile, choice: QWidget) -> None:
        super().__init__()
        self.tile, self._choice = tile, choice
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(tile)
        choice.setParent(self)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            margin, height = (
                round(0.7 * self.fontMetrics().height()),
                self._choice.sizeHint().height(),
            )
            top = self.height() - margin - height
            self._choice.setGeometry(margin, top, self.width() - 2 * margin, height)
        return super().event(event)


class WayToPlay(PaperButton):
    """One of the bottom row: a picture, a title, and a line that says more."""

    def __init__(self, picture: QIcon, title: str, line: str = "") -> None:
        super().__init__(title)
        self._picture = picture
        self.set_line(line)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_line(self, line: str) -> None:
        self.setAccessibleDescription(line)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 4) * self.fontMetrics().height()

    def paint_contents(self, painter: QPainter, area: QRectF, em: int) -> None:
        scheme, line = colours(self), self.accessibleDescription()
        bold, small = scaled(self.font(), 1.15, bold=True), scaled(self.font(), 0.95)
        left, middle, width = area.left() + 0.6 * em, area.center().y(), area.width() - 4.6 * em
        self._picture.paint(painter, QRectF(left, middle - 1.5 * em, 3 * em, 3 * em).toRect())
        wrapped = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
        below = QFontMetrics(small).boundingRect(0, 0, int(width), 0, wrapped, line).height()
        words = QRectF(left + 3.6 * em, middle - 0.7 * em - below / 2, width, 1.4 * em)
        write_line(painter, words, self.text(), bold, scheme.ink)
        painter.setFont(small)
        painter.setPen(scheme.muted)
        painter.drawText(QRectF(words.left(), words.bottom(), width, below), wrapped, line)
