"""The keys that work wherever the focus is on a table. Letters are the menus' shortcuts."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier

_DIGITS = (_Key.Key_1, _Key.Key_2, _Key.Key_3, _Key.Key_4, _Key.Key_5)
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
    dismiss = Signal()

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
        elif key == _Key.Key_Escape:
            self.dismiss.emit()
        elif key in _DIGITS:
            if fresh:
                self.die.emit(key - _Key.Key_1)
        else:
            return False
        return True
