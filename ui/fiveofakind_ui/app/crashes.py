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
from fiveofakind_ui.widgets.questions import Answer, ask

_LARGEST_LOG = 1 << 20


class CrashReporter(QObject):
    dismissed = Signal()
    _caught = Signal(str, bool)

    def __init__(self, logs: Path, window: QWidget) -> None:
        super().__init__(window)
        self._log, self._window = logs / "errors.log", window
        self._showing = False
        # Queued, as the exception may have come out of a paint event or another thread.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """To be set as ``sys.excepthook``."""
        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
        logged = self._write("".join(format_exception(kind, error, trace)))
        self._caught.emit(f"{kind.__name__}: {str(error)[:300]}", logged)

    def _write(self, details: str) -> bool:
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _LARGEST_LOG:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, {__version__}\n{details}\n")
            return True
        return False

    def _show(self, summary: str, logged: bool) -> None:
        if self._showing:
            return
        self._showing = True
        lines = [
            tr("Something unexpected went wrong. The game goes on from the last move."),
            summary,
        ]
        if logged:
            lines.append(tr("The details are in {path}").format(path=self._log))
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
