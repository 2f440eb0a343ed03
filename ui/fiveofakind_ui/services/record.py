"""The record as the window sees it. Every change goes through here, and is announced."""

import logging
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.game.game import Game
from fiveofakind.progress import Progress
from fiveofakind.statistics.summary import GameSummary
from fiveofakind.storage import house_rules, renaming
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.errors import Busy, Damaged, StoreError
from fiveofakind.storage.house_rules import HouseRules
from fiveofakind.storage.removed import RemovedGame
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.repair import Repair
from fiveofakind_ui.text.record import cannot_merge, cause, copies_report
from fiveofakind_ui.text.words import use_house_names

T = TypeVar("T")
Ended = Callable[[str], object]
"""Is told why a change was not made, or given an empty string if it was."""

_RETRY_MILLISECONDS = 700
_START_TIMEOUT = 5.0
_CLICK_TIMEOUT = 0.25
"""Seconds that the UI thread waits for a busy store."""

log = logging.getLogger(__name__)


def ignore(_result: object) -> None:
    """Take an answer of no interest. A failure has been logged by then."""


class Record(QObject):
    """The window's one ``Store``, and the session's ``GameSaver``."""

    changed = Signal()
    """Games were begun, ended, added, renamed or removed, or documents changed."""
    renamed = Signal(str, str)
    """A person's old name and their new one. It comes before ``changed``."""
    saving_changed = Signal(str)
    """Why moves are not being saved, or an empty string once they are."""
    notice = Signal(str)
    """Something that the player must be told."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = Store(folder)
        self._quick_store = self.store.with_timeout(_CLICK_TIMEOUT)
        self._autosave = Autosave(self.store, self._saved, self._copies_gave_way)
        self._house_rules = HouseRules({}, [])
        self._house_rules_stale = True
        self._needs_backup = False
        self._renames = 0
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.catch_up)
        # Whoever is saving tells its own views first.
        self._announcement = QTimer(self, singleShot=True, interval=0)
        self._announcement.timeout.connect(self.changed)
        self.repair = Repair(self.store, self)
        self.repair.notice.connect(self.notice)
        self.repair.mending_changed.connect(self._mending_changed)
        self.repair.record_changed.connect(self._mended)
        self.changed.connect(self.forget_house_rules)  # Before any view hears of it.
        use_house_names(lambda: self.house_rules.names)

    @property
    def moves_at_risk(self) -> bool:
        """Whether there are moves that neither the record nor the other folder could take."""
        waiting = self.store.waiting
        return not waiting.on_disk and any(game.begun for game, _ in waiting.changes)

    @property
    def house_rules(self) -> HouseRules:
        """The record's house rules. They are read when first needed."""
        if self._house_rules_stale:
            self._house_rules_stale = False
            self._house_rules = self.glance(house_rules.read) or self._house_rules
        return self._house_rules

    def forget_house_rules(self) -> None:
        self._house_rules_stale = True

    def save(self, *games: Game) -> None:
        self._autosave.save(*games)
        self._after_saving(*games)

    def save_change(self, before: Game, after: Game) -> None:
        self._autosave.save_change(before, after)
        self._after_saving(after)

    def latest(self, game: Game) -> Game:
        return self._autosave.latest(game)

    def latest_start(self) -> datetime | None:
        return self._autosave.latest_start()

    def catch_up(self) -> None:
        """Try again to save what is waiting."""
        if self.store.waiting.changes:
            self._autosave.catch_up()
            if not self.store.waiting.changes:
                self._announcement.start()

    def game_to_resume(self) -> Game | None:
        """The game to start on. Damage is mended there and then, as it may be in a backup."""
        store = self.store.with_timeout(_START_TIMEOUT)
        self.catch_up()
        try:
            try:
                return store.in_progress()
            except Damaged:
                self.repair.mend_now(store)
                return store.in_progress()
        except StoreError as error:
            log.warning("%s", error)
            self.saving_changed.emit(cause(error))
            return store.only_waiting().in_progress()

    def game(self, game_id: str) -> Game | None:
        game = self._read_now(lambda store: store.game(game_id))
        if not game:
            self.repair.set_apart_unplayable()
        return game

    def unfinished(self) -> list[GameSummary]:
        """The games that can be continued, oldest first."""
        return self._read_now(Store.unfinished)

    def glance(self, read: Callable[[Store], T]) -> T | None:
        """A short read on the UI thread of something that the window can do without."""
        try:
            return read(self._quick_store)
        except StoreError as error:  # Saving a move reports the cause.
            log.info("%s", error)
            return None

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
            self.repair.met(error)
            if isinstance(error, StoreError):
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
        done: Callable[[T], object] = ignore,
        *,
        failed: Callable[[str], object] | None = None,
        progressed: Callable[[float], object] | None = None,
    ) -> None:
        """Like ``use``, for work that changes the record. It is always seen through."""

        def announce(result: T) -> None:
            done(result)
            self.changed.emit()

        self.use(self, work, announce, failed=failed, progressed=progressed)

    def rename(self, old: str, new: str, ended: Ended) -> None:
        def rename(store: Store, _progress: Progress) -> str:
            try:
                renaming.rename(store, old, new)
            except renaming.SharedAGame:
                return cannot_merge(old, new)
            return ""

        def renamed(refusal: str) -> None:
            self._renames -= 1
            self._hold_up_saving()
            if not refusal:
                self._needs_backup = True
                self._autosave.rename(old, new)
                self.renamed.emit(old, new)
            self.catch_up()
            ended(refusal)

        self._renames += 1
        self._hold_up_saving()
        self.change(rename, renamed, failed=renamed)

    def back_up(self) -> None:
        """Make a backup, if there was play since the last one."""
        if self._needs_backup:
            self._needs_backup = False
            self.use(self, lambda store, _: store.database.back_up(), ignore, failed=ignore)

    def _after_saving(self, *games: Game) -> None:
        if any(game.finished for game in games):
            self.back_up()
        if not all(game.in_progress and game.begun for game in games):
            self._announcement.start()

    def _read_now(self, read: Callable[[Store], T]) -> T:
        """A short read on the UI thread, for a click that cannot go on without it."""
        try:
            found = read(self._quick_store)
        except StoreError as error:
            self.saving_changed.emit(cause(error))
            self.repair.met(error)
            return read(self.store.only_waiting())
        if not self.store.waiting.changes:
            self.saving_changed.emit("")
        return found

    def _hold_up_saving(self) -> None:
        """A move saved now would bring back an old name, or go into a file that is replaced."""
        kind = Damaged if self.repair.mending else Busy if self._renames else None
        self._autosave.held_up = kind(self.store.database.path) if kind else None

    def _saved(self, error: StoreError | None) -> None:
        if isinstance(error, Damaged):
            self.repair.mend()
            error = self.repair.failure or error
        self.saving_changed.emit(cause(error) if error else "")
        if error:
            self._retry.start()
        else:
            self._needs_backup = True

    def _copies_gave_way(self, copies: list[RemovedGame]) -> None:
        self.notice.emit(copies_report(copies))

    def _mending_changed(self) -> None:
        self._hold_up_saving()
        if not (self.repair.mending or self.repair.failure):
            self.catch_up()
            if not self.store.waiting.changes:
                self.saving_changed.emit("")

    def _mended(self) -> None:
        self._needs_backup = True
        self.changed.emit()
