"""A speech bubble on the felt, in a lane of its own so that it covers nothing."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.seats import Seat
from fiveofakind_ui.table.speech.speech import Speech
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.painting import smooth_painter
from fiveofakind_ui.widgets.portraits import portrait_for
from fiveofakind_ui.widgets.theme import LIGHT, scaled

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_HEIGHT, _TAIL, _PADDING = 3.1, 0.5, 0.6
"""In lines."""


class Bubble(QWidget):
    def __init__(self, speech: Speech, find: Callable[[Seat], QPoint | None]) -> None:
        """``find`` gives the middle of a seat's portrait on the screen, if one is in sight."""
        super().__init__()
        self._speech, self._find = speech, find
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        speech.changed.connect(self._changed)
        self._changed()

    def present(self, game: Game) -> None:
        """Keep the lane open wherever a computer sits, so that nothing moves when he speaks."""
        self.setVisible(any(seat.player.computer for seat in game.seats))
        if self._speech.remark:
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(_HEIGHT * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (remark := self._speech.remark):
            return
        em, room = self.fontMetrics().height(), QRectF(self.rect())
        with smooth_painter(self) as painter:
            if found := self._find(remark.seat):
                speaker = QPointF(self.mapFromGlobal(found))
                above = speaker.y() < 0
                room.adjust(0, _TAIL * em * above, 0, -_TAIL * em * (not above))
                tip = QPointF(speaker.x(), 0 if above else self.height())
                base = QPointF(tip.x(), room.center().y())
                spread = QPointF(1.3 * em, 0)
            else:
                room.adjust(0, _TAIL * em / 2, 0, -_TAIL * em / 2)
                face = QRectF(room.topLeft(), QSize(1, 1) * round(room.height()))
                portrait_for(remark.seat).paint(painter, face.toRect())
                tip = QPointF(face.right() + 1, face.center().y())
                room.setLeft(tip.x() + _TAIL * em)
                base, spread = QPointF(room.left() + 1, tip.y()), QPointF(0, 0.4 * em)
            font, body = self._fit(remark.text, room, tip.x())
            shape, tail = QPainterPath(), QPainterPath()
            shape.addRoundedRect(body, 0.7 * em, 0.7 * em)
            tail.addPolygon(QPolygonF([tip, base - spread, base + spread]))
            painter.fillPath(shape.united(tail), LIGHT.paper)
            painter.setFont(font)
            painter.setPen(LIGHT.ink)
            painter.drawText(
                body.adjusted(_PADDING * em, 0, -_PADDING * em, 0), _WRAPPED, remark.text
            )

    def _fit(self, text: str, room: QRectF, near: float) -> tuple[QFont, QRectF]:
        """The largest font that the room allows, and a body no wider than its words."""
        padding = _PADDING * self.fontMetrics().height()
        for size in (1.05, 0.98, 0.92, 0.85, 0.78):
            font = scaled(self.font(), size)
            words = QFontMetricsF(font).boundingRect(
                room.adjusted(padding, 0, -padding, 0), _WRAPPED, text
            )
            if words.height() <= room.height():
                break
        width = min(room.width(), max(words.width() + 2 * padding + 2, 6 * padding))
        left = max(room.left(), min(near - width / 2, room.right() - width))
        return font, QRectF(left, room.top(), width, room.height())

    def _changed(self) -> None:
        remark = self._speech.remark
        self.setAccessibleName(f"{name_of(remark.seat)}: {remark.text}" if remark else "")
        self.update()
