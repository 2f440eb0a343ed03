"""Questions and notices. None blocks, and none reads a player's text as markup."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QMessageBox,
    QWidget,
)

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import room_on_screen, scrolling


class Answer(NamedTuple):
    text: str
    then: Callable[[], object] | None = None
    key: str = ""
    """A key that gives this answer, in any language."""


def ask(
    parent: QWidget,
    question: str,
    *answers: Answer,
    default: int = -1,
    escape: int = -1,
    icon: QMessageBox.Icon = QMessageBox.Icon.NoIcon,
) -> QMessageBox:
    """Ask a question. By default Enter and Esc give the last answer, so make that the safe one."""
    box = QMessageBox(icon, TITLE, question, QMessageBox.StandardButton.NoButton, parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)  # That of macOS ignores our keys.
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setContentsMargins(*[parent.fontMetrics().height() // 2] * 4)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = [box.addButton(each.text, QMessageBox.ButtonRole.ActionRole) for each in answers]
    for answer, button in zip(answers, buttons, strict=True):
        if answer.key:
            shortcut = QShortcut(QKeySequence(answer.key), box)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)
    # A held Enter, such as the one that raised the question, must not answer it.
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        enter = QShortcut(QKeySequence(key), box)
        enter.setAutoRepeat(False)
        enter.activated.connect(
            lambda: next((b for b in buttons if b.hasFocus()), buttons[default]).click()
        )
    box.setDefaultButton(buttons[default])
    box.setEscapeButton(buttons[escape])

    def answered() -> None:
        clicked = box.clickedButton()
        given = next((a for a, b in zip(answers, buttons, strict=True) if b is clicked), None)
        if given and given.then:
            given.then()

    box.finished.connect(answered)
    box.open()
    _keep_on_screen(box)
    return box


def _keep_on_screen(box: QMessageBox) -> None:
    """Let a long text scroll. Qt would make the box so tall that its buttons leave the screen."""
    room, label, grid = room_on_screen(box), box.findChild(QLabel, "qt_msgbox_label"), box.layout()
    if box.height() > room.height() and label and isinstance(grid, QGridLayout):
        words = Label(box.text(), wrap=True)
        area = scrolling(words)
        area.setFixedSize(room.width() * 2 // 3, room.height() * 2 // 3)
        grid.replaceWidget(label, area)
        label.hide()


def confirm(parent: QWidget, question: str, action: str, then: Callable[[], object]) -> QMessageBox:
    """Y goes ahead. Esc and the default button cancel."""
    return ask(parent, question, Answer(action, then, "Y"), Answer(tr("Cancel")))


def tell(parent: QWidget, text: str, *, warning: bool = False) -> QMessageBox:
    icon = QMessageBox.Icon.Warning if warning else QMessageBox.Icon.Information
    return ask(parent, text, Answer(tr("OK")), icon=icon)


def dismiss_button(dialog: QDialog, text: str) -> QDialogButtonBox:
    """A button that closes a dialog, in a box that puts any others in the system's order."""
    buttons = QDialogButtonBox()
    buttons.addButton(text, QDialogButtonBox.ButtonRole.RejectRole)
    buttons.rejected.connect(dialog.reject)
    return buttons
