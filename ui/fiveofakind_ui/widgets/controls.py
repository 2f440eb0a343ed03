"""Standard controls, set up the way that every screen wants them."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox


def combo_box(name: str, options: Mapping[str, str], current: str = "") -> QComboBox:
    """A drop-down list. ``options`` maps each value of ``currentData`` to its text."""
    box = QComboBox()
    box.setAccessibleName(name)
    offer(box, options, current)
    return box


def offer(box: QComboBox, options: Mapping[str, str], current: str) -> None:
    """Give a list other options. With the same ones it is left alone, as it may be open."""
    if [(box.itemData(n), box.itemText(n)) for n in range(box.count())] != list(options.items()):
        box.clear()
        for value, text in options.items():
            box.addItem(text, str(value))
    select(box, current)


def select(box: QComboBox, value: str) -> None:
    box.setCurrentIndex(max(0, box.findData(str(value))))


def literal(text: str) -> str:
    """Escape text for a button or a menu, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")
