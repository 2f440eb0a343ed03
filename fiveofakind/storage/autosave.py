"""Saving for a session: quick to give up, and patient in trying again."""

from collections.abc import Callable
from pathlib import Path

from fiveofakind.game.game import Game
from fiveofakind.storage.errors import Busy, StoreError
from fiveofakind.storage.store import Store

PATIENCE = 0.015
"""Seconds. A move waits no longer than this for a busy store."""

RESUME_PATIENCE = 3.0


class Autosave:
    """The session's ``GameSaver``. What cannot be saved now waits here for ``catch_up``."""

    def __init__(self, folder: Path, report: Callable[[StoreError | None], None]) -> None:
        """``report`` is told of each error, and given None once all is saved."""
        self._store = Store(folder, patience=PATIENCE)
        self._report = report
        self._unsaved: dict[str, Game] = {}
        self._unread = False
        """Trouble was reported while no move was waiting, so no save will take it back."""

    @property
    def unsaved(self) -> list[Game]:
        return list(self._unsaved.values())

    def save(self, *games: Game) -> None:
        self._unsaved.update((game.setup.id, game) for game in games)
        self.catch_up()

    def catch_up(self) -> None:
        if not self._unsaved:
            if self._unread:
                self._look_again()
            return
        self._unread = False
        try:
            self._store.save(self._unsaved.values())
        except StoreError as error:
            self._report(error)
        else:
            self._unsaved.clear()
            self._report(None)

    def latest(self, game: Game | None) -> Game | None:
        if self._unsaved:
            return game
        if game is None:
            return self._resumed()
        try:
            if game.in_progress:
                if self._store.holds(game):
                    return game
                stored = self._store.game(game.setup.id)
                if stored and not game.continues(stored):
                    return stored if stored.in_progress else self._store.in_progress() or stored
                if game.begun:  # The store is behind, as after a restore. The next move mends it.
                    return game
            elif not self._store.holds(game):
                stored = self._store.game(game.setup.id)
                if stored and not stored.in_progress and stored.repeats(game):
                    game = stored  # Renamed, which a rematch must follow.
            other = self._store.in_progress()
            if other and other.setup.id == game.setup.id and game.continues(other):
                self.save(game)  # Behind again, and an ended game has no next move.
                return game
            return other or game
        except StoreError:
            return game  # The save that follows will meet the same error, and report it.

    def _resumed(self) -> Game | None:
        """No move is waiting, and giving up would pass for having no game to resume."""
        try:
            game = Store(self._store.database.path.parent, patience=RESUME_PATIENCE).in_progress()
        except StoreError as error:
            self._unread = True
            self._report(error)
            return None
        self._read_at_last()
        return game

    def _look_again(self) -> None:
        try:
            self._store.in_progress()
        except StoreError as error:
            if isinstance(error, Busy):  # Only this passes by itself, and is worth a retry.
                self._report(error)
        else:
            self._read_at_last()

    def _read_at_last(self) -> None:
        if self._unread:
            self._unread = False
            self._report(None)
