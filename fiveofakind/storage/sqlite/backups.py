"""The record's copies. Each holds its own serial number, so no order depends on the clock."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from fiveofakind.storage.errors import Damaged, TooNew, store_errors
from fiveofakind.storage.repair.salvage import salvage
from fiveofakind.storage.sqlite.soundness import check, connect, make_durable

BACKUPS_KEPT = 5
_STALE_SECONDS = 3600


def unique_stamp() -> str:
    """For a file's name. The time is for people; a clock may repeat it, so digits follow."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{int.from_bytes(os.urandom(8)) % 10**6:06}"


def copy_in_steps(source: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    source.backup(copy, pages=256, sleep=0.02)  # Moves get saved between the steps.


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> list[Path]:
        """Latest first. Those without a number, as of release 1.0, go last, the fullest first."""
        return sorted(self._folder.glob("[0-9]*-*-*-*.sqlite3"), key=_rank, reverse=True)

    def add(self, record: sqlite3.Connection, path: Path, reason: str) -> None:
        self._folder.mkdir(exist_ok=True)
        draft = self._folder / f"{unique_stamp()}-{reason}.part"
        serial = 1 + max(map(serial_of, self.all()), default=0)
        try:
            with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
                make_durable(copy)
                copy_in_steps(record, copy)
                check(copy, path)  # A bad copy must never push out a good one.
                copy.executescript(
                    "BEGIN; DROP TABLE IF EXISTS backup; "
                    f"CREATE TABLE backup AS SELECT {serial} AS serial; COMMIT"
                )
            draft.replace(draft.with_suffix(".sqlite3"))
        finally:
            draft.unlink(missing_ok=True)

    def prune(self, reason: str, known_ids: Callable[[], set[str]]) -> None:
        """Each reason keeps its own few, so that play never pushes out a copy made for safety.

        A copy also stays while it holds a game of which the record knows nothing.
        """
        with suppress(OSError):
            for old in [path for path in self.all() if path.stem.endswith(reason)][BACKUPS_KEPT:]:
                if not games_beyond(old, known_ids()):
                    old.unlink()
            for draft in self._folder.glob("[0-9]*.part*"):  # Left by a kill.
                if abs(time.time() - draft.stat().st_mtime) > _STALE_SECONDS:
                    draft.unlink()


def games_beyond(backup: Path, known_ids: set[str]) -> set[str]:
    """The ids of its other games. The quick look suffices unless it finds any, or damage."""
    with suppress(Damaged, TooNew), store_errors(backup), closing(connect(backup)) as db:
        if known_ids.issuperset(
            game_id for (game_id,) in db.execute("SELECT id FROM games").fetchall()
        ):
            return set()
    with suppress(FileNotFoundError):  # Another program has just pruned it.
        return salvage(backup).games.keys() - known_ids
    return set()


def is_from_1_0(backup: Path) -> bool:
    """That release kept no note of deletions, so a game that only it holds may not be lost."""
    return _number(backup, "PRAGMA user_version") == 1


def serial_of(backup: Path) -> int:
    return _number(backup, "SELECT serial & 0x7FFFFFFF FROM backup")


def _rank(backup: Path) -> tuple[int, int, str]:
    serial = serial_of(backup)
    return serial, 0 if serial else _number(backup, "SELECT count(*) FROM games"), backup.name


def _number(backup: Path, query: str) -> int:
    """0 if it cannot be read."""
    with suppress(Damaged, sqlite3.Error, UnicodeError), closing(connect(backup)) as db:
        for (number,) in db.execute(query).fetchall():
            return number if isinstance(number, int) else 0
    return 0
