"""Finds controls that a keyboard cannot reach, or that a screen reader cannot name."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)

from fiveofakind_ui.challenges.month import DayCell
from fiveofakind_ui.home.set_table.places import _Face
from fiveofakind_ui.position.points_chooser import PointsChooser

_CONTROLS = (
    QAbstractButton
    | QAbstractItemView
    | QAbstractSpinBox
    | QComboBox
    | QLineEdit
    | QPlainTextEdit
    | QSlider
    | QTabBar
    | QTextEdit
)
_BY_KEYBOARD = Qt.WidgetAttribute.WA_KeyboardFocusChange


def unusable(window):
    """A sentence for each enabled control that has no name, or that Tab passes by."""
    stops = _tab_stops(window.window())
    for control in window.findChildren(QWidget):
        shown = control.isVisible() and control.window() is window.window()
        if not (shown and control.isEnabled() and (control in stops or _is_control(control))):
            continue
        name = _name(control)
        said = f"{type(control).__name__} {name!r} in {type(control.parentWidget()).__name__}"
        if not any(map(str.isalnum, name)):
            yield f"nameless: {said}"
        if stops.isdisjoint(_alternatives(control)):
            yield f"out of Tab's reach: {said}"


def _is_control(widget):
    """A part of one, such as a spin box's field or a table's heading, does not count."""
    parent = widget.parentWidget()
    return isinstance(widget, _CONTROLS) and not isinstance(parent, _CONTROLS)


def _name(control):
    if isinstance(control, QComboBox | QTabBar):  # Qt would answer with the current choice.
        labels = control.window().findChildren(QLabel)
        return control.accessibleName() or "".join(x.text() for x in labels if x.buddy() is control)
    return QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def _alternatives(control):
    """Tab stops once in a group, and the arrow keys do the rest."""
    parent = control.parentWidget()
    if isinstance(control, _Face):  # A click on it only opens the list below it.
        return parent.findChildren(QComboBox)[:1]
    if isinstance(control, DayCell) or isinstance(parent, PointsChooser):
        return parent.findChildren(type(control))
    if isinstance(control, QAbstractButton) and control.group():
        return control.group().buttons()
    if isinstance(control, QAbstractButton) and control.autoExclusive():
        return [b for b in parent.findChildren(QAbstractButton) if b.autoExclusive()]
    return [control]


def _tab_stops(window):
    """Presses Tab until the focus has been round, and then puts it back."""
    before, by_keyboard, stops = window.focusWidget(), window.testAttribute(_BY_KEYBOARD), set()
    while True:
        QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Tab)
        if window.focusWidget() in stops:
            break
        stops.add(window.focusWidget())
    if before:
        before.setFocus()
    window.setAttribute(_BY_KEYBOARD, by_keyboard)
    return stops
