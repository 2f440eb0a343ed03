"""The record as the window sees it. Every change goes through here, and is announced."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.game.game import Game
from fiveofakind.progress import Progress
from fiveofakind.statistics.summary import GameSummary, summarize
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.errors import Busy, Damaged, StoreError
from fiveofakind.storage.repair.recovery import SetApart, recover, set_apart_unplayable
from fiveofakind.storage.store import SharedAGame, Store
from fiveofakind_ui.services.house_rules import HouseRules
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.record import cannot_merge, cause, recovery_report, set_apart_report
from fiveofakind_ui.text.words import use_house_names

T = TypeVar("T")
Ended = Callable[[str], object]
"""Is told why a change was not made, or given an empty string if it was."""

_RETRY_MILLISECONDS = 700
_WATCH_MILLISECONDS = 5000
"""A file watcher would miss a folder that is moved to the bin. A move notices at once."""
_SECONDS_BETWEEN_REPAIRS = 5.0
_START_PATIENCE = 5.0
_CLICK_PATIENCE = 0.25


class Record(QObject):
    """Also the session's ``GameSaver``."""

    changed = Signal()
    """Games were begun, ended, added, renamed or removed, or documents changed."""
    renamed = Signal(str, str)
    """A person's old name and their new one. It comes before ``changed``."""
    saving_changed = Signal(str)
    """Why moves are not being saved, or an empty string once they are."""
    upgrading = Signal(float)
    """How far an earlier version's games have been taken over. At 1 that has ended."""
    notice = Signal(str)
    """Something that the player must be told."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self.store = Store(folder)
        self.house_rules = HouseRules(Store(folder, patience=_CLICK_PATIENCE))
        self.changed.connect(self.house_rules.refresh)  # Before any view hears of it.
        use_house_names(self.house_rules.names)
        self._autosave = Autosave(folder, self._saved)
        self._mending = False
        self._not_mended: StoreError | None = None
        self._next_repair = 0.0
        self._played = False
        self._renames = 0
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(self._look_for_the_file)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.catch_up)
        # Whoever is saving tells its own views first.
        self._announcement = QTimer(self, singleShot=True, interval=0)
        self._announcement.timeout.connect(self.changed)

    @property
    def unsaved(self) -> list[Game]:
        return self._autosave.unsaved

    def save(self, *games: Game) -> None:
        self._autosave.save(*games)
        if any(game.finished for game in games):
            self.back_up()
        if not all(game.in_progress and game.begun for game in games):
            self._announcement.start()

    def latest(self, game: Game) -> Game:
        return self._autosave.latest(game)

    def catch_up(self) -> None:
        """Try again to save what is waiting."""
        if self.unsaved:
            self._autosave.catch_up()
            if not self.unsaved:
                self._announcement.start()

    def game_in_progress(self) -> Game | None:
        """For the start. Damage is mended there and then, as the game may be in a backup."""
        store = Store(self.folder, patience=_START_PATIENCE)
        try:
            try:
                return store.in_progress()
            except Damaged:
                self._mended(recovery_report(recover(store)))
                return store.in_progress()
        except StoreError as error:
            self.saving_changed.emit(cause(error))
            return None

    def game(self, game_id: str) -> Game | None:
        waiting = next((game for game in self.unsaved if game.setup.id == game_id), None)
        game = waiting or self._look(lambda store: store.game(game_id))
        if not game:
            self._set_apart_unplayable()
        return game

    def unfinished(self) -> list[GameSummary]:
        """The games that can be continued, oldest first, saved or not."""
        waiting = {game.setup.id: game for game in self.unsaved}
        stored = [game for game in self._look(Store.unfinished) or [] if game.id not in waiting]
        return stored + [summarize(g) for g in waiting.values() if g.in_progress and g.begun]

    def use(
        self,
        owner: QObject,
        work: Callable[[Store, Progress], T],
        done: Callable[[T], object],
        *,
        failed: Callable[[str], object] | None = None,
        progressed: Callable[[float], object] | None = None,
    ) -> Job[T]:
        """Work on the store off the UI thread. ``failed`` gets any error of the store, in words."""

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

    def change(
        self,
        work: Callable[[Store, Progress], T],
        done: Callable[[T], object] = lambda _: None,
        *,
        failed: Callable[[str], object] | None = None,
        progressed: Callable[[float], object] | None = None,
    ) -> None:
        """Like ``use``, for work that changes the record. It is always seen through."""

        def announce(result: T) -> None:
            done(result)
            self.changed.emit()

        self.use(self, work, announce, failed=failed, progressed=progressed)

    def delete(self, game_id: str, ended: Ended) -> None:
        self.change(lambda store, _: store.delete(game_id), lambda _: ended(""), failed=ended)

    def clear(self, ended: Ended) -> None:
        self.change(lambda store, _: store.clear(), lambda _: ended(""), failed=ended)

    def rename(self, old: str, new: str, ended: Ended) -> None:
        def rename(store: Store, _progress: Progress) -> str:
            try:
                store.rename(old, new)
            except SharedAGame:
                return cannot_merge(old, new)
            return ""

        def renamed(refusal: str) -> None:
            self._renames -= 1
            self._hold_up_saving()
            if not refusal:
                self._autosave.rename(old, new)
                self.renamed.emit(old, new)
            self.catch_up()
            ended(refusal)

        self._renames += 1
        self._hold_up_saving()
        self.change(rename, renamed, failed=renamed)

    def upgrade(self) -> None:
        """Check the record and take over an earlier version's games. Play goes on meanwhile."""

        def work(store: Store, progress: Progress) -> int:
            store.database.check(on_a_copy=True)
            return store.renew_summaries(progress)

        def ended(count: int) -> None:
            if count:
                self.upgrading.emit(1)
            self._set_apart_unplayable()

        self._watch.start()
        self.use(
            self,
            work,
            ended,
            failed=lambda _: self.upgrading.emit(1),
            progressed=self.upgrading.emit,
        )

    def back_up(self) -> None:
        """Does nothing unless there was play since the last one.

        A backup checks the whole record, so this is also how hidden damage comes to light.
        """
        if self._played:
            self._played = False
            self.use(self, lambda store, _: store.database.back_up(), _ignore, failed=_ignore)

    def _look(self, read: Callable[[Store], T]) -> T | None:
        """A short read on the UI thread, for a click that cannot go on without it."""
        try:
            found = read(Store(self.folder, patience=_CLICK_PATIENCE))
        except StoreError as error:
            self.saving_changed.emit(cause(error))
            if isinstance(error, Damaged):
                self._mend()
            return None
        if not self.unsaved:
            self.saving_changed.emit("")
        return found

    def _look_for_the_file(self) -> None:
        try:
            self.store.database.exists()
        except StoreError as error:
            if isinstance(error, Damaged):
                self._mend()

    def _set_apart_unplayable(self) -> None:
        def tell(found: SetApart | None) -> None:
            if found:
                self.notice.emit(set_apart_report(found))
                self.changed.emit()

        self.use(self, lambda store, _: set_apart_unplayable(store), tell, failed=_ignore)

    def _hold_up_saving(self) -> None:
        """A move saved now would bring back an old name, or go into a file that is replaced."""
        kind = Damaged if self._mending else Busy if self._renames else None
        self._autosave.held_up = kind(self.store.database.path) if kind else None

    def _saved(self, error: StoreError | None) -> None:
        if isinstance(error, Damaged):
            self._mend()
            error = self._not_mended or error
        self.saving_changed.emit(cause(error) if error else "")
        if error:
            self._retry.start()
        else:
            self._played = True

    def _mend(self) -> None:
        if self._mending or monotonic() < self._next_repair:
            return
        self._mending = True
        self._hold_up_saving()
        store = self.store
        Job(
            self,
            lambda _: recovery_report(recover(store)),
            self._mended,
            failed=self._mending_failed,
        )

    def _mended(self, report: str) -> None:
        self._mending, self._not_mended = False, None
        self._hold_up_saving()
        self.catch_up()
        if not self.unsaved:
            self.saving_changed.emit("")
        if report:
            self._played = True  # So that the mended record gets a backup.
            self.notice.emit(report)
            self.changed.emit()
            if self._watch.isActive():  # A backup of an earlier version may have been restored.
                self.upgrade()

    def _mending_failed(self, error: Exception) -> None:
        self._mending = False
        self._next_repair = monotonic() + _SECONDS_BETWEEN_REPAIRS
        self._hold_up_saving()
        if not isinstance(error, StoreError):
            raise error
        if not self._not_mended:
            self.notice.emit(cause(error))
        self._not_mended = error


def _ignore(_result: object) -> None:
    pass
