"""The game's own error messages, in the player's language."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from fiveofakind.game.scoring import Row
from fiveofakind.reasons import Reason, reason_of
from fiveofakind_ui.text.language import CONTEXT

REASON = "reason"
"""The comment that marks them in the catalogues."""


def translated(cause: Exception | str, row_name: Callable[[Row], str] = str) -> str:
    """Rows keep their ids, as in a game file, unless there is a ``row_name``."""
    reason = reason_of(cause) if isinstance(cause, Exception) else cause
    if not isinstance(reason, Reason):
        return reason
    arguments = dict(reason.arguments)
    for name, value in arguments.items():
        if isinstance(value, Reason):
            arguments[name] = translated(value, row_name)
        elif isinstance(value, Row):
            arguments[name] = row_name(value)
    return QCoreApplication.translate(CONTEXT, reason.template, REASON).format(**arguments)
