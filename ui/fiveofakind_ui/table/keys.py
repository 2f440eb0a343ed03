"""The keys that work wherever the focus is on a table. Letters are the menus' shortcuts."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier

_DIGITS = (_Key.Key_1, _Key.Key_2, _Key.Key_3, _Key.Key_4, _Key.Key_5)
_AZERTY = (
    _Key.Key_Ampersand,
    _Key.Key_Eacute,
    _Key.Key_QuoteDbl,
    _Key.Key_Apostrophe,
    _Key.Key_ParenLeft,
)
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
}


class TableKeys(QObject):
    die = Signal(int)
    pick = Signal(int)
    read = Signal(int, int)
    record = Signal()

    def watch(self, table: QWidget) -> None:
        for widget in table.findChildren(QWidget):
            if widget.focusPolicy() is not Qt.FocusPolicy.NoFocus:
                widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key, fresh = event.key(), not event.isAutoRepeat()
        modifiers = event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.ShiftModifier)
        if modifiers == _Modifier.ControlModifier and key in _ARROWS:
            self.read.emit(*_ARROWS[key])
        elif modifiers:
            return False
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self.pick.emit(_ARROWS[key][0])
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            if fresh and isinstance(watched, QAbstractButton):
                watched.click()
            elif fresh:
                self.record.emit()
        elif (position := _die_for(event)) is not None:
            if fresh:
                self.die.emit(position)
        else:
            return False
        return True


def _die_for(event: QKeyEvent) -> int | None:
    if event.key() in _DIGITS:
        return _DIGITS.index(event.key())
    if event.key() not in _AZERTY:
        return None
    # Other layouts have these symbols too, but not on the keys of the digits.
    position = _AZERTY.index(event.key())
    if sys.platform == "darwin":
        found, wanted = event.nativeVirtualKey(), (18, 19, 20, 21, 23)[position]
    else:
        found, wanted = event.nativeScanCode(), position + (2 if sys.platform == "win32" else 10)
    return position if found in (0, wanted) else None
