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


def copy_result(result: Challenge, button: QPushButton | None, *, assisted: bool) -> None:
    """The button, if there is one, says for a moment that it has worked."""
    result = result._replace(assisted=assisted)
    points = tr("%Ln point(s)", n=result.to_beat or 0) + f" ({tr('assisted')})" * assisted
    invitation = tr("Paste this line into the game to play the same dice.")
    QApplication.clipboard().setText(f"{TITLE}: {points}. {invitation} {write_tag(result)}")
    if button:
        button.setText(tr("Copied"))
        QTimer.singleShot(_CONFIRMATION, button, lambda: button.setText(tr("Copy Result")))
        announce(button, tr("Copied"))
