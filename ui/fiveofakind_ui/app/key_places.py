"""Lets keys work by their place on layouts that have no such letter or digit."""

import sys
import unicodedata
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QComboBox, QListView

_Modifier = Qt.KeyboardModifier

_KEYS = "1234567890-=QWERTYUIOPASDFGHJKLZXCVBNM,"
"""As on an American keyboard, row by row."""
_PC_CODES = (*range(2, 14), *range(16, 26), *range(30, 39), *range(44, 52))
_MAC_CODES = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46, 43),
)
_CODES: dict[str, Iterable[int]] = {"win32": _PC_CODES, "darwin": _MAC_CODES}
PLACES = dict(zip(_CODES.get(sys.platform, [n + 8 for n in _PC_CODES]), _KEYS, strict=True))
"""The key at each of this system's key codes. X11 and Wayland count from 8."""


class KeyPlaceFilter(QObject):
    """Passes such a key on as the American one, to shortcuts and widgets alike.

    It sees only what no shortcut has taken, so Ctrl+plus stays where a layout has it.
    """

    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key = _meant(event)
        if not key or _is_typing(event):
            return False
        text = key.lower() if event.text().isprintable() else event.text()
        placed = QKeyEvent(event.type(), ord(key), event.modifiers(), text, event.isAutoRepeat())
        QApplication.sendEvent(watched, placed)
        return True


def _meant(event: QKeyEvent) -> str:
    """The key to take in its place, if any."""
    if event.key() > sys.maxunicode or not event.key():
        return ""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    typed, key = chr(event.key()), PLACES.get(code, "")
    if key.isdigit():
        shifted = event.modifiers() & _Modifier.ShiftModifier
        return "" if shifted or "0" <= typed <= "9" else key
    # A Latin layout has every letter somewhere, and there it is looked for.
    foreign = unicodedata.category(typed)[0] in "LM" and "LATIN" not in unicodedata.name(typed, "")
    return key if foreign else ""


def _is_typing(event: QKeyEvent) -> bool:
    """Whether the letter itself is wanted: in a text field, or to search a drop-down list."""
    held, focus = event.modifiers(), QApplication.focusWidget()
    control, alt = held & _Modifier.ControlModifier, held & _Modifier.AltModifier
    if held & _Modifier.GroupSwitchModifier or (control and alt):  # AltGr
        return True
    if control or (alt and sys.platform != "darwin") or focus is None:
        return False
    listing = isinstance(focus, QListView) and QApplication.activePopupWidget() is not None
    field = focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    return field or listing or isinstance(focus, QComboBox)
