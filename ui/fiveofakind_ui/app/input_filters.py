"""Drops input that only echoes the input before it, and that Qt would pass on as new."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QWidget

_Type = QEvent.Type


class SecondClickFilter(QObject):
    """The second click of a double click must not land on whatever the first one brought up."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._clicked: QWidget | None = None
        self._stray = False
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() is _Type.MouseMove:
            return False
        under = self._window.childAt(event.position().toPoint())
        if event.type() is _Type.MouseButtonRelease:
            self._clicked = under
        else:
            self._stray = event.type() is _Type.MouseButtonDblClick and under is not self._clicked
        return self._stray


class KeyRepeatFilter(QObject):
    """X11 repeats a key as a release and a press, which Qt does not always see as a repeat.

    No finger does both in the same millisecond. Keys that are meant to repeat are left alone.
    """

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._released = (0, 0)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        stroke = event.key(), event.timestamp()
        if event.type() is _Type.KeyRelease:
            self._released = stroke
        elif stroke == self._released and event.text() and event.key() not in _ERASING:
            event.accept()  # Which keeps it from the shortcuts as well.
            return True
        return False


_ERASING = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
