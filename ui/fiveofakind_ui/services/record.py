"""The record as the window sees it. Every change goes through here, and is announced."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.game.game import Game
from fiveofakind.progress import Progress
from fiveofakind.statistics.summary import GameSummary, summarize
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.errors import Damaged, StoreError
from fiveofakind.storage.recovery import recover
from fiveofakind.storage.store import SharedAGame, Store
from fiveofakind_ui.services.house_rules import HouseRules
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.record import cannot_merge, cause, recovery_report
from fiveofakind_ui.text.words import use_house_names

T = TypeVar("T")
Ended = Callable[[str], object]
"""Is told why a change was not made, or given an empty string if it was."""

_RETRY_MILLISECONDS = 700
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
        self._played = False
        self._renaming = False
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
        if self._renaming:  # The waiting games have the old name until the rename is announced.
            self._retry.start()
        elif self.unsaved:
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
        return waiting or self._look(lambda store: store.game(game_id))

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
            self._renaming = False
            if not refusal:
                self._autosave.rename(old, new)
                self.renamed.emit(old, new)
            ended(refusal)

        self._renaming = True
        self.change(rename, renamed, failed=renamed)

    def upgrade(self) -> None:
        """Take over an earlier version's games in the background. Play goes on meanwhile."""

        def ended(count_or_cause: object) -> None:
            if count_or_cause:
                self.upgrading.emit(1)

        self.use(self, Store.renew_summaries, ended, failed=ended, progressed=self.upgrading.emit)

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
            store = self.store
            Job(
                self,
                lambda _: recovery_report(recover(store)),
                self._mended,
                failed=self._not_mended,
            )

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
