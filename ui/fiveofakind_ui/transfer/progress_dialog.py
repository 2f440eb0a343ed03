"""Long work on the record, with a bar and a way to stop it."""

from collections.abc import Callable
from threading import Event
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar, QWidget

from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.progress import Progress
from fiveofakind.storage.store import Store
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.questions import dismiss_button, tell
from fiveofakind_ui.widgets.windows import Dialog

T = TypeVar("T")


class _Stopped(Exception):
    pass


class ProgressDialog(Dialog):
    """Cancelling only asks the work to stop: if it was too late, the result is still told.

    The dialog lives until the work has ended, however early it is closed.
    """

    def __init__(self, parent: QWidget, doing: str, not_done: str) -> None:
        super().__init__(TITLE, parent)
        self._parent, self._not_done = parent, not_done
        self._stop = Event()
        self._bar = QProgressBar()
        self._bar.setAccessibleName(doing)
        self._bar.setValue(0)
        self._bar.setMinimumWidth(20 * self.fontMetrics().height())
        self._buttons = dismiss_button(self, tr("Cancel"))
        self.body.addWidget(Label(doing))
        self.body.addWidget(self._bar)
        self.foot.addWidget(self._buttons)

    def run(
        self,
        start: Callable[..., object],
        work: Callable[[Store, Progress], T],
        done: Callable[[T], object],
    ) -> None:
        """Open the dialog and do the work. ``start`` is the record's ``use`` or ``change``."""
        stop = self._stop

        def attempt(store: Store, progress: Progress) -> T | BadFile | _Stopped:
            def report(fraction: float) -> None:
                if stop.is_set():
                    raise _Stopped
                progress(fraction)

            try:
                return work(store, report)
            except (BadFile, _Stopped) as outcome:
                return outcome

        def ended(outcome: T | BadFile | _Stopped) -> None:
            if isinstance(outcome, BadFile):
                self._failed(translated(outcome))
                return
            self._finish()
            if not isinstance(outcome, _Stopped):
                done(outcome)

        self.open()
        start(attempt, ended, failed=self._failed, progressed=self._advance)

    def reject(self) -> None:
        if self._stop.is_set():  # Asked twice: the work may be stuck, so let the player go.
            self.hide()
        self._stop.set()
        self._buttons.setEnabled(False)

    def _advance(self, fraction: float) -> None:
        self._bar.setValue(round(100 * fraction))

    def _finish(self) -> None:
        self.accept()
        self.deleteLater()

    def _failed(self, why: str) -> None:
        self._finish()
        tell(self._parent, f"{self._not_done}\n\n{why}", warning=True)
