"""The game's own error messages, in the player's language."""

from PySide6.QtCore import QCoreApplication

from fiveofakind.reasons import Reason, reason_of
from fiveofakind_ui.text.language import CONTEXT

REASON = "reason"
"""The comment that marks them in the catalogues."""


def translated(cause: Exception | str) -> str:
    reason = reason_of(cause) if isinstance(cause, Exception) else cause
    if not isinstance(reason, Reason):
        return reason
    arguments = {
        name: translated(value) if isinstance(value, Reason) else value
        for name, value in reason.arguments.items()
    }
    return QCoreApplication.translate(CONTEXT, reason.template, REASON).format(**arguments)
