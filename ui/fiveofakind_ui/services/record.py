"""The window's side of the record: saving, catching up, backing up and mending."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.game.game import Game
from fiveofakind.progress import Progress
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.errors import Busy, Damaged, DiskFull, ReadOnly, StoreError, TooNew
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.language import date_and_time, tr

T = TypeVar("T")

_RETRY_MILLISECONDS = 700


def cause(error: StoreError) -> str:
    return {
        Busy: tr("The record is busy, perhaps with an import."),
        DiskFull: tr("The disk is full."),
        ReadOnly: tr("The record’s folder cannot be written."),
        Damaged: tr("The record is damaged."),
        TooNew: tr("The record is from a newer Five of a Kind, and is left untouched."),
    }.get(type(error), tr("The record cannot be read or written."))


class Record(QObject):
    changed = Signal()
    """Games were ended, added, renamed or removed. Whoever does that emits it."""
    renamed = Signal(str, str)
    """A person's old name and their new one. It comes before ``changed``."""
    saving_changed = Signal(str)
    """Why moves are not being saved, or an empty string once they are."""
    notice = Signal(str)
    """Something that the player must be told."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self.store = Store(folder)
        self.autosave = Autosave(folder, self._saved)
        self._mending = False
        self._played = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._catch_up)

    def use(
        self,
        owner: QObject,
        work: Callable[[Store, Progress], T],
        done: Callable[[T], object],
        *,
        failed: Callable[[str], object] | None = None,
        progressed: Callable[[float], object] | None = None,
    ) -> Job[T]:
        """Work on the store off the UI thread. ``failed`` gets any error with it, in words."""

        def went_wrong(error: Exception) -> None:
            if not isinstance(error, StoreError):
                raise error
            if isinstance(error, Damaged):
                self._mend()
            (failed or self.notice.emit)(cause(error))

        store = self.store
        return Job(
            owner,
            lambda report: work(store, report),
            done,
            failed=went_wrong,
            progressed=progressed,
        )

    def game_in_progress(self) -> Game | None:
        """For the start. Damage is mended there and then, as the game may be in a backup."""
        store = Store(self.folder, patience=5)
        try:
            try:
                return store.in_progress()
            except Damaged:
                self._mended(_recover(store))
                return store.in_progress()
        except StoreError as error:
            self.saving_changed.emit(cause(error))
            return None

    def back_up(self) -> None:
        """Does nothing unless there was play since the last one.

        A backup checks the whole record, so this is also how hidden damage comes to light.
        """
        if self._played:
            self._played = False
            self.use(self, lambda store, _: store.database.back_up(), _ignore, failed=_ignore)

    def _catch_up(self) -> None:
        self.autosave.catch_up()
        if not self.autosave.unsaved:
            self.changed.emit()

    def _saved(self, error: StoreError | None) -> None:
        self.saving_changed.emit(cause(error) if error else "")
        if error:
            self._retry.start()
        else:
            self._played = True
        if isinstance(error, Damaged):
            self._mend()

    def _mend(self) -> None:
        if not self._mending:
            self._mending = True
            Job(self, lambda _: _recover(self.store), self._mended, failed=self._not_mended)

    def _mended(self, report: str) -> None:
        self._mending = False
        if report:
            self.notice.emit(report)
            self.changed.emit()

    def _not_mended(self, error: Exception) -> None:
        self._mending = False
        if not isinstance(error, StoreError):
            raise error


def _ignore(_result: object) -> None:
    pass


def _recover(store: Store) -> str:
    from fiveofakind.storage.recovery import recover

    recovery = recover(store)
    if recovery is None:
        return ""
    lines = [tr("The record of your games was damaged.")]
    if recovery.backup_made:
        restored = tr("The backup of {date} has been restored.")
        lines.append(restored.format(date=date_and_time(recovery.backup_made)))
    else:
        lines.append(tr("There was no backup, so a new record has been started."))
    if recovery.rescued:
        lines.append(tr("%Ln game(s) could be rescued from the damaged file.", n=recovery.rescued))
    lines.append(tr("The damaged file is kept as {path}").format(path=recovery.set_aside))
    return "\n\n".join(lines)
