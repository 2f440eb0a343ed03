"""The date, which may change while a window is open."""

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.practice.days import today

_LOOK_EVERY = 20_000
"""Milliseconds. A timer set for midnight would miss a sleep, or a change of the time zone."""


class Clock(QObject):
    new_day = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = today()
        self.timer = QTimer(self, interval=_LOOK_EVERY)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        before, self._day = self._day, today()
        if self._day != before:
            self.new_day.emit()
