"""Moves that the record could not take. They wait in another folder, and outlive the program."""

import json
import logging
import sqlite3
from pathlib import Path
from typing import NamedTuple

from fiveofakind.files import replacing
from fiveofakind.formats.gamefile import FORMAT
from fiveofakind.formats.notation import read_game, write_game
from fiveofakind.formats.values import one_line
from fiveofakind.game.game import Game
from fiveofakind.storage.ledger import GAME_COLUMNS, Ledger, row_of
from fiveofakind.storage.packing import Packed

log = logging.getLogger(__name__)


class Change(NamedTuple):
    game: Game
    before: Game | None = None
    """The stored game that the player made it from, if there was one."""


class WaitingMoves:
    """The moves that the record could not take, kept in another folder.

    Only the window changes them. Any thread may read ``changes``, which is replaced whole.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.changes = _read(path)
        """One for each game, in the order of their last move."""
        self._has_file = bool(self.changes)
        self.on_disk = True
        """Whether ending the program now would lose none of them."""

    def game(self, game_id: str) -> Game | None:
        return next((game for game, _ in self.changes if game.setup.id == game_id), None)

    def add(self, change: Change) -> None:
        game_id = change.game.setup.id
        earlier = [each for each in self.changes if each.game.setup.id == game_id]
        others = [each for each in self.changes if each.game.setup.id != game_id]
        self.replace([*others, change._replace(before=earlier[0].before) if earlier else change])

    def replace(self, changes: list[Change]) -> None:
        self.changes, self.on_disk = changes, False

    def write(self) -> None:
        """Make the file say what ``changes`` does. It is a game file, with one key more."""
        if self.on_disk:
            return
        try:
            if self.changes:
                self._write_changes()
            elif self._has_file:
                self.path.unlink(missing_ok=True)
        except OSError as error:
            log.warning("The waiting moves could not be written: %s", error)
        else:
            self._has_file, self.on_disk = bool(self.changes), True

    def _write_changes(self) -> None:
        games = [
            write_game(game) | {"before": before and write_game(before)}
            for game, before in self.changes
        ]
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path) as file:
            file.write(one_line({"format": FORMAT, "games": games}).encode())

    def include(self, db: sqlite3.Connection) -> None:
        """Make "games" on this connection read as it will once the changes are saved."""
        ledger = Ledger(db)
        games = [game for game, before in self.changes if ledger.would_stand(before, game)]
        if not games:
            return
        db.execute("CREATE TEMP TABLE waiting AS SELECT * FROM main.games WHERE 0")
        (last,) = db.execute("SELECT ifnull(max(number), 0) FROM main.games").fetchone()
        columns = ("number", "aside", *GAME_COLUMNS)
        playing = [game for game in games if game.in_progress]
        db.executemany(
            f"INSERT INTO waiting ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
            [
                (number, game in playing[:-1], *row_of(Packed.of(game)))
                for number, game in enumerate(games, last + 1)
            ],
        )
        stored = ", ".join(columns).replace("aside", "1 AS aside" if playing else "aside")
        db.execute(
            f"CREATE TEMP VIEW games AS SELECT {stored} FROM main.games "
            "WHERE id NOT IN (SELECT id FROM waiting) "
            f"UNION ALL SELECT {', '.join(columns)} FROM waiting "
            "WHERE length(cards) OR state = 'playing'"
        )


def _read(path: Path) -> list[Change]:
    try:
        return [
            Change(read_game(written), written["before"] and read_game(written["before"]))
            for written in json.loads(path.read_bytes())["games"]
        ]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, KeyError, TypeError) as error:
        log.warning("The waiting moves in %s cannot be read: %s", path, error)
        return []
