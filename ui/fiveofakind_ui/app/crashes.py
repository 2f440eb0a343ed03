"""An unexpected exception is logged and shown, and then the game goes on."""

import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from traceback import format_exception
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from fiveofakind import __version__
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.questions import Answer, ask

_LARGEST_LOG = 1 << 20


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
        """To be set as ``sys.excepthook``."""
        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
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


def explain(error: BaseException, logs: Path) -> str:
    """Log an unexpected error, and put it in words."""
    log = logs / "errors.log"
    lines = [f"{type(error).__name__}: {str(error)[:300]}"]
    if _write(log, error):
        lines.append(tr("The details are in {path}").format(path=log))
    return "\n\n".join(lines)


def show_failure_to_start(cause: str) -> None:
    """It blocks, as there is no window whose events would keep the dialog open."""
    text = "\n\n".join([tr("Five of a Kind cannot start."), cause])
    if sys.stderr:
        print(" ".join(text.split("\n\n")), file=sys.stderr, flush=True)
    box = QMessageBox(QMessageBox.Icon.Critical, TITLE, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _write(log: Path, error: BaseException) -> bool:
    details = "".join(format_exception(error))
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, {__version__}\n{details}\n")
        return True
    return False
