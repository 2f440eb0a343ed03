"""An unexpected exception is logged and shown, and then the game goes on."""

import logging
import os
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from fiveofakind import __version__
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.questions import Answer, ask

_LOG_NAME = "errors.log"
_LARGEST_LOG = 1 << 20

log = logging.getLogger(__name__)


class CrashReporter(QObject):
    dismissed = Signal()
    _caught = Signal(str)

    def __init__(self, logs: Path, window: QWidget) -> None:
        super().__init__(window)
        self._logs, self._window = logs, window
        self._showing = False
        # Queued, as the exception may have come out of a paint event or another thread.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Log an uncaught error and tell the player. It is meant for ``sys.excepthook``."""
        self._caught.emit(explain(error, self._logs))

    def _show(self, cause: str) -> None:
        if self._showing:
            return
        self._showing = True
        lines = [
            tr("Something unexpected went wrong. The game goes on from the last move."),
            cause,
        ]
        box = ask(
            self._window,
            "\n\n".join(lines),
            Answer(tr("&Quit"), self._window.close),
            Answer(tr("&Carry On"), self.dismissed.emit),
            icon=QMessageBox.Icon.Critical,
        )
        box.finished.connect(self._closed)

    def _closed(self) -> None:
        self._showing = False


def start_logging(logs: Path) -> None:
    """Send warnings and errors to errors.log, if its folder can be written, and to stderr."""
    handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
    with suppress(OSError):  # The record's bar tells of a folder that cannot be written.
        logs.mkdir(parents=True, exist_ok=True)
        handlers.append(
            RotatingFileHandler(
                logs / _LOG_NAME,
                maxBytes=_LARGEST_LOG,
                backupCount=1,
                encoding="utf-8",
                errors="backslashreplace",
            )
        )
    form = f"%(asctime)s {__version__} %(levelname)s %(name)s: %(message)s"
    logging.basicConfig(format=form, handlers=handlers, force=True)


def explain(error: BaseException, logs: Path) -> str:
    """Log an unexpected error, and put it in words."""
    log.error("Something unexpected went wrong", exc_info=error)
    lines = [f"{type(error).__name__}: {str(error)[:300]}"]
    if os.access(logs / _LOG_NAME, os.W_OK):
        lines.append(tr("The details are in {path}").format(path=logs / _LOG_NAME))
    return "\n\n".join(lines)


def show_failure_to_start(cause: str) -> None:
    """Show why the program cannot start, and block, as no window keeps the dialog open."""
    text = "\n\n".join([tr("Five of a Kind cannot start."), cause])
    if sys.stderr:
        print(" ".join(text.split("\n\n")), file=sys.stderr, flush=True)
    box = QMessageBox(QMessageBox.Icon.Critical, TITLE, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
