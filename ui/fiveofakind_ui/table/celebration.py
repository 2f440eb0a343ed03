"""A burst of confetti and a banner. Clicks and keys pass straight through it."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import GOLD, ON_GOLD, scaled

DURATION = 1700
_SCRAPS = 70
_COLOURS = ("#f5c84f", "#ffffff", "#ff7a66", "#6fc3ff", "#ffe08a", "#c79bff")


class _Scrap(NamedTuple):
    flight: QPointF
    spin: float
    colour: QColor


class Celebration(QWidget):
    def __init__(self, over: QWidget, banner_height: float) -> None:
        """``banner_height`` places the banner, from 0 at the top to 1 at the bottom."""
        super().__init__(over)
        self._over, self._banner_height = over, banner_height
        self.text = ""
        self._scraps: list[_Scrap] = []
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def start(self, text: str, milliseconds: int) -> None:
        self.stop()
        if not milliseconds:
            return
        random = Random()
        self.text, self._scraps = text, []
        for _ in range(_SCRAPS):
            angle, speed = random.uniform(0, math.tau), random.uniform(0.1, 0.55)
            flight = QPointF(math.cos(angle), 0.7 * math.sin(angle)) * speed
            self._scraps.append(
                _Scrap(flight, random.uniform(-900, 900), QColor(random.choice(_COLOURS)))
            )
        self.show()
        self.raise_()
        self._clock.setDuration(milliseconds)
        self._clock.start()
        self._tick()

    def stop(self) -> None:
        self._clock.stop()
        self.hide()

    def _tick(self) -> None:
        self.setGeometry(self._over.rect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, em = self._clock.currentValue(), self.fontMetrics().height()
        origin = QPointF(self.width() / 2, self.height() * self._banner_height)
        spread = (1 - (1 - time) ** 4) * self.width()
        fallen = QPointF(0, 0.45 * self.height() * time**2)
        with smooth_painter(self) as painter:
            painter.setOpacity(min(1, 4 * (1 - time)))
            for scrap in self._scraps:
                painter.translate(origin + scrap.flight * spread + fallen)
                painter.rotate(scrap.spin * time)
                flutter = math.cos(scrap.spin * time / 40)
                painter.fillRect(QRectF(0, 0, 0.6 * em, 0.36 * em * flutter), scrap.colour)
                painter.resetTransform()
            painter.translate(origin)
            self._paint_banner(painter, time, em)

    def _paint_banner(self, painter: QPainter, time: float, em: int) -> None:
        size = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(min(1, 0.02 + 6 * time))
        painter.scale(size, size)
        painter.setFont(scaled(self.font(), 1.7, bold=True))
        banner = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(self.text) + 3 * em, 2.7 * em)
        banner.moveCenter(QPointF())
        rounded(painter, banner.translated(0, 0.2 * em), 1.35 * em, QColor(0, 0, 0, 80))
        rounded(painter, banner, 1.35 * em, GOLD, QColor("#fff3c9"), 0.12 * em)
        painter.setPen(ON_GOLD)
        painter.drawText(banner, Qt.AlignmentFlag.AlignCenter, self.text)
