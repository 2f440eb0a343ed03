"""The record's backups. Each holds its own serial number, so no order depends on the clock."""

import logging
import os
import sqlite3
import time
from collections.abc import Container
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from fiveofakind.files import discard, put_in_place
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.sqlite.soundness import check, connect, make_durable

BACKUPS_KEPT = 5
_STALE_SECONDS = 3600

log = logging.getLogger(__name__)


class Backup(NamedTuple):
    """A backup as the player sees it."""

    path: Path
    made: datetime
    games: int


def unique_stamp() -> str:
    """A stamp for a file's name: the time, and random digits, as a clock may repeat it."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{int.from_bytes(os.urandom(8)) % 10**6:06}"


def copy_in_steps(source: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    source.backup(copy, pages=256, sleep=0.02)  # Moves get saved between the steps.


class Backups:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def all(self) -> list[Path]:
        """Latest first. Those without a number, as of release 1.0, go last, the fullest first."""
        return sorted(self.folder.glob("[0-9]*-*-*-*.sqlite3"), key=_rank, reverse=True)

    def described(self) -> list[Backup]:
        """Latest first, each with its time and the number of games that have started."""
        found = []
        for path in self.all():
            with suppress(FileNotFoundError):  # It has just been pruned.
                games = _number(path, "SELECT count(*) FROM games WHERE length(cards)")
                found.append(Backup(path, time_of(path), games))
        return found

    def new_path(self, reason: str) -> Path:
        return self.folder / f"{unique_stamp()}-{reason}.sqlite3"

    def write(self, record: sqlite3.Connection, record_path: Path, backup: Path) -> None:
        """Copy the record, and raise ``Damaged`` rather than keep a copy that is not sound."""
        self.folder.mkdir(exist_ok=True)
        draft = backup.with_suffix(".part")
        serial = 1 + max(map(serial_of, self.all()), default=0)
        try:
            with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
                make_durable(copy)
                copy_in_steps(record, copy)
                check(copy, record_path)
                copy.executescript(
                    "BEGIN; DROP TABLE IF EXISTS backup; "
                    f"CREATE TABLE backup AS SELECT {serial} AS serial; COMMIT"
                )
            put_in_place(draft, backup)
        finally:
            discard(draft)

    def prune(self, reason: str, known: Container[str]) -> None:
        """Drop all but the latest few that were made for this reason, if they are ``known``."""
        try:
            for old in [path for path in self.all() if path.stem.endswith(reason)][BACKUPS_KEPT:]:
                if old.name in known:
                    old.unlink(missing_ok=True)
            for draft in self.folder.glob("[0-9]*.part*"):  # Left by a kill.
                if abs(time.time() - draft.stat().st_mtime) > _STALE_SECONDS:
                    draft.unlink()
        except OSError as error:
            log.warning("Old backups could not be dropped: %s", error)


def time_of(backup: Path) -> datetime:
    """When it was made. Its name says so too, and unlike the file's time survives a copying."""
    try:
        return datetime.strptime(f"{backup.name[:15]}Z", "%Y%m%d-%H%M%S%z")
    except ValueError:
        return datetime.fromtimestamp(backup.stat().st_mtime, UTC)


def record_version_of(backup: Path) -> int:
    return _number(backup, "PRAGMA user_version")


def serial_of(backup: Path) -> int:
    return _number(backup, "SELECT serial & 0x7FFFFFFF FROM backup")


def _rank(backup: Path) -> tuple[int, int, str]:
    serial = serial_of(backup)
    return serial, 0 if serial else _number(backup, "SELECT count(*) FROM games"), backup.name


def _number(backup: Path, query: str) -> int:
    """The query's one answer, or 0 if the backup cannot give it."""
    with suppress(Damaged, sqlite3.Error, UnicodeError), closing(connect(backup)) as db:
        for (number,) in db.execute(query).fetchall():
            return number if isinstance(number, int) else 0
    return 0
