"""Copy Result: one line for a friend, which tells nothing of the dice."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.line import write_tag
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.screen_reader import announce

_CONFIRMATION = 2500
"""Milliseconds."""


def copy_result(result: Challenge, button: QPushButton | None = None) -> None:
    """The button, if there is one, says for a moment that it has worked."""
    invitation = tr("%Ln point(s). Paste this line to play the same dice.", n=result.to_beat or 0)
    QApplication.clipboard().setText(f"{TITLE}: {invitation} {write_tag(result)}")
    if button:
        button.setText(tr("Copied"))
        QTimer.singleShot(_CONFIRMATION, button, lambda: button.setText(tr("Copy Result")))
        announce(button, tr("Copied"))
