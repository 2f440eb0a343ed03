"""The 1990 table's speech bubble. With no portraits here, it points at the speaker's form."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygon

from fiveofakind_ui.table.retro import art
from fiveofakind_ui.widgets.labels import Label

_TAIL, _PADDING = 12, 7


class Balloon(Label):
    def __init__(self) -> None:
        super().__init__(wrap=True, colour=art.BLACK)
        self._on_left = True
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setContentsMargins(_TAIL + _PADDING, _PADDING, _TAIL + _PADDING, _PADDING)
        self.hide()

    def present(self, text: str, *, on_left: bool) -> None:
        self._on_left = on_left
        self.setText(text)
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        body = QRect(self.rect()).adjusted(_TAIL, 1, -_TAIL, -1)
        middle, tip = body.center().y(), QPoint(1, body.center().y() + _TAIL // 2)
        tail = [QPoint(_TAIL, middle + _TAIL // 2), tip, QPoint(_TAIL, middle - _TAIL // 2)]
        corners = [body.topLeft(), body.topRight(), body.bottomRight(), body.bottomLeft()]
        with QPainter(self) as painter:
            if not self._on_left:
                painter.translate(self.width() - 1, 0)
                painter.scale(-1, 1)
            painter.setPen(QPen(art.BLACK, 2))
            painter.setBrush(art.YELLOW)
            painter.drawPolygon(QPolygon(corners + tail))
        super().paintEvent(event)
