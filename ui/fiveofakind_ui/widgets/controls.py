"""Standard controls, set up the way that every screen wants them."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox


def combo_box(name: str, options: Mapping[str, str], current: str = "") -> QComboBox:
    """``options`` maps each value, which ``currentData`` returns, to its text."""
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in options.items():
        box.addItem(text, str(value))
    select(box, current)
    return box


def select(box: QComboBox, value: str) -> None:
    box.setCurrentIndex(max(0, box.findData(str(value))))


def literal(text: str) -> str:
    """For a button or a menu, which would take an ampersand for the mark of a shortcut."""
    return text.replace("&", "&&")
