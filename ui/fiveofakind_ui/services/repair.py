"""Checking, upgrading and mending the record in the background, while play goes on."""

import logging
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.progress import Progress
from fiveofakind.storage.errors import Damaged, StoreError
from fiveofakind.storage.repair.recovery import Recovery, catch_up_with_backups, recover
from fiveofakind.storage.repair.unplayable import SetApart, set_apart_unplayable
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.record import cause, recovery_report, set_apart_report

_WATCH_MILLISECONDS = 5000
"""A file watcher would miss a folder that is moved to the bin. A move notices at once."""
_SECONDS_BETWEEN_ATTEMPTS = 5.0

log = logging.getLogger(__name__)


class Repair(QObject):
    mending_changed = Signal()
    record_changed = Signal()
    upgrading = Signal(float)
    """How far an earlier version's games have been taken over. At 1 that has ended."""
    notice = Signal(str)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.mending = False
        self.failure: StoreError | None = None
        """Why the latest attempt to mend the record failed, if it did."""
        self._next_attempt = 0.0
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(self._look_for_the_file)

    def check(self) -> None:
        """Check the whole record, take over an earlier version's games, and keep watch."""
        store = self._store

        def work(progress: Progress) -> tuple[Recovery | None, int]:
            store.database.check(on_a_copy=True)
            renewed = store.renew_summaries(progress)
            return catch_up_with_backups(store), renewed

        def ended(found: tuple[Recovery | None, int]) -> None:
            recovery, renewed = found
            if renewed:
                self.upgrading.emit(1)
            self._tell(recovery_report(recovery))
            self.set_apart_unplayable()

        def failed(error: Exception) -> None:
            self.upgrading.emit(1)
            self.met(error)

        self._watch.start()
        Job(self, work, ended, failed=failed, progressed=self.upgrading.emit)

    def met(self, error: Exception) -> None:
        """Log an error of the store, and begin to mend it if it is damage. Others are raised."""
        if not isinstance(error, StoreError):
            raise error
        log.warning("%s", error)
        if isinstance(error, Damaged):
            self.mend()

    def mend(self) -> None:
        if not self.mending and monotonic() >= self._next_attempt:
            self._set_mending(True)
            store = self._store
            Job(self, lambda _: recover(store), self._mended, failed=self._not_mended)

    def mend_now(self, store: Store) -> None:
        """Mend it on this thread, for a start that has nothing to show without it."""
        self._mended(recover(store))

    def set_apart_unplayable(self) -> None:
        def tell(found: SetApart | None) -> None:
            self._tell(set_apart_report(found) if found else "")

        store = self._store
        Job(self, lambda _: set_apart_unplayable(store), tell, failed=self.met)

    def _look_for_the_file(self) -> None:
        try:
            self._store.database.exists()
        except Damaged:
            self.mend()
        except StoreError as error:  # The next move will meet it too, and report it.
            log.info("%s", error)

    def _mended(self, recovery: Recovery | None) -> None:
        self.failure = None
        self._set_mending(False)
        self._tell(recovery_report(recovery))
        if recovery and self._watch.isActive():  # It may be a backup of an earlier version.
            self.check()

    def _not_mended(self, error: Exception) -> None:
        self._next_attempt = monotonic() + _SECONDS_BETWEEN_ATTEMPTS
        if isinstance(error, StoreError):
            if not self.failure:
                log.warning("%s", error)
                self.notice.emit(cause(error))
            self.failure = error
        self._set_mending(False)
        if not isinstance(error, StoreError):
            raise error

    def _set_mending(self, mending: bool) -> None:
        self.mending = mending
        self.mending_changed.emit()

    def _tell(self, report: str) -> None:
        if report:
            self.notice.emit(report)
            self.record_changed.emit()
