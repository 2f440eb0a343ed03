"""Which remark is on show. Reading takes the same time at any speed of animation."""

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind_ui.text.remarks import Remark

_TO_NOTICE = 1500
_PER_LETTER = 55
"""Both in milliseconds."""


def reading_time(remark: Remark) -> int:
    return _TO_NOTICE + _PER_LETTER * len(remark.text)


class Speech(QObject):
    """A remark stays twice as long as it takes to read, or once if another is waiting."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.remark: Remark | None = None
        self._waiting: Remark | None = None
        self._read = False
        self._last_word = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._time_up)

    def say(self, remark: Remark, *, last_word: bool = False) -> None:
        """The last word of a game stays. A reason goes before small talk."""
        self._last_word = last_word
        if self._read or not self.remark or (remark.is_reason and not self.remark.is_reason):
            self._show(remark)
        elif remark.is_reason or not (self._waiting and self._waiting.is_reason):
            self._waiting = remark

    def hush(self) -> None:
        self._last_word = False
        self._show(None)

    def _show(self, remark: Remark | None) -> None:
        self.remark, self._waiting, self._read = remark, None, False
        if remark:
            self._timer.start(reading_time(remark))
        else:
            self._timer.stop()
        self.changed.emit()

    def _time_up(self) -> None:
        if self._waiting or self._read:
            self._show(self._waiting)
        else:
            self._read = True
            if not self._last_word:
                self._timer.start()
