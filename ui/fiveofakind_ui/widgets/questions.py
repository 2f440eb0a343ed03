"""Questions and notices. None blocks, and none reads a player's text as markup."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QMessageBox, QWidget

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.screen import TextSize, dialog_growth
from fiveofakind_ui.widgets.theme import scaled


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
    """Unless told otherwise, both Enter and Esc give the last answer: make that the safe one."""
    box = QMessageBox(icon, TITLE, question, QMessageBox.StandardButton.NoButton, parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)  # That of macOS ignores our keys.
    if (factor := dialog_growth(box)) > 1 and not parent.styleSheet():  # The 1990 look has its own.
        TextSize(box).set_font(scaled(QApplication.font(), factor))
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
    return box


def confirm(parent: QWidget, question: str, action: str, then: Callable[[], object]) -> QMessageBox:
    """Y goes ahead. Esc and the default button cancel."""
    return ask(parent, question, Answer(action, then, "Y"), Answer(tr("Cancel")))


def tell(parent: QWidget, text: str, *, warning: bool = False) -> QMessageBox:
    icon = QMessageBox.Icon.Warning if warning else QMessageBox.Icon.Information
    return ask(parent, text, Answer(tr("OK")), icon=icon)


def dismiss_button(dialog: QDialog, text: str) -> QDialogButtonBox:
    """In a box, which puts it and any that are added in the system's order."""
    buttons = QDialogButtonBox()
    buttons.addButton(text, QDialogButtonBox.ButtonRole.RejectRole)
    buttons.rejected.connect(dialog.reject)
    return buttons
