"""Saving for a session: quick to give up, and patient in trying again."""

from collections.abc import Callable
from pathlib import Path

from fiveofakind.game.copies import supersedes
from fiveofakind.game.game import Game
from fiveofakind.storage.errors import StoreError
from fiveofakind.storage.store import Store

PATIENCE = 0.015
"""Seconds. A move waits no longer than this for a busy store."""


class Autosave:
    """A session's ``GameSaver``. What cannot be saved now waits here for ``catch_up``."""

    def __init__(self, folder: Path, report: Callable[[StoreError | None], None]) -> None:
        """``report`` is told of each error, and given None once all is saved."""
        self._store = Store(folder, patience=PATIENCE)
        self._report = report
        self._unsaved: dict[str, Game] = {}
        """In the order of their last change, as the last unfinished one is on the table."""
        self.held_up: StoreError | None = None
        """While it is set, games wait for this reason: other work would be undone by them."""

    @property
    def unsaved(self) -> list[Game]:
        return list(self._unsaved.values())

    def save(self, *games: Game) -> None:
        for game in games:
            self._unsaved.pop(game.setup.id, None)
            self._unsaved[game.setup.id] = game
        self.catch_up()

    def catch_up(self) -> None:
        if not self._unsaved:
            return
        if self.held_up:
            self._report(self.held_up)
            return
        try:
            self._store.save(self._unsaved.values())
        except StoreError as error:
            self._report(error)
        else:
            self._unsaved.clear()
            self._report(None)

    def rename(self, old: str, new: str) -> None:
        """Follow a rename in the store, which the waiting games would otherwise undo."""
        self._unsaved = {key: game.renamed(old, new) for key, game in self._unsaved.items()}

    def latest(self, game: Game) -> Game:
        if waiting := self._unsaved.get(game.setup.id):
            return waiting
        try:
            if self._store.holds(game):
                return game
            stored = self._store.game(game.setup.id)
            lost = not stored and game.begun and not self._store.was_deleted(game.setup.id)
        except StoreError:
            return game  # The save that follows will meet the same error, and report it.
        if lost or (stored and supersedes(game, stored)):  # As after a restore.
            self.save(game)
            return game
        return stored or game
