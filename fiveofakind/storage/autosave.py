"""Saving for a session: quick to give up, and sure to lose nothing by that."""

import logging
from collections.abc import Callable
from datetime import datetime

from fiveofakind.game.game import Game
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.removed import RemovedGame
from fiveofakind.storage.store import Store
from fiveofakind.storage.waiting import Change

TIMEOUT = 0.015
"""Seconds. A move waits no longer than this for a busy store."""

log = logging.getLogger(__name__)


class Autosave:
    """A session's ``GameSaver``. What cannot be saved now waits on disk for ``catch_up``."""

    def __init__(
        self,
        store: Store,
        report: Callable[[StoreError | None], object],
        gave_way: Callable[[list[RemovedGame]], object] = lambda _copies: None,
    ) -> None:
        """``report`` is told of each error, and given None once all is saved."""
        self._store, self._waiting = store.with_timeout(TIMEOUT), store.waiting
        self._report, self._gave_way = report, gave_way
        self.held_up: StoreError | None = None
        """While it is set, games wait for this reason: other work would be undone by them."""

    def save(self, *games: Game) -> None:
        for game in games:
            self._waiting.add(Change(game))
        self.catch_up()

    def save_change(self, before: Game, after: Game) -> None:
        self._waiting.add(Change(after, before))
        self.catch_up()

    def catch_up(self) -> None:
        if not self._waiting.changes:
            return
        try:
            if self.held_up:
                raise self.held_up.with_traceback(None)
            gave_way = self._store.save_changes(self._waiting.changes)
        except StoreError as error:
            self._waiting.write()
            self._report(error)
        else:
            self._waiting.replace([])
            self._waiting.write()
            self._report(None)
            if gave_way:
                self._gave_way(gave_way)

    def rename(self, old: str, new: str) -> None:
        """Follow a rename in the store, which would otherwise outrank the waiting moves."""
        self._waiting.replace(
            [
                Change(game.renamed(old, new), before and before.renamed(old, new))
                for game, before in self._waiting.changes
            ]
        )

    def latest(self, game: Game) -> Game:
        if waiting := self._waiting.game(game.setup.id):
            return waiting
        try:
            if self._store.holds(game):
                return game
            if not self._store.accounts_for(game):  # The record has fallen back to a backup.
                self.save(game)
            return self._store.game(game.setup.id) or game
        except StoreError as error:  # The save that follows will meet it too, and report it.
            log.info("The game on the table could not be looked up: %s", error)
            return game

    def latest_start(self) -> datetime | None:
        try:
            return self._store.latest_start()
        except StoreError as error:
            log.info("The latest game could not be looked up: %s", error)
            return None
